import { Group, Select, Text } from '@mantine/core';
import { range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import type { Grid } from '@shared/maps/grid';
import type { MapJudging } from '@shared/maps/judging';
import {
  type CellTint,
  dangerOverlay,
  type DeathCount,
  deathOverlay,
  distanceOverlay,
  territoryOverlay,
} from '@shared/maps/overlays';
import { counted } from '@shared/words';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { Panel } from '@renderer/ui/Panel';
import { SeatBadge } from '@renderer/viewer/boards/SeatBadge';
import type { DangerAnswer } from './danger-worker';
import { useDanger } from './use-danger';

interface Overlay {
  readonly value: string;
  readonly label: string;
  draw(grid: Grid): { tint: CellTint | null; legend: ReactNode };
}

interface OverlayPanelProps {
  readonly game: Game;
  readonly judging: MapJudging;
  readonly grid: Grid;
  readonly starts: number;
  /** Null unless this very drawing's balance has been checked. */
  readonly deaths: readonly DeathCount[] | null;
  readonly chosen: string | null;
  readonly onChoose: (overlay: string | null) => void;
  readonly onTint: (tint: CellTint | null) => void;
}

export function OverlayPanel({
  game,
  judging,
  grid,
  starts,
  deaths,
  chosen,
  onChoose,
  onTint,
}: OverlayPanelProps) {
  const searched = useDanger(game, grid, chosen === 'danger');
  const overlays = useMemo(
    () => overlaysFor(judging, starts, deaths, searched),
    [judging, starts, deaths, searched],
  );
  const overlay = overlays.find(({ value }) => value === chosen);
  const shown = searched?.grid ?? grid;
  const drawn = useMemo(() => overlay?.draw(shown), [overlay, shown]);
  const show = useEffectEvent(onTint);
  useEffect(() => {
    show(drawn?.tint ?? null);
    return () => show(null);
  }, [drawn]);

  return (
    <Panel title="Overlay">
      <Select
        aria-label="Overlay"
        size="xs"
        allowDeselect={false}
        data={[
          { value: 'none', label: 'None' },
          ...overlays.map(({ value, label }) => ({ value, label })),
        ]}
        value={overlay?.value ?? 'none'}
        onChange={onChoose}
      />
      {drawn && (
        <Text component="div" size="xs" c="dimmed">
          {drawn.legend}
        </Text>
      )}
    </Panel>
  );
}

function overlaysFor(
  judging: MapJudging,
  starts: number,
  deaths: OverlayPanelProps['deaths'],
  searched: DangerAnswer | null,
) {
  const { danger, distanceUnit } = judging;
  const overlays = range(starts).map((seat): Overlay => ({
    value: `distance ${seat}`,
    label: `Distance from start ${seat + 1}`,
    draw(grid) {
      const { tint, farthest } = distanceOverlay(judging, grid, seat);
      return {
        tint,
        legend: `Numbers count ${distanceUnit}, up to ${farthest}. A stronger colour means nearer to the start. A cell with no colour cannot be reached.`,
      };
    },
  }));
  overlays.push({
    value: 'territory',
    label: 'Who gets there first',
    draw(grid) {
      const { tint, ...counts } = territoryOverlay(judging, grid, starts);
      return { tint, legend: <TerritoryLegend {...counts} /> };
    },
  });
  if (danger) {
    overlays.push({
      value: 'danger',
      label: danger.name,
      draw(grid) {
        if (!searched) return { tint: null, legend: danger.legend };
        const { tint, cells } = dangerOverlay(danger, grid, searched.costs);
        return {
          tint,
          legend: `${danger.legend} A stronger colour means more danger. In danger: ${counted(cells, 'cell')}.`,
        };
      },
    });
  }
  if (deaths) {
    overlays.push({
      value: 'deaths',
      label: 'Deaths in the balance check',
      draw(grid) {
        const { tint, most } = deathOverlay(grid, deaths);
        return {
          tint,
          legend:
            most > 0
              ? `Numbers count deaths, up to ${most}. A stronger colour means more deaths.`
              : 'Nobody died.',
        };
      },
    });
  }
  return overlays;
}

function TerritoryLegend({
  cellsBySeat,
  levelCells,
}: {
  cellsBySeat: number[];
  levelCells: number;
}) {
  return (
    <Group gap="4px 12px">
      {cellsBySeat.map((cells, seat) => (
        <span key={seat}>
          <SeatBadge seat={seat} size={16} /> {counted(cells, 'cell')}
        </span>
      ))}
      <span>
        <b>=</b> {levelCells} at equal distance
      </span>
    </Group>
  );
}
