import { valueFor } from '@shared/collections';
import { Bracket } from '@shared/tournament/bracket';
import type { Fixture, LogEntry } from '@shared/tournament/log';
import { championsOf } from '@shared/tournament/standings';
import { findObstacles, refuseObstacles } from '../matches/obstacles';
import { playMatch } from '../matches/play-match';
import type { Services } from '../services';
import { lockTournament } from '../store/tournament-lock';

export interface RunOptions {
  /** Pauses the tournament. Matches under way are dropped, and played afresh on resuming. */
  readonly signal: AbortSignal;
  /** Called at the start with no entries, and then with each batch once it is saved. */
  readonly onLogged?: (entries: readonly LogEntry[], bracket: Bracket) => void;
}

interface DueMatch {
  readonly tie: string;
  readonly lineUp: string;
  readonly fixture: Fixture;
}

/** Plays what is left of a tournament. Resolves when it is finished or paused. */
export async function runTournament(
  services: Services,
  id: number,
  options: RunOptions,
): Promise<Bracket> {
  const release = await lockTournament(services.library.folder, id);
  try {
    const { plan, log } = services.library.tournaments.get(id);
    const bracket = new Bracket(plan, log);
    if (bracket.isFinished) return bracket;
    refuseObstacles(
      await findObstacles(
        services,
        plan.entrants.map(({ versionId }) => versionId),
      ),
    );
    await new TournamentRun(services, id, bracket, options).playOut();
    return bracket;
  } finally {
    release();
  }
}

class TournamentRun {
  private readonly due = new Set<DueMatch>();
  private readonly failure = new AbortController();
  private readonly signal: AbortSignal;

  constructor(
    private readonly services: Services,
    private readonly id: number,
    private readonly bracket: Bracket,
    private readonly options: RunOptions,
  ) {
    this.signal = AbortSignal.any([options.signal, this.failure.signal]);
    for (const { tie, lineUp, matches } of bracket.ties) {
      for (const { fixture, played } of matches) {
        if (!played && lineUp !== null) this.due.add({ tie: tie.id, lineUp, fixture });
      }
    }
  }

  async playOut(): Promise<void> {
    this.options.onLogged?.([], this.bracket);
    this.log(() => []);
    const playing = new Set<Promise<void>>();
    for (;;) {
      for (const match of this.due) {
        if (playing.size >= this.services.cores.count || this.signal.aborted) break;
        this.due.delete(match);
        const task: Promise<void> = this.play(match)
          .catch((error: unknown) => {
            // Our own failure is never a result: it stops the night, with everything so far kept.
            if (!this.signal.aborted) this.failure.abort(error);
          })
          .finally(() => playing.delete(task));
        playing.add(task);
      }
      if (playing.size === 0) break;
      await Promise.race(playing);
    }
    this.failure.signal.throwIfAborted();
  }

  private async play({ tie, lineUp, fixture }: DueMatch): Promise<void> {
    const { plan, entrants } = this.bracket;
    const versionIds = fixture.seats.map((entrant) => valueFor(entrants, entrant).versionId);
    const order = { ...plan, seed: fixture.seed, mapVersionId: fixture.mapVersionId, versionIds };
    const origin = { kind: 'tournament', id: this.id, tie, fixture: fixture.number } as const;
    const match = await playMatch(this.services, order, origin, this.signal);
    // After a failed save the bracket is ahead of the library, and must not be built on.
    this.failure.signal.throwIfAborted();

    this.log(() => {
      const key = { tournamentId: this.id, key: `${tie} ${lineUp} ${fixture.number}` };
      const matchId = this.services.library.matches.save(match, key);
      return [
        { type: 'result', tie, lineUp, fixture: fixture.number, matchId, result: match.result },
      ];
    });
  }

  /** Saves results, and everything that follows from them, in one transaction. */
  private log(saveResults: () => LogEntry[]): void {
    const { bracket, services } = this;
    const { tournaments } = services.library;
    const entries = services.library.transaction(() => {
      const results = saveResults();
      for (const entry of results) bracket.apply(entry);
      const all = [...results, ...bracket.makeRulings()];
      tournaments.append(this.id, all);
      if (bracket.isFinished) tournaments.setChampions(this.id, championsOf(bracket));
      return all;
    });
    for (const entry of entries) {
      if (entry.type !== 'fixtures') continue;
      for (const fixture of entry.fixtures)
        this.due.add({ tie: entry.tie, lineUp: entry.lineUp, fixture });
    }
    this.options.onLogged?.(entries, bracket);
  }
}
