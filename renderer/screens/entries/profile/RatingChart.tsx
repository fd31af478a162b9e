import { itemAt, range } from '@shared/collections';
import type { Profile, RatingPoint } from '@shared/profile/profile';
import { z95 } from '@shared/stats/estimate';
import { counted } from '@shared/words';
import { type KeyboardEvent, type PointerEvent, useState } from 'react';
import { openRoute } from '@renderer/navigation/routes';
import { formatDay } from '@renderer/ui/dates';
import classes from './RatingChart.module.css';

/** With more points than this, only the chosen one has a dot. */
const mostDots = 40;

interface RatingChartProps {
  /** At least one. */
  readonly points: readonly RatingPoint[];
  readonly profile: Profile;
}

/** The pointer or the arrow keys choose a day, and a click opens the matches behind its rating. */
export function RatingChart({ points, profile }: RatingChartProps) {
  const last = points.length - 1;
  const [wanted, choose] = useState(Infinity);
  const chosen = itemAt(points, Math.min(wanted, last));
  const { xOf, yOf, ticks } = scalesFor(points);
  const trace = (line: readonly RatingPoint[], errors: number) =>
    line.map((point) => `${xOf(point)},${yOf(point.elo + errors * point.standardError)}`).join(' ');
  const { entryId, versionId, versionTag, until, elo, matches } = chosen;
  const bot = `${profile.entries.find(({ id }) => id === entryId)?.name} ${versionTag}`;
  const day = formatDay(until - 1);

  const follow = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gaps = points.map((point) => Math.abs(xOf(point) - (100 * (clientX - left)) / width));
    choose(gaps.indexOf(Math.min(...gaps)));
  };
  const step = ({ key }: KeyboardEvent) => {
    const by = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    choose(Math.max(points.indexOf(chosen) + by, 0));
  };
  const open = () =>
    openRoute({
      screen: 'found-matches',
      title: bot,
      subtitle: `Its rated matches up to ${day}`,
      filter: { side: { entryIds: [entryId], versionId }, ratedBefore: until },
    });

  return (
    <div className={classes.chart}>
      <output className={classes.reading}>
        <b>{Math.round(elo)}</b>
        <span>
          {day} · {counted(matches, 'match', 'matches')} · <bdi>{bot}</bdi>
        </span>
      </output>
      <button
        type="button"
        className={classes.plot}
        aria-label="Show the matches behind this rating. The arrow keys choose another day."
        onPointerMove={follow}
        onPointerLeave={() => choose(Infinity)}
        onKeyDown={step}
        onClick={open}
      >
        {ticks.map((tick) => (
          <span
            key={tick}
            className={classes.tick}
            data-label={tick}
            style={{ top: `${yOf(tick)}%` }}
          />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon
            points={`${trace(points, z95)} ${trace(points.toReversed(), -z95)}`}
            data-is-alone={last === 0}
          />
          <polyline points={trace(points, 0)} />
        </svg>
        {(last < mostDots ? points : [chosen]).map((point) => (
          <span
            key={point.until}
            className={classes.dot}
            data-is-chosen={point === chosen}
            style={{ left: `${xOf(point)}%`, top: `${yOf(point.elo)}%` }}
          />
        ))}
      </button>
      <div className={classes.foot}>
        <span>{last > 0 && formatDay(itemAt(points, 0).until - 1)}</span>
        <span>The band is the 95% interval</span>
        <span>{last > 0 && formatDay(itemAt(points, last).until - 1)}</span>
      </div>
    </div>
  );
}

/** In percent, from the left and from the top. */
function scalesFor(points: readonly RatingPoint[]) {
  const [start, end] = [itemAt(points, 0).until, itemAt(points, points.length - 1).until];
  const bounds = points.flatMap(({ elo, standardError }) => [
    elo - z95 * standardError,
    elo + z95 * standardError,
  ]);
  const [least, most] = [Math.min(...bounds), Math.max(...bounds)];
  const gap = [10, 20, 50, 100, 200].find((size) => most - least <= 4 * size) ?? 400;
  const [low, high] = [Math.floor(least / gap), Math.floor(most / gap) + 1];
  return {
    xOf: ({ until }: RatingPoint) => (end === start ? 50 : (100 * (until - start)) / (end - start)),
    yOf: (elo: number) => (100 * (high - elo / gap)) / (high - low),
    ticks: range(high - low + 1).map((index) => (low + index) * gap),
  };
}
