import { Button, NativeSelect } from '@mantine/core';
import type { RoomGuide } from '@shared/room/api';
import { IconCodeOff, IconPlayerPlayFilled } from '@tabler/icons-react';
import { lazy, useState } from 'react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { offerUndo } from '@renderer/ui/offer-undo';
import { useHandIn } from '../api/actions';
import { keepDraft, useDrafts } from '../api/drafts';
import { useFreeze } from '../api/queries';
import { OnDemand } from '../OnDemand';
import classes from './Bench.module.css';
import { UploadMenu } from './Upload';

const Editor = lazy(async () => ({ default: (await import('./Editor')).Editor }));

export function CodePanel({ guide }: { readonly guide: RoomGuide }) {
  const { all, draft, starter } = useDrafts(guide);
  const [chosenPath, choosePath] = useState('');
  const { handIn, isSending } = useHandIn();
  const freeze = useFreeze();
  if (!draft) {
    const text = 'The room’s computer can run no language. Tell the organiser.';
    return <EmptyState icon={IconCodeOff} title="No languages" text={text} />;
  }

  const { files } = draft;
  const paths = Object.keys(files);
  const path = paths.includes(chosenPath) ? chosenPath : draft.mainFile;
  const keep = keepDraft.bind(null, guide.game.id);
  const send = () => {
    if (isSending) return;
    handIn(Object.entries(files).map(([path, text]) => ({ path, content: new Blob([text]) })));
  };
  const isChanged = starter && paths.some((each) => files[each] !== starter.files[each]);

  return (
    <section className={`panel ${classes.code}`} aria-label="Code">
      <div className={classes.bar}>
        <NativeSelect
          aria-label="Starter"
          flex="1 1 6rem"
          maw="14rem"
          mr="auto"
          value={draft.key}
          data={all.map(({ key, label }) => ({ value: key, label }))}
          onChange={({ target }) => keep(all.find(({ key }) => key === target.value) ?? draft)}
        />
        <UploadMenu mainFile={draft.mainFile} />
        <GuardedButton
          objection={freeze}
          loading={isSending}
          leftSection={<IconPlayerPlayFilled size={15} />}
          onClick={send}
        >
          Hand in
        </GuardedButton>
      </div>
      <div className={classes.body}>
        <OnDemand>
          <Editor
            key={`${draft.key} ${path}`}
            path={path}
            text={files[path] ?? ''}
            languages={guide.languages}
            onChange={(text) => keep({ ...draft, files: { ...files, [path]: text } })}
            onHandIn={send}
          />
        </OnDemand>
      </div>
      <div className={classes.foot}>
        {paths.length > 1 ? (
          <NativeSelect
            aria-label="File"
            size="xs"
            variant="unstyled"
            value={path}
            data={paths}
            onChange={({ target }) => choosePath(target.value)}
          />
        ) : (
          <b>{path}</b>
        )}
        <span className={classes.hint}>Ctrl+Enter hands in. Esc, then Tab, leaves the editor.</span>
        {isChanged && (
          <Button
            variant="subtle"
            color="gray"
            size="compact-xs"
            flex="none"
            onClick={() => {
              keep(starter);
              offerUndo(`reset ${draft.key}`, 'The editor has the starter again.', () =>
                keep(draft),
              );
            }}
          >
            Reset to the starter
          </Button>
        )}
      </div>
    </section>
  );
}
