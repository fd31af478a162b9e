import { colourOf } from '../avatars/face';
import { shirtsFor } from '../avatars/colours';
import { itemAt, range } from '../collections';
import { roundedPoints } from './season';
import { byNight, type SeasonStanding, type SeasonTable } from './standings';

// The chart of the race, for the window and the exported page alike. Every position is a fraction
// of the plot, from its top left corner.

/** More lines than this cannot be told apart. */
const mostInRace = 8;
/** Past this many nights, a dot for each would hide the line. */
const mostDotted = 24;
const mostNightMarks = 12;
const mostPointMarks = 5;
const labelHeight = 0.06;

export interface RaceLine {
  readonly standing: SeasonStanding;
  readonly colour: string;
  /** The start, and then the total after each finished night. */
  readonly path: readonly { readonly x: number; readonly y: number }[];
  /** Near the line's end, and clear of the other labels. */
  readonly labelY: number;
}

export interface Race {
  readonly lines: readonly RaceLine[];
  readonly isDotted: boolean;
  readonly pointMarks: readonly { readonly points: number; readonly y: number }[];
  /** `night` is a position among the season's nights. */
  readonly nightMarks: readonly { readonly night: number; readonly x: number }[];
}

/** The leaders, and `guest` wherever they stand. At least one night must be finished. */
export function raceOf({ nights, standings, best }: SeasonTable, guest?: SeasonStanding): Race {
  const leaders = standings.slice(0, mostInRace);
  const runners = guest && !leaders.includes(guest) ? [...leaders, guest] : leaders;
  const finished = nights.flatMap(({ isFinished }, night) => (isFinished ? [night] : []));
  const xAfter = (count: number) => count / finished.length;

  const highest = itemAt(standings, 0).points || 1;
  const pointStep = roundStepFrom(highest / mostPointMarks);
  const stepCount = Math.ceil(highest / pointStep);
  const yOf = (points: number) => 1 - points / (stepCount * pointStep);

  // The leaders are dressed first, so that a guest changes nobody's colour.
  const colours = runners.map(({ contender }) => colourOf(contender.author, contender.name));
  const shirts = shirtsFor(colours.slice(0, leaders.length));
  // Beside its owner's avatar, a borrowed hue would look like someone else's line.
  const lineColours = colours.map(({ strong, pale }, index) =>
    shirts[index] === pale ? pale : strong,
  );
  const labelYs = spread(runners.map(({ points }) => yOf(points)));
  const nightStep = Math.max(1, roundStepFrom(finished.length / mostNightMarks));
  return {
    lines: runners.map((standing, index) => ({
      standing,
      colour: itemAt(lineColours, index),
      path: [0, ...totalsAfter(finished, standing, best)].map((total, count) => ({
        x: xAfter(count),
        y: yOf(total),
      })),
      labelY: itemAt(labelYs, index),
    })),
    isDotted: finished.length <= mostDotted,
    pointMarks: range(stepCount + 1).map((step) => ({
      points: roundedPoints(step * pointStep),
      y: yOf(step * pointStep),
    })),
    nightMarks: finished.flatMap((night, index) =>
      (index + 1) % nightStep === 0 ? [{ night, x: xAfter(index + 1) }] : [],
    ),
  };
}

/** What the table said after each of these nights. */
function totalsAfter(
  nights: readonly number[],
  standing: SeasonStanding,
  best: SeasonTable['best'],
): number[] {
  const own = byNight(standing);
  const counted: number[] = [];
  let total = 0;
  return nights.map((night) => {
    const points = own.get(night)?.points ?? 0;
    total += points;
    counted.push(points);
    if (best !== null && counted.length > best) {
      const least = Math.min(...counted);
      counted.splice(counted.indexOf(least), 1);
      total -= least;
    }
    return total;
  });
}

/** The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this. */
function roundStepFrom(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Moves labels down until none overlap, and then up until all are inside. They come from the top. */
function spread(wanted: readonly number[]): number[] {
  let lowest = -Infinity;
  return wanted.map((y, index) => {
    lowest = Math.max(y, lowest + labelHeight);
    return Math.min(lowest, 1 - (wanted.length - 1 - index) * labelHeight);
  });
}
