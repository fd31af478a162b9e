import { Stack, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { type Grid, gridToText } from '@shared/maps/grid';
import { describeProblem, settledDrawing } from '@shared/maps/map-format';
import type { CellTint } from '@shared/maps/overlays';
import { useDebouncedValue } from '@mantine/hooks';
import { useMemo } from 'react';
import { useStatuses } from '@renderer/api/queries';
import { HouseBotsButton } from '@renderer/parts/entries/HouseBotsButton';
import { useActiveEntries } from '@renderer/parts/setup/chosen-game';
import { createDraft } from '@renderer/parts/setup/drafts';
import { Panel } from '@renderer/ui/Panel';
import { BalancePanel } from './BalancePanel';
import { OverlayPanel } from './OverlayPanel';
import { TestPlayPanel } from './TestPlayPanel';
import { useBalanceCheck } from './use-map-jobs';

/** Judging waits for a pause in the painting, so that it never slows a stroke. */
const pauseMs = 80;

const useOverlay = createDraft<{ readonly overlay: string | null }>({ overlay: null });

interface JudgingPanelProps {
  readonly game: Game;
  readonly grid: Grid;
  readonly name: string;
  readonly draftId: string;
  readonly onTint: (tint: CellTint | null) => void;
}

/** Overlays, test play and the balance check, for a map as it is being drawn. */
export function JudgingPanel({ game, grid: drawing, name, draftId, onTint }: JudgingPanelProps) {
  const format = mapFormatOf(game);
  const [paused] = useDebouncedValue(drawing, pauseMs);
  const grid = useMemo(() => settledDrawing(format, paused), [format, paused]);
  const text = useMemo(() => gridToText(settledDrawing(format, drawing)), [format, drawing]);
  const [{ overlay }, change] = useOverlay(game);
  const check = useBalanceCheck(game, draftId, text, () => change({ overlay: 'deaths' }));
  const entries = useActiveEntries(game).data;
  const statuses = useStatuses().data ?? {};
  const { starts, fault } = useMemo(
    () => ({
      starts: Math.min(Math.max(format.seats(grid), game.seats.min), game.seats.max),
      fault: format.problems(grid).find(({ severity }) => severity === 'error'),
    }),
    [game, format, grid],
  );
  if (!entries) return null;

  const objection = fault ? describeProblem(fault) : null;
  const working = entries.filter(
    ({ current: { id } }) => statuses[id] !== 'failed' && statuses[id] !== 'no-runtime',
  );
  const regulars = working.length > 0 ? working : entries;
  const map = { name, text };
  const subject = { game, map, starts, objection, entries, regulars };
  return (
    <Stack gap="sm">
      <OverlayPanel
        game={game}
        judging={format.judging}
        grid={grid}
        starts={starts}
        deaths={check.finding?.map.text === text ? check.finding.report.deaths : null}
        chosen={overlay}
        onChoose={(chosen) => change({ overlay: chosen })}
        onTint={onTint}
      />
      {entries.length > 0 ? (
        <>
          <TestPlayPanel {...subject} />
          <BalancePanel {...subject} check={check} />
        </>
      ) : (
        <Panel title="Test the map">
          <Text size="sm">Add bots to test this map and check its balance.</Text>
          <HouseBotsButton game={game} />
        </Panel>
      )}
    </Stack>
  );
}
