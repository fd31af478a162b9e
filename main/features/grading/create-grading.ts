import { parse, resolve } from 'node:path';
import type { Game } from '@shared/games/game';
import { seatsInDuel } from '@shared/games/seats';
import { contestsOf, type Group } from '@shared/grading/grading';
import { objectionToScheme } from '@shared/grading/scheme';
import { InputError } from '@shared/input-error';
import type { GradingRequest } from '@shared/ipc/grading';
import { limits } from '@shared/limits';
import { usualFormatOf } from '@shared/tournament/formats/format';
import { findFormat } from '@shared/tournament/formats/registry';
import { saveSubmission } from '@main/features/entries/add-entries';
import { houseBotsOf, referenceHouseBot } from '@main/features/entries/house-bots';
import { readNamedBot } from '@main/features/entries/named-bots';
import type { Submission } from '@main/features/entries/read-bot';
import { describeRefusal, type Proposal } from '@main/features/entries/read-submissions';
import { checkSeating } from '@main/features/tournaments/plan-tournament';
import { mapPool } from '@main/play/built-in-maps';
import type { PlayServices } from '@main/play/play-services';
import { checkBelongsTo, checkSetup, settleTerms } from '@main/play/terms';
import type { Library } from '@main/store/library';
import { outlinePlan } from './class-tournament';
import { readClassList } from './read-class-list';
import { readClass } from './read-hand-ins';

/** A round robin's matches grow with the square of the class. */
const largestRoundRobin = 16;

/**
 * Reads and checks everything, then saves all of it or none. Nothing is played yet.
 * `previewed` are the submissions of `request.entries`, as the teacher has corrected them.
 */
export function createGrading(
  services: PlayServices,
  request: GradingRequest,
  previewed?: readonly Proposal[],
): Promise<number> {
  return services.jobs.run({ kind: 'new-grading' }, async (job) => {
    const id = await readAndSave(services, request, previewed, job.signal);
    job.report({ type: 'saved', topics: ['entries', 'gradings'] });
    return id;
  });
}

async function readAndSave(
  services: PlayServices,
  request: GradingRequest,
  previewed: readonly Proposal[] | undefined,
  signal: AbortSignal,
): Promise<number> {
  const { library } = services;
  const terms = settleTerms(library, request);
  const { game } = terms;
  const reference =
    typeof request.reference === 'string'
      ? await readNamedBot(
          { game, houseBots: houseBotsOf(services, game), library },
          request.reference,
        )
      : (request.reference ?? referenceHouseBot(services, game.id));
  const proposals = previewed ?? (await readClass(request.entries, { signal }));
  checkClass(proposals);
  const classList = request.classList && (await readClassList(request.classList, proposals));
  const seats = seatsInDuel(game);
  const league = proposals.length > largestRoundRobin ? 'swiss' : 'round-robin';
  const format = findFormat(request.format ?? (seats === 2 ? league : usualFormatOf(game))).id;

  const pool = mapPool(library, game.id, [...new Set(request.mapVersionIds)], seats);
  for (const map of pool.length > 0 ? pool : [null]) checkSetup(library, terms, seats, map);
  const setup = {
    ...terms,
    format,
    maps: pool.map(({ name, versionId }) => ({ name, versionId })),
  };
  checkSeating(library, outlinePlan(setup, Math.max(proposals.length, seats, 2)));
  const objection = objectionToScheme(request.scheme, contestsOf(setup).length);
  if (objection) throw new InputError(objection);

  return library.transaction(() =>
    library.gradings.create({
      ...setup,
      name: request.name || parse(resolve(request.entries)).name,
      reference: saveReference(library, game, reference),
      groups: proposals.map((proposal, index) => saveGroup(library, game.id, index + 1, proposal)),
      scheme: request.scheme,
      students: classList?.students ?? [],
      claims: {},
      tournamentId: null,
      title: null,
    }),
  );
}

function checkClass(proposals: readonly Proposal[]): void {
  if (proposals.every(({ source }) => !source))
    throw new InputError(proposals.map(describeRefusal).join('\n'));
  checkClassSize(proposals.length);
}

export function checkClassSize(size: number): void {
  if (size > limits.tournamentEntries)
    throw new InputError(`The class passes the limit of ${limits.tournamentEntries} entries.`);
}

export function saveGroup(
  library: Library,
  game: string,
  id: number,
  proposal: Proposal,
  personId?: number | null,
): Group {
  const { name, author, origin, handIn, source, problem } = proposal;
  const group = { id, name, author, origin, ...(handIn && { handIn }), mark: null };
  if (!source)
    return {
      ...group,
      versionId: null,
      fault: { kind: 'unreadable', reason: problem, output: '' },
    };
  const version =
    proposal.stored ??
    saveSubmission(library, game, { name, author, personId, handIn, source }).version;
  return { ...group, versionId: version.id, fault: null };
}

function saveReference(library: Library, game: Game, given: Submission | number) {
  if (typeof given === 'number') {
    const entry = library.entries.ownerOf(given);
    checkBelongsTo(library, game, entry);
    return { name: entry.name, versionId: given };
  }
  if (given.stored) return { name: given.name, versionId: given.stored.id };
  // An author of its own keeps it apart from a submission with the same file name.
  const credited = given.isHouse ? given : { ...given, author: 'Reference' };
  const { entry, version } = saveSubmission(library, game.id, credited);
  return { name: entry.name, versionId: version.id };
}
