// What one person may see of a match.
import type { Frame } from '../games/packs/frame';
import type { MatchResult } from '../records/result';
import type { RecordedReply, Replay } from '../replay/replay';
import { pathHider } from './hide-paths';

export interface Viewer {
  /** Those that their own bot played in. */
  readonly seats: readonly number[];
  readonly hidePaths: (text: string) => string;
}

export const anyone: Viewer = { seats: [], hidePaths: pathHider([]) };

/** Replies and views are public. What a bot was told, logged or remembered is its author's. */
export function visibleReplay(replay: Replay, viewer: Viewer): Replay {
  const { steps, result, pack } = replay;
  return {
    ...replay,
    steps: steps.map((replies) => replies.map((reply) => visibleReply(reply, viewer))),
    result: visibleResult(result, viewer),
    ...(pack && {
      pack: {
        game: pack.game,
        frames: pack.frames.map((frame) => visibleFrame(frame, viewer)),
        stderr: '',
      },
    }),
  };
}

/** A pack's inputs are recorded, and so can be left out. A built-in game's follow from the replies. */
export const hidesInputs = (replay: Pick<Replay, 'pack'>) => replay.pack !== undefined;

export function visibleResult(result: MatchResult, { seats, hidePaths }: Viewer): MatchResult {
  const players = result.players.map(({ problem, ...player }, seat) => {
    if (!problem || !seats.includes(seat)) return player;
    const { reason, stderr } = problem;
    return { ...player, problem: { reason: hidePaths(reason), stderr: hidePaths(stderr) } };
  });
  return { ...result, players };
}

function visibleReply(reply: RecordedReply, { seats, hidePaths }: Viewer): RecordedReply {
  const { reason, stderr, memory, ...rest } = reply;
  const open = rest.kind === 'lines' ? { ...rest, lines: rest.lines.map(hidePaths) } : rest;
  if (!seats.includes(reply.seat)) return open;
  return {
    ...open,
    ...(reason !== undefined && { reason: hidePaths(reason) }),
    ...(stderr !== undefined && { stderr: hidePaths(stderr) }),
    ...(memory !== undefined && { memory: hidePaths(memory) }),
  };
}

function visibleFrame(frame: Frame, { seats, hidePaths }: Viewer): Frame {
  const { ask, events } = frame;
  return {
    ...frame,
    ...(ask && { ask: ask.map((one) => (seats.includes(one.seat) ? one : { seat: one.seat })) }),
    // A referee may quote a reply that it could not read.
    ...(events && { events: events.map((event) => ({ ...event, text: hidePaths(event.text) })) }),
  };
}
