import { Button, Tooltip } from '@mantine/core';
import type { Language } from '@shared/languages';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useLanguageName, useRuntimes } from '@renderer/api/queries';
import { showSection } from '@renderer/navigation/routes';

/** A warning that leads to Settings. Nothing, when the language can be run. */
export function MissingRuntime({ language }: { readonly language: Language }) {
  const languageName = useLanguageName();
  const runtime = useRuntimes().data?.find((candidate) => candidate.language === language);
  if (!runtime || runtime.found) return null;
  return (
    <Tooltip label={runtime.installHint} multiline maw={320}>
      <Button
        color="red"
        variant="light"
        size="compact-xs"
        leftSection={<IconAlertTriangle size={13} />}
        onClick={() => showSection('settings')}
      >
        {languageName(language)} not found
      </Button>
    </Tooltip>
  );
}
