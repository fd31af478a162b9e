import type { GameEvent, Prompt, Reply, Rules, SeatStanding, Setup } from '@shared/games/rules';

/** Says who must answer, and turns their replies into the next position. It serves one match. */
export interface Referee {
  start(setup: Setup): Promise<Position>;
  /** Takes a reply to each question of the last position, in their order. */
  advance(replies: readonly Reply[]): Promise<Position>;
  /** Where each seat stands in the last position. Once nobody is asked, this is the result. */
  standings(): SeatStanding[];
}

interface Position {
  /** How many turns have begun. */
  readonly turn: number;
  /** None, once the match is over. */
  readonly questions: readonly { readonly seat: number; readonly prompt: Prompt }[];
  /** What happened on the way here. */
  readonly events: readonly GameEvent[];
}

/** The referee of a built-in game. */
export function refereeBy(rules: Rules): Referee {
  let state: unknown;
  const moveTo = (next: unknown, events: readonly GameEvent[]) => {
    state = next;
    const questions = rules
      .waitingOn(state)
      .map((seat) => ({ seat, prompt: rules.prompt(state, seat) }));
    return { turn: rules.turns(state), questions, events };
  };
  return {
    start: async (setup) => moveTo(rules.start(setup), []),
    async advance(replies) {
      const step = rules.advance(state, replies);
      return moveTo(step.state, step.events);
    },
    standings: () => rules.standings(state),
  };
}
