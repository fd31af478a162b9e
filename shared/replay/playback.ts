import { itemAt } from '../collections';
import type { Game, GameEvent } from '../games/game';
import { findGame } from '../games/registry';
import { parseSettings } from '../games/settings';
import { about, InputError } from '../input-error';
import { counted } from '../words';
import { type RecordedReply, type Replay, setupOf } from './replay';

export const framesPerKeyframe = 32;

export interface TimedEvent extends GameEvent {
  /** The first frame that shows it. */
  readonly frame: number;
}

/**
 * A replay, played again through the rules. Frame 0 is the start, and frame n is the position
 * after the replies in `replay.steps[n - 1]`.
 */
export class Playback {
  readonly game: Game;
  readonly lastFrame: number;
  readonly events: TimedEvent[] = [];
  /** The game's turn count at each frame. */
  readonly turns: number[] = [];
  private readonly keyframes: unknown[] = [];
  /** The last frame that was asked for. The next is usually just after it. */
  private latest: { frame: number; state: unknown } | null = null;

  /** Throws an `InputError` unless the replies lead to the recorded result. */
  constructor(readonly replay: Replay) {
    this.game = findGame(replay.game);
    this.lastFrame = replay.steps.length;
    if (replay.rulesVersion > this.game.rulesVersion) {
      throw new InputError('This match was played by newer rules. Update Ringside to watch it.');
    }

    let state = this.start();
    this.remember(state, 0);
    for (let frame = 1; frame <= this.lastFrame; frame++) {
      const replies = itemAt(replay.steps, frame - 1);
      if (!areInTurn(replies, this.game.waitingOn(state))) {
        throw new InputError(`This replay is damaged: step ${frame} is out of turn.`);
      }
      const step = this.game.advance(state, replies);
      state = step.state;
      this.remember(state, frame);
      for (const { kind, seat, text, weight } of step.events) {
        this.events.push({ kind, seat, text, weight, frame });
      }
    }
    this.checkResult(state);
  }

  stateAt(frame: number): unknown {
    const keyframe = Math.floor(frame / framesPerKeyframe);
    const kept = { frame: keyframe * framesPerKeyframe, state: itemAt(this.keyframes, keyframe) };
    const { latest } = this;
    const from = latest && latest.frame > kept.frame && latest.frame <= frame ? latest : kept;
    let { state } = from;
    for (let step = from.frame; step < frame; step++) {
      state = this.game.advance(state, itemAt(this.replay.steps, step)).state;
    }
    this.latest = { frame, state };
    return state;
  }

  /** The rules trust their setup, and a file's could make a match endless, or leave a seat empty. */
  private start(): unknown {
    const { name, seats } = this.game;
    const botCount = this.replay.bots.length;
    try {
      if (botCount < seats.min || botCount > seats.max) {
        throw new InputError(`${name} is not played by ${counted(botCount, 'bot')}.`);
      }
      const settings = parseSettings(this.game.settings, this.replay.settings);
      return this.game.start({ ...setupOf(this.replay), settings });
    } catch (error) {
      throw about('This replay is damaged', error);
    }
  }

  private remember(state: unknown, frame: number): void {
    this.turns.push(this.game.turns(state));
    if (frame % framesPerKeyframe === 0) this.keyframes.push(state);
  }

  private checkResult(state: unknown): void {
    const { players, turns } = this.replay.result;
    const outline = (seats: readonly { rank: number; score: number }[]) =>
      seats.map(({ rank, score }) => `${rank}:${score}`).join();
    const agrees =
      this.game.waitingOn(state).length === 0 &&
      this.game.turns(state) === turns &&
      outline(this.game.standings(state)) === outline(players);
    if (!agrees)
      throw new InputError('This replay is damaged: its moves do not lead to its result.');
  }
}

function areInTurn(replies: readonly RecordedReply[], waitingOn: readonly number[]): boolean {
  return (
    replies.length > 0 &&
    replies.length === waitingOn.length &&
    replies.every(({ seat }, index) => seat === waitingOn[index])
  );
}
