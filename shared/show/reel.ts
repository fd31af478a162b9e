import { itemAt, sum } from '../collections';
import type { Frame } from '../games/packs/frame';
import type { GameEvent, Reply, Setup } from '../games/rules';
import type { Playback } from '../replay/playback';
import { type RecordedReply, type Replay, setupOf } from '../replay/replay';
import { commentaryOf } from './commentary';
import { paceSteps } from './pacing';

const clipMs = 750;
/** The limit keeps a step from telling how short its match is. */
const mostSlack = 4;

export interface ReelStep {
  readonly replies: readonly Reply[];
  readonly ms: number;
  /** More than `ms` where the match leaves time over, for a board whose moves take longer. */
  readonly mostMs: number;
  readonly line: GameEvent | null;
  /** For a pack's game, which the projector has no rules for: where the step leads. */
  readonly frame?: Frame;
  /** In which the step is played. An example has none. */
  readonly turn?: number;
}

/** The next moment of a match. */
export interface Clip {
  /** Only in the first clip. */
  readonly opening: {
    readonly game: string;
    readonly rulesVersion: number;
    readonly setup: Setup;
    readonly frame?: Frame;
  } | null;
  readonly steps: readonly ReelStep[];
  readonly isLast: boolean;
}

/** A paced replay, handed out in clips so that the projector holds neither its length nor its end. */
export class Reel {
  readonly whole: Clip;

  constructor(playback: Playback, lengthMs: number) {
    const stepsMs = paceSteps(playback, lengthMs);
    const lines = commentaryOf(playback, stepsMs);
    const slack = Math.min(lengthMs / sum(stepsMs), mostSlack);
    const steps = playback.replay.steps.map((replies, index) => ({
      replies: replies.map(bareReply),
      ms: itemAt(stepsMs, index),
      mostMs: slack * itemAt(stepsMs, index),
      line: lines.get(index + 1) ?? null,
      frame: bareFrame(playback.replay, index + 1),
      turn: itemAt(playback.turns, index),
    }));
    this.whole = { opening: openingOf(playback.replay), steps, isLast: true };
  }

  clipFrom(first: number): Clip {
    return clipOf(this.whole, first);
  }
}

/** The next moment of a whole match, from a step on. */
export function clipOf({ opening, steps }: Clip, first: number): Clip {
  let end = first;
  for (let ms = 0; ms < clipMs && end < steps.length; end++) ms += itemAt(steps, end).ms;
  return {
    opening: first === 0 ? opening : null,
    steps: steps.slice(first, end),
    isLast: end >= steps.length,
  };
}

/** For a match that is no secret: all of it, at an even pace and with no commentary. */
export function wholeClip(replay: Replay, ms: number): Clip {
  const steps = replay.steps.map((replies, index) => ({
    replies: replies.map(bareReply),
    ms,
    mostMs: ms,
    line: null,
    frame: bareFrame(replay, index + 1),
  }));
  return { opening: openingOf(replay), steps, isLast: true };
}

function openingOf(replay: Replay): Clip['opening'] {
  const { game, rulesVersion } = replay;
  return { game, rulesVersion, setup: setupOf(replay), frame: bareFrame(replay, 0) };
}

/** Without the bots' inputs, which the projector does not show. */
function bareFrame({ pack }: Replay, index: number): Frame | undefined {
  const frame = pack?.frames[index];
  return frame && { ...frame, ask: frame.ask?.map(({ seat }) => ({ seat })) };
}

function bareReply(reply: RecordedReply): Reply {
  return reply.kind === 'lines' ? { kind: 'lines', lines: reply.lines } : { kind: reply.kind };
}
