import type { GameEvent, Prompt, Rules, SeatStanding, Setup } from '@shared/games/rules';
import type { RecordedReply, Replay } from '@shared/replay/replay';

/** Says who must answer, and turns their replies into the next position. It serves one match. */
export interface Referee {
  /** @param chosenLimitMs The organiser's limit for each reply, in place of the game's. */
  start(setup: Setup, chosenLimitMs: number | null): Promise<Position>;
  /** Takes a reply to each question of the last position, in their order. */
  advance(replies: readonly RecordedReply[]): Promise<Position>;
  /** Where each seat stands in the last position. Once the match is over, this is the result. */
  standings(): SeatStanding[];
  /** Adds to the match's replay whatever it needs to play without this referee. */
  complete(replay: Replay): Promise<Replay>;
  close(): Promise<void>;
}

export interface Position {
  readonly isOver: boolean;
  readonly turn: number;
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
      .map((seat, index) => ({ seat, prompt: rules.prompt(state, seat, index) }));
    return { turn: rules.turns(state), questions, events, isOver: questions.length === 0 };
  };
  return {
    start: async (setup) => moveTo(rules.start(setup), []),
    async advance(replies) {
      const step = rules.advance(state, replies);
      return moveTo(step.state, step.events);
    },
    standings: () => rules.standings(state),
    complete: async (replay) => replay,
    close: async () => {},
  };
}
