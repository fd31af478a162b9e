import { itemAt, valueFor } from '../../collections';
import type { Game } from '../../games/game';
import { describeVersion } from '../../games/packs/version-name';
import { InputError } from '../../input-error';
import { rankByMerit } from '../../ranking';
import { listed, ordinal } from '../../words';
import type { Bracket } from '../bracket';
import type { Entrant } from '../plan';
import { setupKey } from '../tie-history';
import { meetingKey } from '../tie-state';
import { matchTitle } from '../titles';
import type { Edit, EditRequest, Requested } from './edit';
import { admitLatecomer } from './latecomer';
import { describeLayoutEdit, objectionToLayoutEdit } from './layout-edits';

export interface Granted {
  readonly edit: Edit;
  readonly summary: string;
}

/** What an edit needs to know of the library. Each throws an `InputError` for a wrong id. */
export interface EditLookups {
  entry(entryId: number): Omit<Entrant, 'id'>;
  version(versionId: number): { readonly entryId: number; readonly number: number };
  /** Also throws for a version that cannot take over. */
  mendedPack(hash: string): Game;
}

/** Works out the edit that a request comes to, or throws an `InputError` that says why not. */
export function grantEdit(
  bracket: Bracket,
  request: EditRequest,
  editId: number,
  lookups: EditLookups,
): Granted {
  switch (request.kind) {
    case 'move':
    case 'round':
      refuseIf(objectionToLayoutEdit(bracket.plan, request));
      return { edit: request, summary: describeLayoutEdit(bracket.plan, request) };
    case 'latecomer':
      return grantLatecomer(bracket, lookups.entry(request.entryId), editId);
    case 'swap':
      return grantSwap(bracket, request, lookups);
    case 'exit':
      return grantExit(bracket, request);
    case 'replay':
    case 'overrule':
      return grantMatchEdit(bracket, request);
    case 'pack': {
      const version = describeVersion(lookups.mendedPack(request.packHash));
      return { edit: request, summary: `The remaining matches are played on ${version}` };
    }
  }
}

function refuseIf(objection: string | null | false): void {
  if (objection) throw new InputError(objection);
}

function grantLatecomer(bracket: Bracket, entry: Omit<Entrant, 'id'>, editId: number): Granted {
  const { entrants } = bracket.plan;
  const isIn = entrants.some(({ entryId }) => entryId === entry.entryId);
  refuseIf(isIn && `${entry.name} is already in this tournament.`);
  // Never the id of a latecomer who was undone, whose results are still in the log.
  const founders = entrants.length - bracket.edits.filter(({ edit }) => 'draw' in edit).length;
  const entrant = { ...entry, id: founders + editId };
  return {
    edit: { kind: 'latecomer', entrant, draw: admitLatecomer(bracket, entrant.id) },
    summary: `${entry.name} joins late`,
  };
}

function grantSwap(bracket: Bracket, request: Requested<'swap'>, lookups: EditLookups): Granted {
  const { name, entryId, versionId, exit } = entrantOf(bracket, request);
  const version = lookups.version(request.versionId);
  refuseIf(exit !== undefined && `${name} has left the tournament.`);
  refuseIf(version.entryId !== entryId && `The chosen bot is not a version of ${name}.`);
  refuseIf(versionId === request.versionId && `${name} already plays version ${version.number}.`);
  return {
    edit: { ...request, kept: keptMeetings(bracket, request) },
    summary: `${name} plays version ${version.number}, ${reachOf(request)}`,
  };
}

function grantExit(bracket: Bracket, request: Requested<'exit'>): Granted {
  const { id, name, exit } = entrantOf(bracket, request);
  const verb = request.exit === 'withdrawn' ? 'withdraws' : 'is disqualified';
  const isLast = bracket.plan.entrants.every((other) => other.id === id || other.exit);
  refuseIf((exit === request.exit || exit === 'disqualified') && `${name} is already ${exit}.`);
  refuseIf(isLast && `${name} is the only entrant left.`);
  return {
    edit: { ...request, kept: keptMeetings(bracket, request) },
    summary: `${name} ${verb}, ${reachOf(request)}`,
  };
}

function entrantOf(bracket: Bracket, { entrant }: { readonly entrant: number }): Entrant {
  refuseIf(!bracket.entrants.has(entrant) && 'That entrant is not in this tournament.');
  return valueFor(bracket.entrants, entrant);
}

function reachOf({ isRetroactive }: Requested<'swap' | 'exit'>): string {
  return isRetroactive ? 'from the start' : 'from now on';
}

function keptMeetings(bracket: Bracket, request: Requested<'swap' | 'exit'>): string[] {
  if (request.isRetroactive) return [];
  return bracket.ties
    .filter(
      ({ places, players }) => places && players.some(({ entrant }) => entrant === request.entrant),
    )
    .map(meetingKey);
}

function grantMatchEdit(bracket: Bracket, request: Requested<'replay' | 'overrule'>): Granted {
  const state = bracket.findTie(request.tie);
  const match = state?.matches[request.fixture - 1];
  if (!state?.lineUp || !match?.played) throw new InputError('That match has not been played.');
  const about = { lineUp: state.lineUp, setup: setupKey(bracket.plan, match.fixture) };
  const title = matchTitle(bracket, state, request.fixture);
  if (request.kind === 'replay')
    return { edit: { ...request, ...about }, summary: `${title} is played again` };

  const { seats } = match.fixture;
  refuseIf(request.verdicts.length !== seats.length && `That match has ${seats.length} seats.`);
  // Ranks of 1, 1, 2 or of 2, 3 say what is meant, and are stored as the games give them.
  const ranks = rankByMerit(request.verdicts.map(({ rank }) => [-rank]));
  const verdicts = request.verdicts.map(({ score }, seat) => ({
    rank: itemAt(ranks, seat),
    score,
  }));
  const bestFirst = [...verdicts.entries()].sort(([, one], [, other]) => one.rank - other.rank);
  const lines = bestFirst.map(([seat, { rank, score }]) => {
    const { name } = valueFor(bracket.entrants, itemAt(seats, seat));
    return seats.length === 1 ? `${name} scores ${score}` : `${name} ${ordinal(rank)}`;
  });
  return {
    edit: { ...request, ...about, verdicts },
    summary: `${title} is overruled: ${listed(lines)}`,
  };
}
