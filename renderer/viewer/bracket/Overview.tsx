import type { Bracket } from '@shared/tournament/bracket';
import type { EntrantPath } from '@shared/tournament/diagram/entrant-path';
import { boundsOf, type Rectangle } from '@shared/tournament/diagram/geometry';
import type { TableBox, TieBox } from '@shared/tournament/diagram/layout';
import { useMemo, useSyncExternalStore } from 'react';
import classes from './Bracket.module.css';
import { useDiagram } from './diagram-context';

/** Past this many, ties are too small to tell apart, and each round is one block. */
const mostBlocks = 3000;

interface OverviewProps {
  readonly bracket: Bracket;
  readonly boxes: readonly TieBox[];
  readonly tables: readonly TableBox[];
  readonly litPath: EntrantPath | undefined;
}

/** From too far to read, a card is a block of colour. */
export function Overview({ bracket, boxes, tables, litPath }: OverviewProps) {
  const blocks = useMemo(() => {
    const runs =
      boxes.length > mostBlocks
        ? [...Map.groupBy(boxes, ({ tie }) => tie.round).values()]
        : boxes.map((box) => [box]);
    return runs.map((run) => ({ run, ...boundsOf(run) }));
  }, [boxes]);
  const { open = [], decided = [] } = useMemo(
    () =>
      Object.groupBy(blocks, ({ run }) =>
        run.every(({ tie }) => bracket.tie(tie.id).places) ? 'decided' : 'open',
      ),
    [blocks, bracket],
  );
  return (
    <>
      <path className={classes.block} d={outline([...tables, ...open])} />
      <path className={classes.decidedBlock} d={outline(decided)} />
      <path className={classes.litBlock} d={outline(litPath?.boxes ?? [])} />
      <LiveBlocks boxes={boxes} />
    </>
  );
}

function LiveBlocks({ boxes }: Pick<OverviewProps, 'boxes'>) {
  const { subscribe, read } = useDiagram().feed;
  const live = useSyncExternalStore(subscribe, read).flatMap(
    (fixture) => boxes.find(({ tie }) => tie.id === fixture.tie) ?? [],
  );
  return <path className={classes.liveBlock} d={outline(live)} />;
}

function outline(blocks: readonly Rectangle[]): string {
  return blocks.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}z`).join('');
}
