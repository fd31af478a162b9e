import { itemAt } from '@shared/collections';
import { type RaceLine, raceOf } from '@shared/season/race';
import { roundedPoints } from '@shared/season/season';
import type { SeasonStanding, SeasonTable } from '@shared/season/standings';
import { type CSSProperties, useMemo } from 'react';
import { Name } from '@renderer/ui/Name';
import classes from './RaceChart.module.css';

interface RaceChartProps {
  readonly season: SeasonTable;
  /** Stands out, and is drawn even if it is not among the leaders. */
  readonly picked: SeasonStanding | undefined;
}

const percent = (fraction: number) => `${100 * fraction}%`;

export function RaceChart({ season, picked }: RaceChartProps) {
  const { lines, isDotted, pointMarks, nightMarks } = useMemo(
    () => raceOf(season, picked),
    [season, picked],
  );
  const leader = itemAt(season.standings, 0).contender.label;
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn, not loaded
      role="img"
      aria-label={`The leaders’ points after each night. ${leader} is at the top.`}
      className={classes.chart}
    >
      <svg>
        {pointMarks.map(({ points, y }) => (
          <g key={points}>
            <line x2="100%" y1={percent(y)} y2={percent(y)} />
            <text x={-8} y={percent(y)} dy="0.35em" textAnchor="end">
              {points}
            </text>
          </g>
        ))}
        <text x={-8} y="100%" dy="1.9em" textAnchor="end">
          Night
        </text>
        {nightMarks.map(({ night, x }) => (
          <text key={night} x={percent(x)} y="100%" dy="1.9em" textAnchor="middle">
            {night + 1}
          </text>
        ))}
      </svg>
      {/* The leader is drawn last, and so on top. */}
      {lines.toReversed().map((line) => (
        <Line
          key={`${line.standing.contender.kind} ${line.standing.contender.id}`}
          line={line}
          isDotted={isDotted}
          isFaint={picked !== undefined && picked !== line.standing}
        />
      ))}
    </div>
  );
}

interface LineProps {
  readonly line: RaceLine;
  readonly isDotted: boolean;
  readonly isFaint: boolean;
}

function Line({ line: { standing, colour, path, labelY }, isDotted, isFaint }: LineProps) {
  const points = path.map(({ x, y }) => `${x.toFixed(4)},${y.toFixed(4)}`);
  const end = itemAt(path, path.length - 1);
  return (
    <div
      className={classes.line}
      data-faint={isFaint || undefined}
      style={{ '--shirt': colour } as CSSProperties}
    >
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <polyline points={points.join(' ')} />
        {/* A stroke of no length is a dot, which stays round however the chart is stretched. */}
        {isDotted && (
          <path d={points.map((point, night) => (night ? `M${point}h0` : '')).join('')} />
        )}
      </svg>
      <svg className={classes.leader} viewBox="0 0 1 1" preserveAspectRatio="none">
        <polyline points={`0,${end.y} 1,${labelY}`} />
      </svg>
      <div className={classes.label} style={{ top: percent(labelY) }}>
        <b>{roundedPoints(standing.points)}</b>
        <Name name={standing.contender.label} />
      </div>
    </div>
  );
}
