import { join, sep } from 'node:path';
import { aborted } from 'node:util';
import { itemAt, range } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { InputError } from '@shared/input-error';
import type { TrialFault } from '@shared/records/entries';
import { sparringPartner } from '@main/features/entries/sparring-partners';
import { type BotSource, hashOf } from '@main/files/bot-source';
import { builtInMaps } from '@main/play/built-in-maps';
import type { Job } from '@main/play/jobs';
import { prepareMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import { settleTerms } from '@main/play/terms';
import type { MatchJob } from '@main/runner/engine/match-job';
import { inside } from '@main/runner/sandbox/bubblewrap-arguments';
import { likelyFix } from './likely-fix';

/** Builds bots and plays the opening of a match with each. Null means that nothing went wrong. */
export class Trials {
  /** `timeLimitMs` replaces the game's limit per reply. */
  constructor(
    private readonly services: PlayServices,
    private readonly timeLimitMs: number | null = null,
  ) {}

  async ofVersion(versionId: number, job: Job): Promise<TrialFault | null> {
    const { entries, games } = this.services.library;
    await this.services.approvals.require([entries.version(versionId)]);
    const { game, name } = entries.ownerOf(versionId);
    return this.play(games.get(game), name, entries.source(versionId), job);
  }

  /** Files that are no version run without a sandbox only if the organiser has just approved them. */
  async ofFiles(game: Game, name: string, source: BotSource, job: Job, isApproved = false) {
    if (!isApproved && (await this.services.approvals.isNeededFor(source.language)))
      throw new InputError(`${source.mainFile} is not sandboxed, and has not been approved.`);
    return this.play(game, name, source, job);
  }

  private async play(game: Game, name: string, source: BotSource, job: Job) {
    const { signal } = job;
    const names = [name, ...range(game.seats.min - 1).map(() => 'an opponent')];
    const { bots, result } = await job.track({ names }, async (heartbeat) => {
      // A build cannot be cancelled, and quitting should not wait for one.
      const preparation = this.prepare(game, name, source, signal);
      await Promise.race([preparation, aborted(signal, preparation)]);
      signal.throwIfAborted();
      const match = await preparation;
      return { bots: match.bots, ...(await this.services.engine.play(match, heartbeat, signal)) };
    });
    const { status, problem } = itemAt(result.players, 0);
    if (status === 'ok' || !problem) return null;
    const { build } = itemAt(bots, 0);
    const fix = likelyFix({
      language: source.language,
      status,
      protocol: game.protocol.kind,
      isBuilt: build.kind === 'built',
      text: `${problem.reason}\n${problem.stderr}`,
    });
    return { reason: problem.reason, output: withOwnNames(problem.stderr, build), fix };
  }

  private async prepare(
    game: Game,
    name: string,
    source: BotSource,
    signal: AbortSignal,
  ): Promise<MatchJob> {
    const { library, builder } = this.services;
    const { settings = {}, maxSteps } = game.trial;
    const { timeLimitMs } = this;
    const empty = await prepareMatch(this.services, {
      ...settleTerms(library, { game: game.id, seed: '1', settings, timeLimitMs }),
      versionIds: [],
      mapVersionId: builtInMaps(library, game.id)[0]?.versionId ?? null,
    });
    const build = await builder.buildFiles(game, source);
    signal.throwIfAborted();
    const bot = { name, author: '', language: source.language, hash: hashOf(source), build };
    const partner = game.seats.min > 1 ? await sparringPartner(this.services, game) : null;
    const opponents = range(game.seats.min - 1).map(() => partner ?? bot);
    return { ...empty, maxSteps, bots: [bot, ...opponents] };
  }
}

/** An author knows the files by their own names, not by where Ringside built them. */
function withOwnNames(output: string, build: MatchJob['bots'][number]['build']): string {
  const folder = build.kind === 'built' ? build.enclosure.code : null;
  if (folder === null) return output;
  return [folder, inside.code].reduce(
    (text, prefix) => text.replaceAll(join(prefix, 'source', sep), ''),
    output,
  );
}
