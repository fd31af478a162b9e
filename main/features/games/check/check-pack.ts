import { setTimeout as sleep } from 'node:timers/promises';
import { itemAt } from '@shared/collections';
import type { PackCheck, PackFinding } from '@shared/debugging/pack-check';
import { InputError } from '@shared/input-error';
import type { Language } from '@shared/languages';
import type { Replay } from '@shared/replay/replay';
import { listed } from '@shared/words';
import type { PackSource } from '@main/files/pack-source';
import type { Job } from '@main/play/jobs';
import { packObstacles } from '@main/play/pack-approval';
import type { PlayServices } from '@main/play/play-services';
import { requireReferee } from '@main/play/prepare-referee';
import { asInputError } from '@main/play/saves';
import { RefereeFailure } from '@main/runner/engine/referee-failure';
import { readPack } from '../read-pack';
import { botsOf, buildBots } from './pack-bots';
import { MatchPlan } from './plan-matches';
import {
  framesOf,
  isFinished,
  outputOf,
  PackFault,
  type PlayedMatch,
  type TestMatch,
  TestMatches,
} from './test-matches';
import { warningsAboutFrames, warningsAboutRules } from './warnings';

/** A referee that seeds itself from the clock's seconds repeats itself until the next one. */
const clockTickMs = 1000;
const unplayed = { game: null, warnings: [], needsApproval: false, matchesPlayed: 0, sample: null };

/** Reads the pack at a path and plays it. Whatever is wrong with the pack is in the answer. */
export function checkPack(
  services: PlayServices,
  path: string,
  beforeRunning?: (languages: readonly Language[]) => Promise<void>,
): Promise<PackCheck> {
  return services.jobs.run({ kind: 'game-check', id: path }, async (job) => {
    const source = await readPack(path).catch(asInputError);
    if (source instanceof InputError) return unreadPack(source.message.split('\n'));
    await beforeRunning?.(languagesOf(source));
    return checkSource(services, source, job);
  });
}

export function unreadPack(faults: readonly string[]): PackCheck {
  return { ...unplayed, faults: faults.map((message) => ({ message })) };
}

/** Stores nothing. Code with no sandbox runs only if this version was approved, or `isApproved`. */
export async function checkSource(
  services: PlayServices,
  source: PackSource,
  job: Job,
  isApproved = false,
): Promise<PackCheck> {
  const { game } = source;
  const [obstacle] = isApproved ? [] : await packObstacles(services, game, languagesOf(source));
  if (obstacle)
    return { ...unplayed, game, faults: [{ message: obstacle.message }], needsApproval: true };
  return new Check(services, source, job).run();
}

function languagesOf(pack: PackSource): Language[] {
  return [pack.referee.language, ...botsOf(pack).map(({ source }) => source.language)];
}

class Check {
  /** By subject, so that each is said once. */
  private readonly warnings = new Map<string, PackFinding>();
  private readonly progress = { done: 0, total: 0 };
  private sample: Replay | null = null;

  constructor(
    private readonly services: PlayServices,
    private readonly source: PackSource,
    private readonly job: Job,
  ) {}

  async run(): Promise<PackCheck> {
    const faults: PackFinding[] = [];
    for (const message of warningsAboutRules(this.source)) this.warn({ message });
    try {
      await this.playAll();
    } catch (error) {
      if (error instanceof PackFault) faults.push(error.finding);
      else if (error instanceof RefereeFailure)
        faults.push({ message: error.reason, ...outputOf(error.evidence.stderr) });
      else throw error;
    }
    const { source, warnings, progress, sample } = this;
    return {
      game: source.game,
      faults,
      warnings: [...warnings.values()],
      needsApproval: false,
      matchesPlayed: progress.done,
      sample,
    };
  }

  private async playAll(): Promise<void> {
    const { services, source, job } = this;
    const plan = this.plan();
    const referee = await requireReferee(
      source.game,
      services.builder.buildFiles(source.game, source.referee),
    );
    const matches = new TestMatches(services.engine, job, source.game, referee);
    const play = (planned: readonly TestMatch[]) =>
      this.together(planned, async (match, signal) => this.note(await matches.play(match, signal)));
    const repeat = (played: readonly PlayedMatch[]) =>
      this.together(played, (match, signal) => matches.repeat(match, signal));

    const { house, starters, warnings } = await buildBots(services.builder, source);
    for (const warning of warnings) this.warn(warning);
    const sound =
      house.length > 0
        ? plan.betweenBots(house, 'house bots')
        : plan.betweenBots(starters.slice(0, 1), 'copies of a starter');
    const planned = [...sound, ...plan.withNoSoundBot()];

    // The plainest match goes first and alone, so that a fault is named where it is easiest to see.
    const played = await play(planned.slice(0, 1));
    const nextTick = sleep(clockTickMs);
    const { replay } = itemAt(played, 0);
    this.sample = isFinished(replay) ? replay : itemAt(await repeat(played), 0);

    played.push(...(await play(planned.slice(1))));
    played.push(...(await play(plan.withOneFailure(played.slice(0, sound.length)))));
    await nextTick;
    await repeat(played);

    const untried = [...house, ...starters].filter(
      (bot) => !sound.some(({ seats }) => seats.includes(bot)),
    );
    await play([...untried.map((bot) => plan.tryOut(bot, house)), ...plan.onOtherMaps()]);
  }

  private plan(): MatchPlan {
    const plan = new MatchPlan(this.source);
    if (plan.unseatedCounts.length === 0) return plan;
    const counts = listed(plan.unseatedCounts.map(String), 'or');
    const message = `No map has starts for ${counts} bots, although "seats" in game.json allows that many.`;
    if (plan.seatCounts.length === 0) throw new PackFault({ message });
    this.warn({ message });
    return plan;
  }

  /** Warns of what a match showed about the pack's frames and its own bots. */
  private note(match: PlayedMatch): PlayedMatch {
    const { replay, seats } = match;
    for (const message of warningsAboutFrames(this.source.game, framesOf(replay)))
      this.warn({ message });
    for (const [index, { name, build }] of seats.entries()) {
      const { problem } = itemAt(replay.result.players, index);
      if (build.kind !== 'built' || !problem) continue;
      const message = `${name} failed in a match. ${problem.reason}`;
      this.warn({ message, ...outputOf(problem.stderr) }, name);
    }
    return match;
  }

  private warn(finding: PackFinding, subject = finding.message): void {
    if (!this.warnings.has(subject)) this.warnings.set(subject, finding);
  }

  /** Plays on every core. The first fault stops the rest. */
  private async together<Match, Result>(
    matches: readonly Match[],
    play: (match: Match, signal: AbortSignal) => Promise<Result>,
  ): Promise<Result[]> {
    const { job, progress } = this;
    const failure = new AbortController();
    const signal = AbortSignal.any([job.signal, failure.signal]);
    progress.total += matches.length;
    const plays = matches.map(async (match) => {
      const result = await play(match, signal);
      progress.done++;
      job.report({ type: 'progress', progress: { ...progress } });
      return result;
    });
    await Promise.all(plays.map((each) => each.catch((error: unknown) => failure.abort(error))));
    signal.throwIfAborted();
    return Promise.all(plays);
  }
}
