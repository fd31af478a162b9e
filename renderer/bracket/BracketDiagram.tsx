import { clamp, useElementSize } from '@mantine/hooks';
import type { Bracket } from '@shared/tournament/bracket';
import { layOutBracket, metrics } from '@shared/tournament/diagram/layout';
import type { Problem } from '@shared/tournament/diagram/problems';
import type { LayoutEdit } from '@shared/tournament/edits/edit';
import type { Contest } from '@shared/tournament/plan';
import { counted } from '@shared/words';
import { useMemo } from 'react';
import classes from './Bracket.module.css';
import { TieCard } from './TieCard';

/** Below the smaller scale names cannot be read, so the diagram scrolls instead. */
const scales = { min: 0.8, max: 1.75 };

interface BracketDiagramProps {
  readonly bracket: Bracket;
  readonly tournamentId?: number | undefined;
  readonly selectedTie?: string | undefined;
  readonly onSelectTie?: ((tie: string) => void) | undefined;
  readonly selectedEntrant?: number | undefined;
  readonly onSelectEntrant?: ((entrant: number) => void) | undefined;
  readonly onEdit?: ((edit: LayoutEdit) => void) | undefined;
  readonly problems?: readonly Problem[] | undefined;
}

export function BracketDiagram({
  bracket,
  selectedTie,
  tournamentId = 0,
  onSelectTie,
}: BracketDiagramProps) {
  const layout = useMemo(() => layOutBracket(bracket.plan), [bracket.plan]);
  const { ref, width, height } = useElementSize();
  const fit = Math.min(width / layout.width, height / layout.height);
  const scale = clamp(fit, scales.min, scales.max);

  return (
    <section className={`panel ${classes.frame}`} aria-label="Bracket">
      <div ref={ref} className={classes.scroller}>
        <svg
          width={Math.floor(layout.width * scale)}
          height={Math.floor(layout.height * scale)}
          viewBox={`0 0 ${layout.width} ${layout.height}`}
        >
          {layout.columns.map(({ round, x, y }) => (
            <text key={round.id} className={classes.round} x={x + 2} y={y + 28}>
              {round.name}
              <tspan dx="8">{describeContest(round.contest, bracket.plan.maps.length > 0)}</tspan>
            </text>
          ))}
          {layout.connectors.map(({ from, to, slot, path }) => (
            <path
              key={`${to} ${slot}`}
              className={classes.connector}
              d={path}
              data-taken={bracket.tie(from).places !== null || undefined}
            />
          ))}
          {layout.boxes.map(({ tie, ...box }) => (
            <foreignObject key={tie.id} {...box} width={metrics.tieWidth} overflow="visible">
              <TieCard
                tournamentId={tournamentId}
                onSelect={(id) => onSelectTie?.(id)}
                bracket={bracket}
                state={bracket.tie(tie.id)}
                isSelected={tie.id === selectedTie}
              />
            </foreignObject>
          ))}
        </svg>
      </div>
    </section>
  );
}

function describeContest(contest: Contest, hasMaps: boolean): string {
  if (contest.kind === 'every-map') {
    const count = contest.matchesPerMap;
    return hasMaps ? `${count} on every map` : counted(count, 'match', 'matches');
  }
  return contest.matches === 1 ? 'One match' : `Best of ${contest.matches}`;
}
