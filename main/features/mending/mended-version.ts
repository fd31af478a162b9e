// A tournament, a comparison or a grading stays on the version of a pack that it began with, until
// its referee fails or somebody asks for another.

import { existsSync } from 'node:fs';
import type { Game } from '@shared/games/game';
import { seatsInDuel } from '@shared/games/seats';
import type { StoredJob } from '@shared/records/jobs';
import { Bracket } from '@shared/tournament/bracket';
import { readPack } from '@main/features/games/read-pack';
import { editTournament } from '@main/features/tournaments/edit-tournament';
import { planInPlay } from '@main/features/tournaments/plan-tournament';
import { checkTakesOver, onVersion } from '@main/play/mended-terms';
import type { Library } from '@main/store/library';
import { holdLock } from '@main/store/locks';

/** The version that its next match is played on. */
export function versionInPlay(library: Library, { kind, id }: StoredJob): Game {
  if (kind === 'comparison') return library.comparisons.get(id).plan.game;
  if (kind === 'grading') return library.gradings.get(id).game;
  return planInPlay(library, bracketOf(library, id)).game;
}

/** After a failure: a version that was added since, or else the failed one's folder as it is now. */
export async function findMendedVersion(library: Library, job: StoredJob): Promise<Game | null> {
  const failure = library.refereeFailures.find(job);
  if (!failure) return null;
  const { newerHash, path, packHash } = failure;
  if (newerHash !== null) return library.games.version(newerHash);
  if (path === null || !existsSync(path)) return null;
  const source = await readPack(path);
  return source.game.pack?.hash === packHash ? null : library.games.keep(source);
}

/** Plays what is left on another version, and keeps every result. False if nothing has to change. */
export async function goOverTo(library: Library, job: StoredJob, game: Game): Promise<boolean> {
  if (versionInPlay(library, job).pack?.hash === game.pack?.hash) return false;
  if (job.kind === 'tournament') return moveTournament(library, job.id, game);

  const release = await holdLock(library.folder, job.kind, job.id);
  try {
    const duel = (terms: { game: Game }) => {
      const seats = seatsInDuel(terms.game);
      return { min: seats, max: seats };
    };
    if (job.kind === 'comparison') {
      const { plan } = library.comparisons.get(job.id);
      checkTakesOver(library, plan, duel(plan), game);
      library.comparisons.setPlan(job.id, onVersion(plan, game));
    } else {
      const grading = library.gradings.get(job.id);
      checkTakesOver(library, grading, duel(grading), game);
      if (grading.tournamentId !== null)
        await goOverTo(library, { kind: 'tournament', id: grading.tournamentId }, game);
      library.gradings.update(job.id, (current) => onVersion(current, game));
    }
    library.refereeFailures.forget(job);
    return true;
  } finally {
    release();
  }
}

async function moveTournament(library: Library, id: number, game: Game): Promise<boolean> {
  const job = { kind: 'tournament', id } as const;
  if (bracketOf(library, id).isFinished) return false;
  const note = library.refereeFailures.find(job) ? 'The referee had failed.' : '';
  const edit = { kind: 'pack', packHash: game.pack?.hash ?? game.id } as const;
  await editTournament(library, id, { edit, note }, []);
  library.refereeFailures.forget(job);
  return true;
}

function bracketOf(library: Library, id: number): Bracket {
  const { plan, log } = library.withHidden.tournaments.get(id);
  return new Bracket(plan, log);
}
