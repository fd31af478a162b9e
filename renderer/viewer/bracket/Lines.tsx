import type { Bracket } from '@shared/tournament/bracket';
import { traceConnector } from '@shared/tournament/diagram/connectors';
import type { EntrantPath } from '@shared/tournament/diagram/entrant-path';
import { overlaps, type Rectangle } from '@shared/tournament/diagram/geometry';
import type { Connector } from '@shared/tournament/diagram/layout';
import classes from './Bracket.module.css';
import { useDiagram } from './diagram-context';

interface LinesProps {
  readonly bracket: Bracket;
  readonly connectors: readonly Connector[];
  readonly visible: Rectangle;
  readonly litPath: EntrantPath | undefined;
}

/** The connectors, as one SVG path for each style. A drop is drawn only for a selection. */
export function Lines({ bracket, connectors, visible, litPath }: LinesProps) {
  const { selectedTie } = useDiagram();
  const shown = connectors.filter(
    ({ bounds, isDrop, from, to }) =>
      overlaps(bounds, visible) && (!isDrop || from === selectedTie || to === selectedTie),
  );
  const isTaken = ({ to, slot }: Connector) => typeof bracket.tie(to).occupants[slot] === 'number';
  const joined = (lines: readonly Connector[]) =>
    lines.map((line) => traceConnector(bracket, line)).join('');
  return (
    <>
      <path className={classes.line} d={joined(shown.filter((line) => !isTaken(line)))} />
      <path className={classes.takenLine} d={joined(shown.filter(isTaken))} />
      <path className={classes.lineAhead} d={joined(litPath?.ahead ?? [])} />
      <path className={classes.litLine} d={joined(litPath?.taken ?? [])} />
    </>
  );
}
