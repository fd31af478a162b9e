import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { InputError } from '@shared/input-error';
import { type AddedLanguage, formOf } from '@shared/languages';
import { useMutation } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { offerUndo } from '@renderer/ui/offer-undo';
import { LanguageDialog } from './LanguageDialog';

export function AddedLanguageActions({ language }: { readonly language: AddedLanguage }) {
  const { id, name } = language;
  const [isChanging, changing] = useDisclosure();
  const notice = `language ${id}`;
  const bringBack = useMutation({
    meta: { failure: `Could not add ${name} again` },
    async mutationFn() {
      notifications.hide(notice);
      const problems = await call('saveLanguage', { id, form: formOf(language) });
      if (problems) throw new InputError(Object.values(problems).join(' '));
    },
  });
  const remove = useMutation({
    meta: { failure: `Could not remove ${name}` },
    mutationFn: () => call('removeLanguage', { id }),
    onSuccess: () =>
      offerUndo(notice, `Removed ${name}. Its bots stay, but cannot play.`, () =>
        bringBack.mutate(),
      ),
  });
  return (
    <>
      <Button variant="default" size="xs" aria-label={`Change ${name}`} onClick={changing.open}>
        Change
      </Button>
      <Button
        variant="default"
        size="xs"
        aria-label={`Remove ${name}`}
        onClick={() => remove.mutate()}
      >
        Remove
      </Button>
      {isChanging && <LanguageDialog language={language} onClose={changing.close} />}
    </>
  );
}
