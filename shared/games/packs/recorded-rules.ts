import { itemAt } from '../../collections';
import { rankByMerit } from '../../ranking';
import { missingReply } from '../events';
import type { Game } from '../game';
import type { GameEvent, Prompt, Reply, Rules, SeatStanding } from '../rules';
import type { Frame } from './frame';
import { type PackState, stateAfter, stateBeforePlay } from './state';

type SeatedReply = Reply & { readonly seat: number };

/** Stands in for a pack's referee, by saying what it said. The replies make no difference. */
export function recordedRules(
  game: Game,
  frames: readonly Frame[],
  steps: readonly (readonly SeatedReply[])[],
): Rules<PackState> {
  const failures = firstFailures(steps);
  const countsTurns = frames.some(({ turn }) => turn !== undefined);
  return {
    game,
    start: (setup) => stateAfter(stateBeforePlay(setup), itemAt(frames, 0)),
    openingEvents: eventsOf(itemAt(frames, 0)),
    waitingOn: ({ ask }) => ask.map(({ seat }) => seat),
    isOver: ({ ranks }) => ranks !== null,
    prompt: ({ ask }, _seat, index) => promptOf(itemAt(ask, index)),
    advance(state) {
      const frame = itemAt(frames, state.frame + 1);
      const events = eventsOf(frame);
      // A referee need not mention a timeout or a crash, but whoever watches should hear of it.
      const untold = (failures.get(state.frame) ?? []).filter(
        ({ seat, kind }) => !events.some((event) => event.seat === seat && event.kind === kind),
      );
      return { state: stateAfter(state, frame), events: [...untold, ...events] };
    },
    // A frame counts the turns that have been played, so the one that has begun is the next.
    turns({ frame, turn, ranks }) {
      if (ranks) return turn;
      return countsTurns ? Math.max(turn + 1, frames[frame + 1]?.turn ?? 0) : frame + 1;
    },
    standings: standingsOf,
  };
}

/** By step: an event for each seat that timed out or crashed there, and not before. */
function firstFailures(steps: readonly (readonly SeatedReply[])[]): Map<number, GameEvent[]> {
  const failures = new Map<number, GameEvent[]>();
  const failed = new Set<number>();
  for (const [step, replies] of steps.entries()) {
    for (const { seat, kind } of replies) {
      if (kind === 'lines' || failed.has(seat)) continue;
      failed.add(seat);
      failures.set(step, [...(failures.get(step) ?? []), missingReply(seat, kind)]);
    }
  }
  return failures;
}

export function promptOf(ask: PackState['ask'][number]): Prompt {
  const { input = '', lines, until, timeLimitMs } = ask;
  return { stdin: input, ...(until === undefined ? { lines } : { until }), timeLimitMs };
}

export function eventsOf({ events = [] }: Frame): GameEvent[] {
  return events.map(({ text, seat, kind = 'event', weight }) => ({
    kind,
    seat: seat ?? null,
    text,
    weight: weight ?? (kind === 'invalid' ? 'warning' : 'routine'),
  }));
}

/** By score until there are ranks. Those are only an order: 1, 1, 2 becomes 1, 1, 3. */
export function standingsOf({ scores, stats, ranks }: PackState): SeatStanding[] {
  const merits = ranks?.map((rank) => [-rank]) ?? scores.map((score) => [score]);
  return rankByMerit(merits).map((rank, seat) => ({
    rank,
    score: itemAt(scores, seat),
    stats: itemAt(stats, seat),
  }));
}
