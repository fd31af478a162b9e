import { itemAt } from '../collections';
import type { Game } from '../games/game';
import { recordedRules } from '../games/packs/recorded-rules';
import { builtInRules } from '../games/rulebook';
import type { GameEvent, Prompt, Rules, SeatStanding } from '../games/rules';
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
 * A replay, played again through the rules that it names or the frames that it holds. Frame 0 is
 * the start, and frame n is the position after the replies in `replay.steps[n - 1]`.
 */
export class Playback {
  /** As it was described when the match was played. */
  readonly game: Game;
  readonly lastFrame: number;
  readonly events: TimedEvent[] = [];
  /** The turn in which each of `replay.steps` was played. */
  readonly turns: number[] = [];
  private readonly rules: Rules;
  private readonly keyframes: unknown[] = [];
  /** The last frame that was asked for. The next is usually just after it. */
  private latest: { frame: number; state: unknown } | null = null;

  /** Throws an `InputError` unless the replies lead to the recorded result. */
  constructor(
    readonly replay: Replay,
    rulebook = builtInRules,
  ) {
    this.rules = replay.pack
      ? recordedRules(replay.pack.game, replay.pack.frames, replay.steps)
      : rulebook.find(replay.game, replay.rulesVersion);
    this.game = this.rules.game;
    this.lastFrame = replay.steps.length;

    let state = this.start();
    this.remember(state, this.rules.openingEvents ?? [], 0);
    for (let frame = 1; frame <= this.lastFrame; frame++) {
      const replies = itemAt(replay.steps, frame - 1);
      if (this.isOver(state) || !areInTurn(replies, this.rules.waitingOn(state))) {
        throw new InputError(`This replay is damaged: step ${frame} is out of turn.`);
      }
      this.turns.push(this.rules.turns(state));
      const step = this.rules.advance(state, replies);
      state = step.state;
      this.remember(state, step.events, frame);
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
      state = this.rules.advance(state, itemAt(this.replay.steps, step)).state;
    }
    this.latest = { frame, state };
    return state;
  }

  /** A frame shows the turn whose replies led to it, as its events do. The start is turn 0. */
  turnAt(frame: number): number {
    return this.turns[frame - 1] ?? 0;
  }

  /** A result's `turns` may leave out a last turn that was forfeited, and this does not. */
  get lastTurn(): number {
    return Math.max(this.turnAt(this.lastFrame), this.replay.result.turns);
  }

  get refereeStderr(): string {
    return this.replay.pack?.stderr ?? '';
  }

  standingsOf(state: unknown): SeatStanding[] {
    return this.rules.standings(state);
  }

  waitingOn(state: unknown): readonly number[] {
    return this.rules.waitingOn(state);
  }

  /** What a seat was given for its reply in `replay.steps[step]`: the first, or else `reply`. */
  promptAt(step: number, seat: number, reply?: RecordedReply): Prompt {
    const index = itemAt(this.replay.steps, step).findIndex((other) =>
      reply ? other === reply : other.seat === seat,
    );
    return this.rules.prompt(this.stateAt(step), seat, index);
  }

  /** The rules trust their setup, and a file's could make a match endless, or leave a seat empty. */
  private start(): unknown {
    const { name, seats } = this.game;
    const botCount = this.replay.bots.length;
    try {
      if (botCount < seats.min || botCount > seats.max) {
        throw new InputError(`${name} is not played by ${counted(botCount, 'bot')}.`);
      }
      const setup = setupOf(this.replay);
      // Recorded frames need no settings, and a file's own pattern for one is not safe to run.
      if (this.replay.pack) return this.rules.start(setup);
      return this.rules.start({
        ...setup,
        settings: parseSettings(this.game.settings, setup.settings),
      });
    } catch (error) {
      throw about('This replay is damaged', error);
    }
  }

  private isOver(state: unknown): boolean {
    return this.rules.isOver?.(state) ?? this.rules.waitingOn(state).length === 0;
  }

  private remember(state: unknown, events: readonly GameEvent[], frame: number): void {
    if (frame % framesPerKeyframe === 0) this.keyframes.push(state);
    for (const { kind, seat, text, weight } of events) {
      this.events.push({ kind, seat, text, weight, frame });
    }
  }

  private checkResult(state: unknown): void {
    const { players, turns } = this.replay.result;
    const outline = (seats: readonly { rank: number; score: number }[]) =>
      seats.map(({ rank, score }) => `${rank}:${score}`).join();
    const agrees =
      this.isOver(state) &&
      this.rules.turns(state) === turns &&
      outline(this.rules.standings(state)) === outline(players);
    if (!agrees)
      throw new InputError('This replay is damaged: its moves do not lead to its result.');
  }
}

function areInTurn(replies: readonly RecordedReply[], waitingOn: readonly number[]): boolean {
  return (
    replies.length === waitingOn.length &&
    replies.every(({ seat }, index) => seat === waitingOn[index])
  );
}
