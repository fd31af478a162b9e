import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { valueFor } from '@shared/collections';
import type { RunScope } from '@shared/ipc/tournaments';
import type { Steps } from '@shared/steps';
import { Bracket, type DueMatch } from '@shared/tournament/bracket';
import type { PlayEntry } from '@shared/tournament/log';
import { fixtureKeyOf } from '@shared/tournament/fixture-key';
import { readInParts } from '@shared/tournament/followed-tournament';
import { numberRepeats } from '@shared/words';
import type { Job } from '@main/play/jobs';
import { findObstacles, refuseObstacles } from '@main/play/obstacles';
import { playMatch } from '@main/play/play-match';
import type { PlayServices } from '@main/play/play-services';
import type { SettledTerms } from '@main/play/terms';
import { watchReferee } from '@main/play/watch-referee';
import { holdLock } from '@main/store/locks';
import { planInPlay } from './plan-tournament';
import { recordOutcome } from './record-outcome';

const rulingsInSave = 2000;

export interface RunOptions {
  readonly scope?: RunScope | undefined;
  /** The job that this one is a part of. */
  readonly parent?: Job;
}

/** Plays what is left of a tournament. Resolves when it, or its scope, is finished or stopped. */
export function runTournament(
  services: PlayServices,
  id: number,
  { scope, parent }: RunOptions = {},
): Promise<Bracket> {
  async function work(job: Job): Promise<Bracket> {
    const stop = AbortSignal.any([job.signal, job.pause]);
    try {
      return await services.storage.persist(stop, () => runFromLog(services, id, scope, job));
    } catch (error) {
      if (!stop.aborted || error !== stop.reason) throw error;
      // It was stopped while waiting for the disk.
      const { plan, log } = services.library.withHidden.tournaments.get(id);
      return new Bracket(plan, log);
    }
  }
  return services.jobs.run({ kind: 'tournament', id }, work, parent);
}

async function runFromLog(
  services: PlayServices,
  id: number,
  scope: RunScope | undefined,
  job: Job,
): Promise<Bracket> {
  const release = await holdLock(services.library.folder, 'tournament', id);
  try {
    const { tournaments } = services.library.withHidden;
    const { plan, tail: log } = await readInParts({
      readTail: (knownEntries) => yieldToOthers(tournaments.tail(id, knownEntries)),
    });
    const bracket = await finishInTurns(Bracket.inSteps(plan, log));
    if (bracket.isFinished) return bracket;
    const playing = bracket.plan.entrants.filter(({ exit }) => !exit);
    refuseObstacles(
      await findObstacles(
        services,
        playing.map(({ versionId }) => versionId),
      ),
    );
    const terms = planInPlay(services.library, bracket);
    const run = new TournamentRun(services, id, bracket, terms, scope, job);
    await watchReferee(services, { kind: 'tournament', id }, terms.game, () => run.playOut());
    return bracket;
  } finally {
    release();
  }
}

/** In one go, a large tournament's steps would hold up the window's requests. */
async function finishInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    await yieldToOthers();
    const step = steps.next();
    if (step.done) return step.value;
  }
}

class TournamentRun {
  private readonly failure = new AbortController();
  private readonly job: Job;

  constructor(
    private readonly services: PlayServices,
    private readonly id: number,
    private readonly bracket: Bracket,
    private readonly terms: SettledTerms,
    private readonly scope: RunScope | undefined,
    job: Job,
  ) {
    this.job = { ...job, signal: AbortSignal.any([job.signal, this.failure.signal]) };
  }

  async playOut(): Promise<void> {
    // A league has all its fixtures ruled at once. If only some get saved, the next run makes the rest.
    const rulings = await finishInTurns(this.bracket.makeRulingsInSteps());
    do {
      await yieldToOthers();
      this.log(() => rulings.splice(0, rulingsInSave));
    } while (rulings.length > 0);

    const playing = new Map<string, Promise<void>>();
    for (;;) {
      for (const match of this.bracket.dueMatches()) {
        const isStopping = this.job.signal.aborted || this.job.pause.aborted;
        if (playing.size >= this.services.cores.count || isStopping) break;
        const key = fixtureKeyOf(match);
        if (playing.has(key) || !this.isInScope(match)) continue;
        const task = this.play(match)
          .catch((error: unknown) => {
            // Our own failure is never a result: it stops the tournament, with everything so far kept.
            if (!this.job.signal.aborted) this.failure.abort(error);
          })
          .finally(() => playing.delete(key));
        playing.set(key, task);
      }
      if (playing.size === 0) break;
      await Promise.race(playing.values());
    }
    this.failure.signal.throwIfAborted();
  }

  private isInScope({ tie, fixture }: DueMatch): boolean {
    const { scope } = this;
    if (!scope) return true;
    if ('round' in scope) return this.bracket.tie(tie).round.id === scope.round;
    return tie === scope.tie && fixture.number === (scope.fixture ?? fixture.number);
  }

  private async play(due: DueMatch): Promise<void> {
    const { tie, lineUp, key, fixture, versionIds } = due;
    const { seed, mapVersionId } = fixture;
    const names = numberRepeats(
      fixture.seats.map((id) => valueFor(this.bracket.entrants, id).name),
    );
    const order = { ...this.terms, seed, mapVersionId, versionIds, names };
    const match = await playMatch(this.services, order, this.job, { tie, fixture: fixture.number });
    // After a failed save the bracket is ahead of the library, and must not be built on.
    this.failure.signal.throwIfAborted();

    this.log(() => {
      const saved = { tournamentId: this.id, key: fixtureKeyOf(due) };
      const matchId = this.services.library.matches.save(match, saved);
      const { result } = match;
      const entry: PlayEntry = {
        type: 'result',
        tie,
        lineUp,
        fixture: fixture.number,
        key,
        matchId,
        result,
      };
      this.bracket.apply(entry);
      return [entry, ...this.bracket.makeRulings()];
    });
  }

  /** Saves entries that the bracket has taken, in one transaction with the work that makes them. */
  private log(makeEntries: () => PlayEntry[]): void {
    const { bracket, services, job } = this;
    const { tournaments } = services.library;
    const entries = services.library.transaction(() => {
      const made = makeEntries();
      tournaments.append(this.id, made);
      recordOutcome(services.library, this.id, bracket);
      return made;
    });
    const progress = { done: bracket.decidedCount, total: bracket.plan.ties.length };
    job.report({ type: 'saved', topics: ['tournaments', 'matches', 'gradings'] });
    job.report({ type: 'logged', entries, bracket });
    job.report({ type: 'progress', progress });
  }
}
