import type { PackFinding, Traffic } from '@shared/debugging/pack-check';
import type { Game } from '@shared/games/game';
import { firstDifference } from '@shared/games/packs/compare-frames';
import type { Frame } from '@shared/games/packs/frame';
import { parseSettings } from '@shared/games/settings';
import { type Replay, setupOf } from '@shared/replay/replay';
import { counted, numberRepeats, quoted } from '@shared/words';
import { unpackReplay } from '@main/files/replay-file';
import type { Job } from '@main/play/jobs';
import type { BuiltBot } from '@main/runner/build/build-bot';
import type { Engine } from '@main/runner/engine/engine';
import type { MatchJob } from '@main/runner/engine/match-job';
import { type RefereeEvidence, RefereeFailure } from '@main/runner/engine/referee-failure';
import { repeating, type Seat } from './line-ups';

/** How long bots play, at most. Their replies are then given again, and the referee finishes alone. */
const botsMs = 4000;
const botsSteps = 2000;
/** A referee whose replies come at once, and which has not ended the match by now, never will. */
const refereeMs = 20_000;
const keptExchanges = 50;
const keptOutputLength = 2000;

export interface TestMatch extends Pick<MatchJob, 'seed' | 'map' | 'maxSteps'> {
  /** Follows "was played by", such as "house bots". */
  readonly players: string;
  readonly seats: readonly Seat[];
}

export interface PlayedMatch extends TestMatch {
  /** Unfinished, if its bots were stopped. */
  readonly replay: Replay;
}

/** The referee did something that fails the check. */
export class PackFault extends Error {
  constructor(readonly finding: PackFinding) {
    super(finding.message);
  }
}

/** Plays a pack's matches without storing them. Rejects with a `PackFault` when the referee is at fault. */
export class TestMatches {
  constructor(
    private readonly engine: Engine,
    private readonly job: Job,
    private readonly game: Game,
    private readonly referee: BuiltBot,
  ) {}

  async play(match: TestMatch, signal: AbortSignal): Promise<PlayedMatch> {
    const hasBots = match.seats.some(({ build }) => build.kind === 'built');
    const stop = hasBots ? { maxSteps: match.maxSteps ?? botsSteps, maxMs: botsMs } : undefined;
    const replay = await this.run(match, stop ?? { maxMs: refereeMs }, signal);
    if (!hasBots) this.requireEnding(match, replay);
    return { ...match, replay };
  }

  /** Gives the referee the same setup and replies again, and lets it play to the end. */
  async repeat(first: PlayedMatch, signal: AbortSignal): Promise<Replay> {
    const later = `, who repeat their last replies after frame ${first.replay.steps.length}`;
    const match = {
      ...first,
      players: first.players + (isFinished(first.replay) ? '' : later),
      seats: repeating(first.replay, first.seats),
    };
    const compare = (frames: readonly Frame[]) => this.requireSameFrames(first, frames);
    const replay = await this.run(match, { maxMs: refereeMs }, signal, compare);
    compare(framesOf(replay));
    this.requireEnding(match, replay);
    return replay;
  }

  /** `explain` may throw a better fault than the referee's failure, from the frames before it. */
  private async run(
    match: TestMatch,
    stop: Pick<MatchJob, 'maxSteps' | 'maxMs'>,
    signal: AbortSignal,
    explain?: (frames: readonly Frame[]) => void,
  ): Promise<Replay> {
    const task = { ...this.taskOf(match), ...stop };
    const names = task.bots.map(({ name }) => name);
    try {
      const { packedReplay } = await this.job.track({ names }, (heartbeat) =>
        this.engine.play(task, heartbeat, signal),
      );
      return unpackReplay(packedReplay);
    } catch (error) {
      if (!(error instanceof RefereeFailure)) throw error;
      explain?.(error.evidence.frames);
      throw this.fault(match, error.reason, error.evidence);
    }
  }

  private taskOf({ seed, map, seats }: TestMatch): MatchJob {
    const { game, referee } = this;
    const names = numberRepeats(seats.map(({ name }) => name));
    const bots = seats.map((seat, index) => ({ ...seat, name: names[index] ?? seat.name }));
    const settings = parseSettings(game.settings, {});
    return { game, referee, seed, map, settings, bots, timeLimitMs: null, isCold: false };
  }

  private requireEnding(match: TestMatch, replay: Replay): void {
    if (isFinished(replay)) return;
    const frames = counted(framesOf(replay).length, 'frame');
    const reason = `The referee of ${this.game.name} did not end the match in ${refereeMs / 1000} s and ${frames}, although every reply came at once. A frame with "ranks" ends it, and a limit on turns makes sure of one.`;
    throw this.fault(match, reason, evidenceOf(replay));
  }

  private requireSameFrames(first: PlayedMatch, again: readonly Frame[]): void {
    const difference = firstDifference(framesOf(first.replay), again);
    if (!difference) return;
    const { frame, field, values } = difference;
    const [one, other] = values.map((value) =>
      value === undefined ? 'missing' : JSON.stringify(value).replace(/(?<=^.{80}).+/s, '…'),
    );
    const reason = `The referee of ${this.game.name} gave different frames for the same seed and replies. At frame ${frame}, ${quoted(field, 80)} was ${one} and then ${other}. Draw all random numbers from the seed, and do not use the clock or the order of a set.`;
    const evidence = evidenceOf(first.replay);
    throw this.fault(first, reason, {
      ...evidence,
      frames: evidence.frames.slice(0, frame),
      steps: evidence.steps.slice(0, frame - 1),
    });
  }

  private fault(match: TestMatch, reason: string, evidence: RefereeEvidence): PackFault {
    const { seats, seed, map, players } = match;
    const place = map ? ` on the map ${quoted(map.name)}` : '';
    const message = `${reason}\nThe match had ${counted(seats.length, 'seat')} and seed ${seed}${place}, and was played by ${players}.`;
    const { frames, steps, refused, stderr } = evidence;
    const skipped = Math.max(0, frames.length - keptExchanges);
    const traffic: Traffic = {
      setup: setupOf(this.taskOf(match)),
      exchanges: frames.slice(skipped).map((frame, index) => ({
        number: skipped + index + 1,
        frame,
        replies: steps[skipped + index] ?? null,
      })),
      refused,
    };
    return new PackFault({ message, ...outputOf(stderr), traffic });
  }
}

export function framesOf({ pack }: Replay): readonly Frame[] {
  return pack?.frames ?? [];
}

export function isFinished(replay: Replay): boolean {
  return framesOf(replay).at(-1)?.ranks !== undefined;
}

export function outputOf(text: string): Pick<PackFinding, 'output'> {
  const output = text.trim();
  if (output === '') return {};
  return {
    output: output.length > keptOutputLength ? `…${output.slice(-keptOutputLength)}` : output,
  };
}

function evidenceOf(replay: Replay): RefereeEvidence {
  const { steps, pack } = replay;
  return { frames: framesOf(replay), steps, refused: null, stderr: pack?.stderr ?? '' };
}
