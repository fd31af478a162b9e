import { range } from '@shared/collections';
import { type Grading, isPlayable } from '@shared/grading/grading';
import { InputError } from '@shared/input-error';
import { Bracket } from '@shared/tournament/bracket';
import { drawPlan } from '@shared/tournament/draw-plan';
import type { EditRequest } from '@shared/tournament/edits/edit';
import type { FormatOptions } from '@shared/tournament/formats/format';
import type { Plan } from '@shared/tournament/plan';
import { editTournament, previewEdit } from '@main/features/tournaments/edit-tournament';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import type { Library } from '@main/store/library';

type Setup = Pick<Grading, 'game' | 'seed' | 'settings' | 'timeLimitMs' | 'format' | 'maps'>;

/** So that each of a pair plays from both seats. */
const bestOf = 2;

/** Where two cannot play, heats are as small as the game allows, so that every map seats them. */
function optionsOf({ game: { seats } }: Setup): FormatOptions {
  return { bestOf, ...(seats.min > 2 && { heatSize: seats.min }) };
}

/** The tournament that a class of this size would play. Throws if the format does not suit. */
export function outlinePlan(setup: Setup, size: number): Plan {
  const entries = range(size).map(() => ({ entryId: 0, versionId: 0, name: '', author: '' }));
  return drawPlan({ ...setup, options: optionsOf(setup), entries }, []);
}

export function canHoldTournament({ game, groups }: Grading): boolean {
  return groups.filter(isPlayable).length >= Math.max(game.seats.min, 2);
}

export function bracketOf(library: Library, { tournamentId }: Grading): Bracket | null {
  if (tournamentId === null) return null;
  const { plan, log } = library.tournaments.get(tournamentId);
  return new Bracket(plan, log);
}

/** The edits that would bring the tournament up to date with redone and late submissions. */
export function editsDue(library: Library, grading: Grading, bracket: Bracket): EditRequest[] {
  return grading.groups.flatMap((group): EditRequest[] => {
    const { versionId, fault } = group;
    if (versionId === null || fault?.kind === 'no-runtime') return [];
    const { entryId } = library.entries.version(versionId);
    const entrant = bracket.plan.entrants.find((candidate) => candidate.entryId === entryId);
    if (!entrant) return fault ? [] : [{ kind: 'latecomer', entryId }];
    if (entrant.exit || entrant.versionId === versionId) return [];
    return [{ kind: 'swap', entrant: entrant.id, versionId, isRetroactive: true }];
  });
}

/** Draws the tournament, or amends it. Null when too few submissions can play. */
export async function settleTournament(library: Library, id: number): Promise<number | null> {
  for (;;) {
    const grading = library.gradings.get(id);
    const bracket = bracketOf(library, grading);
    if (grading.tournamentId === null || !bracket) {
      if (!canHoldTournament(grading)) return null;
      drawTournament(library, id, null);
      continue;
    }
    const [edit] = editsDue(library, grading, bracket);
    if (!edit) return grading.tournamentId;
    if (isGranted(library, grading.tournamentId, edit))
      await amend(library, grading.tournamentId, edit);
    // A Swiss that is fully paired has no room for a latecomer.
    else drawTournament(library, id, bracket);
  }
}

/** Voids an entry's results, so that they are played again. */
export async function voidResultsOf(library: Library, grading: Grading, entryId: number) {
  const nextReplay = (bracket: Bracket | null): EditRequest | undefined => {
    const entrant = bracket?.plan.entrants.find((one) => one.entryId === entryId && !one.exit);
    for (const { tie, matches } of bracket?.ties.toReversed() ?? []) {
      const last = matches.findLast(
        ({ played, fixture }) => played && entrant && fixture.seats.includes(entrant.id),
      );
      if (last) return { kind: 'replay', tie: tie.id, fixture: last.fixture.number };
    }
    return undefined;
  };
  if (grading.tournamentId === null) return;
  for (let edit; (edit = nextReplay(bracketOf(library, grading)));)
    await amend(library, grading.tournamentId, edit);
}

function drawTournament(library: Library, id: number, replaced: Bracket | null): void {
  const gone = replaced?.plan.entrants.filter(({ exit }) => exit) ?? [];
  library.gradings.update(id, (grading) => {
    const { name, game, seed, settings, timeLimitMs, format, maps, groups } = grading;
    if (grading.tournamentId !== null) library.tournaments.setArchived(grading.tournamentId, true);
    const request = {
      name,
      game: game.id,
      seed,
      settings,
      timeLimitMs,
      format,
      ...optionsOf(grading),
      mapVersionIds: maps.map(({ versionId }) => versionId),
      versionIds: groups.filter(isPlayable).map(({ versionId }) => versionId),
      entryIds: groups
        .filter(isPlayable)
        .map(({ versionId }) => library.entries.version(versionId).entryId),
    };
    const tournamentId = createTournament(library, request, game);
    // Whoever the teacher took out of the old tournament stays out of the new one.
    const { entrants } = library.tournaments.get(tournamentId).plan;
    const exits = gone.flatMap(({ entryId, exit }) => {
      const entrant = entrants.find((candidate) => candidate.entryId === entryId);
      return entrant && exit ? [{ entrant, exit }] : [];
    });
    library.tournaments.append(
      tournamentId,
      exits.map(({ entrant, exit }, index) => ({
        type: 'edit',
        id: index + 1,
        at: Date.now(),
        note: '',
        edit: { kind: 'exit', entrant: entrant.id, exit, isRetroactive: true, kept: [] },
        summary: `${entrant.name} is still ${exit}`,
      })),
    );
    return { tournamentId };
  });
}

function isGranted(library: Library, tournamentId: number, edit: EditRequest): boolean {
  try {
    previewEdit(library, tournamentId, { edit, note: '' });
    return true;
  } catch (error) {
    if (error instanceof InputError && edit.kind === 'latecomer') return false;
    throw error;
  }
}

function amend(library: Library, tournamentId: number, edit: EditRequest): Promise<void> {
  const step = { edit, note: 'Redone in grading' };
  const { voided } = previewEdit(library, tournamentId, step);
  const matchIds = voided.map(({ played }) => played.matchId);
  return editTournament(library, tournamentId, step, matchIds);
}
