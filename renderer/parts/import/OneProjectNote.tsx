import { Anchor } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { splitRow, useImport } from './import-store';
import classes from './ImportPreview.module.css';
import { mayBeSeveralBots, type Row } from './rows';

/** Says that programs which lay side by side were taken for one person's, and offers the other reading. */
export function OneProjectNote({ row }: { readonly row: Row }) {
  const isForEntries = useImport(({ purpose }) => purpose === null);
  const split = useMutation({
    meta: { failure: 'Could not regroup the files' },
    mutationFn: () => splitRow(row),
  });
  if (!isForEntries || !mayBeSeveralBots(row)) return null;
  return (
    <p className={classes.note}>
      These programs were read as one project. If they are different people’s bots,{' '}
      <Anchor
        component="button"
        inherit
        underline="always"
        disabled={split.isPending}
        onClick={() => split.mutate()}
      >
        split them
      </Anchor>
      .
    </p>
  );
}
