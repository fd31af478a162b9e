import { Stack, Text } from '@mantine/core';
import type { EditPreview } from '@shared/ipc/tournaments';
import type { AffectedResult } from '@shared/tournament/edits/consequences';
import { counted, figureOf, ordinal } from '@shared/words';
import { useVirtualRows } from '@renderer/ui/use-virtual-rows';
import classes from '../Tournament.module.css';

export function Consequences({
  preview: { summary, voided, restored, podiumChanges, shortage },
}: {
  readonly preview: EditPreview;
}) {
  const warnings = shortage ? [shortage, ...podiumChanges] : podiumChanges;
  return (
    <Stack
      component="section"
      aria-label="What this change does"
      className={classes.fixture}
      gap="xs"
    >
      <Text fw={700} className={classes.prose}>
        {summary}
      </Text>
      {warnings.length > 0 && (
        <div>
          {warnings.map((change) => (
            <Text key={change} size="sm" fw={650} c="var(--accent)" className={classes.prose}>
              {change}
            </Text>
          ))}
        </div>
      )}
      <Text size="sm" fw={650} c={voided.length > 0 ? 'var(--live)' : 'var(--good)'}>
        {voided.length > 0
          ? `This voids ${counted(voided.length, 'result')}`
          : 'This voids no results'}
      </Text>
      {voided.length > 0 && (
        <>
          <Results label="Voided results" results={voided} />
          <Text size="xs" c="dimmed">
            A voided result stops counting, but is not deleted. The result counts again if you undo
            this change, or if the same entrants reach the same match.
          </Text>
        </>
      )}
      {restored.length > 0 && (
        <>
          <Text size="sm" fw={650} c="var(--good)">
            This brings back {counted(restored.length, 'result')}
          </Text>
          <Results label="Restored results" results={restored} />
        </>
      )}
    </Stack>
  );
}

function Results({
  label,
  results,
}: {
  readonly label: string;
  readonly results: readonly AffectedResult[];
}) {
  const { scroller, visible, before, after, measure } = useVirtualRows(results, 22);
  return (
    <div ref={scroller} className={classes.results}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it */}
      <ul aria-label={label} tabIndex={0} style={{ paddingTop: before, paddingBottom: after }}>
        {visible.map(({ item: { title, played }, index }) => (
          <li key={played.matchId} ref={measure} data-index={index}>
            <b>{title}:</b>{' '}
            {played.result.players
              .toSorted((first, second) => first.rank - second.rank)
              .map(({ name, rank, score }, _, all) =>
                all.length > 1 ? `${name} ${ordinal(rank)}` : `scored ${figureOf(score)}`,
              )
              .join(', ')}
          </li>
        ))}
      </ul>
    </div>
  );
}
