import { describe, expect, it } from 'vitest';
import { standardLadderRules } from '@shared/lab/ladder';
import { range } from '@shared/collections';
import { fingerprint, Random } from '@shared/random';
import { rankByMerit } from '@shared/ranking';
import { revealedBracket } from '@shared/show/revealed-bracket';
import { Bracket, type DueMatch } from '@shared/tournament/bracket';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { fixtureKeyOf } from '@shared/tournament/fixture-key';
import type { FormatOptions } from '@shared/tournament/formats/format';
import { championsOf, finalPlacesOf } from '@shared/tournament/standings';
import { Director } from '@main/features/show/director';
import { revealedActivity } from '@main/features/show/revealed-activity';
import { previewEdit } from '@main/features/tournaments/edit-tournament';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import { packReplay } from '@main/files/replay-file';
import { resultOf } from '../../support/brackets';
import { scriptedMatch } from '../../support/scripted-match';
import { freshServices } from '../../support/services';
import { addPasser, tournamentIn } from '../../support/short-tournament';

const packedReplay = packReplay(scriptedMatch('1..2', [], 2).replay);

/** A tournament in a real library, played to its end on paper, with its show at the opening. */
async function night(format: string, count: number, options: Partial<FormatOptions> = {}) {
  const services = await freshServices();
  const { library } = services;
  const id = createTournament(library, {
    name: 'Club night',
    game: 'scriptbot',
    format,
    bestOf: 1,
    ...options,
    entryIds: range(count).map((index) => addPasser(services, `Bot ${index + 1}`).id),
    mapVersionIds: [],
    seed: '1',
    settings: {},
    timeLimitMs: null,
  });
  const whole = () => {
    const { plan, log } = library.withHidden.tournaments.get(id);
    return new Bracket(plan, log);
  };
  const save = (match: DueMatch) => {
    const key = fixtureKeyOf(match);
    const random = Random.forPurpose('1', fingerprint([key]));
    const scores = match.fixture.seats.map(() => random.below(1000));
    const entry = resultOf(match, rankByMerit(scores.map((score) => [score])), scores);
    const { versionIds } = match;
    const played = { versionIds, mapVersionId: null, result: entry.result, packedReplay };
    return { ...entry, matchId: library.matches.save(played, { tournamentId: id, key }) };
  };
  const playOut = () =>
    library.transaction(() => {
      const bracket = whole();
      for (;;) {
        library.tournaments.append(id, bracket.makeRulings());
        const [match] = bracket.dueMatches();
        if (!match) return recordOutcome(library, id, bracket);
        const entry = save(match);
        bracket.apply(entry);
        library.tournaments.append(id, [entry]);
      }
    });
  playOut();
  const director = new Director(library, id, { onView() {}, onWaiting() {} });
  director.hideResults();
  const tournament = tournamentIn(services, id);
  const seen = () => tournament.bracket();
  const revealed = () => library.shows.load(id).position.revealed;
  const edit = async (step: EditRequest | { undo: number }) => {
    await tournament.change('undo' in step ? step : { edit: step, note: '' });
    playOut();
    director.refresh();
  };
  /** Steps on until the room has seen this many more matches, or the podium. */
  const reveal = (more: number) => {
    const wanted = revealed().length + more;
    while (revealed().length < wanted && !director.isOver) director.direct('next');
  };
  const voidedBy = (request: EditRequest) =>
    previewEdit(library, id, { edit: request, note: '' }).voided.map(
      ({ played }) => played.matchId,
    );
  return {
    services,
    library,
    id,
    director,
    whole,
    seen,
    revealed,
    edit,
    reveal,
    voidedBy,
    tournament,
  };
}

function matchesOf({ ties }: Bracket, entrant: number) {
  return ties
    .flatMap(({ matches }) => matches)
    .filter(({ fixture }) => fixture.seats.includes(entrant));
}

function disqualify(entrant: number): EditRequest {
  return { kind: 'exit', entrant, exit: 'disqualified', isRetroactive: false };
}

describe('a library during a show', () => {
  it('derives what the room has seen once, until a match is revealed or the log grows', async () => {
    const { library, id, reveal, edit } = await night('single', 4);
    const read = () => library.tournaments.get(id);
    const { log } = read();
    library.tournaments.rename(id, 'Finals night');
    expect(read().name).toBe('Finals night');
    expect(read().log).toBe(log);
    reveal(1);
    expect(read().matchCount).toBe(1);
    await edit(disqualify(1));
    expect(read().log.filter(({ type }) => type === 'edit')).toHaveLength(1);
  });

  it.each([
    ['heats', 12, {}],
    ['single', 4, { bestOf: 3 }],
    ['double', 4, {}],
    ['swiss', 6, {}],
    ['groups', 8, {}],
  ])('reads a tournament of %s as the room has seen it', async (format, count, options) => {
    const { library, id, director, seen, revealed, reveal } = await night(format, count, options);
    const stored = library.withHidden.tournaments.get(id);
    while (!director.isOver) {
      const { log, ...record } = library.tournaments.get(id);
      const bracket = seen();
      expect(bracket.ties).toEqual(revealedBracket(stored, revealed()).ties);
      // A ruling that the bracket does not reach would still tell a reader of the log who goes on.
      const rulings = log.flatMap((entry) => (entry.type === 'decided' ? [entry.tie] : []));
      expect(rulings.filter((tie) => !bracket.tie(tie).places)).toEqual([]);
      const drawn = log.flatMap((entry) => (entry.type === 'fixtures' ? entry.fixtures : []));
      expect(drawn).toHaveLength(bracket.ties.flatMap(({ matches }) => matches).length);

      expect(record).toMatchObject({ isShowUnderWay: true, matchCount: revealed().length });
      expect(record.champions.length > 0).toBe(bracket.isFinished);
      expect(library.tournaments.places(id)).toEqual(finalPlacesOf(bracket));
      expect(library.tournaments.placesTakenBy([1])).toHaveLength(Number(bracket.isFinished));
      expect(record).toMatchObject(library.tournaments.list()[0]!);
      expect(JSON.parse(library.tournaments.tail(id, 3).logJson)).toEqual(log);
      expect(library.matches.list(null, 100)).toHaveLength(revealed().length);
      reveal(1);
    }
    expect(library.tournaments.get(id)).toEqual(stored);
  });

  it('keeps unseen matches out of searches, ratings, exports and the live list', async () => {
    const { services, library, id, whole, reveal, tournament } = await night('heats', 12);
    const ladder = () => services.analyst.ask('ladder', 'scriptbot', standardLadderRules);
    const { entryId } = championsOf(whole())[0]!;
    const final = whole().ties.at(-1)!.matches[0]!.played!.matchId;
    expect(library.matches.search({ entryId, outcome: 'won' }, null, 10)).toEqual([]);
    expect(() => library.matches.get(final)).toThrow('hidden until the show');
    expect(() => library.matches.packedReplay(final)).toThrow('hidden until the show');
    expect(await ladder()).toMatchObject({ rungs: [], saved: { tournaments: 0 } });
    await expect(tournament.save('tournament')).rejects.toThrow('End the show first');

    const key = { kind: 'tournament', id } as const;
    const activity = revealedActivity(library, {
      jobs: [{ key, isPausing: false, progress: { done: 3, total: 4 } }],
      matches: [{ job: key, names: ['Bot 1', 'Bot 2'], turn: 1, waitingOn: 0 }],
      storageProblem: null,
    });
    expect(activity).toMatchObject({ jobs: [{ progress: null }], matches: [] });

    reveal(1);
    const [heat] = library.matches.list(null, 1);
    expect((await ladder()).rungs).toHaveLength(heat!.seats.length);
  });

  it('hides the overruling of a match until the match has been seen', async () => {
    const { library, id, director, whole, seen, edit, reveal } = await night('single', 4);
    library.shows.setUnderWay(id, false);
    const verdicts = [2, 1].map((rank) => ({ rank, score: 0 }));
    await edit({ kind: 'overrule', tie: whole().ties.at(-1)!.tie.id, fixture: 1, verdicts });
    director.hideResults();
    reveal(2);
    expect(seen().edits).toEqual([]);
    reveal(1);
    expect(seen().edits).toHaveLength(1);
  });

  it('hides nothing after the podium, until the show starts again', async () => {
    const { library, id, director, reveal } = await night('single', 4);
    reveal(Infinity);
    director.direct('previous');
    expect(library.shows.underWay()).toEqual([]);
    director.direct('restart');
    expect(library.tournaments.get(id)).toMatchObject({ matchCount: 0, champions: [] });
  });

  it('keeps final places that follow a change and its undoing', async () => {
    const { library, id, whole, edit } = await night('single', 4);
    library.shows.setUnderWay(id, false);
    const before = library.tournaments.places(id);
    expect(before.map(({ rank }) => rank)).toEqual([1, 2, 3, 3]);
    const { id: winner, entryId } = championsOf(whole())[0]!;
    await edit(disqualify(winner));
    expect(library.tournaments.placesTakenBy([entryId])).toEqual([
      { tournamentId: id, entryId, rank: 4, exit: 'disqualified' },
    ]);
    await edit({ undo: 1 });
    expect(library.tournaments.places(id)).toEqual(before);
  });

  it('hides nothing from the command line', async () => {
    const { library, id } = await night('single', 4);
    library.shows.ignore();
    expect(library.tournaments.get(id)).toEqual(library.withHidden.tournaments.get(id));
  });

  it('opens a show that the first release saved, and hides nothing until then', async () => {
    const { library, id, whole } = await night('single', 4);
    const first = fixtureKeyOf(whole().ties[0]!.matches[0]!.played!);
    const position = { revealed: [first], stage: 'result' };
    library.preferences.set('show.under-way', null);
    library.preferences.set(
      `show.${id}`,
      JSON.stringify({ position, isAutoplaying: false, replaySeconds: 60 }),
    );
    expect(library.tournaments.get(id).champions).toHaveLength(1);

    const director = new Director(library, id, { onView() {}, onWaiting() {} });
    director.hideResults();
    expect(director.view).toMatchObject({ scene: { kind: 'result' }, replaySeconds: 60 });
    expect(library.tournaments.get(id)).toMatchObject({ matchCount: 1, champions: [] });
  });
});

describe('a change during a show', () => {
  it('keeps a disqualified winner out of all that is unseen, until it is undone', async () => {
    const { whole, edit, voidedBy } = await night('heats', 12);
    const before = whole();
    const winner = championsOf(before)[0]!.id;
    for (const { id } of before.plan.entrants) expect(voidedBy(disqualify(id))).toEqual([]);
    await edit(disqualify(winner));
    expect(matchesOf(whole(), winner)).toEqual([]);
    await edit({ undo: 1 });
    expect(whole().ties).toEqual(before.ties);
  });

  it('counts from the room’s now even after the organiser has looked ahead', async () => {
    const { library, id, whole, edit } = await night('heats', 12);
    library.shows.onAir = id;
    library.shows.setUnderWay(id, false);
    const winner = championsOf(whole())[0]!.id;
    await edit(disqualify(winner));
    expect(matchesOf(whole(), winner)).toEqual([]);
  });

  it('plays a swapped version in every tie after those that were seen', async () => {
    const { services, whole, edit, reveal } = await night('heats', 12);
    const heat = whole().ties[0]!;
    const { id: entrant, name, versionId } = whole().entrants.get(heat.places![0]!.entrant)!;
    const newer = addPasser(services, name, 'better').current.id;
    reveal(1);
    await edit({ kind: 'swap', entrant, versionId: newer, isRetroactive: false });
    const versions = whole().ties.flatMap(({ players }) =>
      players.filter((player) => player.entrant === entrant),
    );
    expect(versions.map((player) => player.versionId).slice(0, 2)).toEqual([versionId, newer]);
    expect(whole().ties[0]!.matches).toEqual(heat.matches);
  });

  it('names only the seen matches of a tie that is half shown', async () => {
    const { whole, reveal, voidedBy } = await night('single', 4, { bestOf: 3 });
    const { players, matches } = whole().ties[0]!;
    reveal(1);
    expect(voidedBy(disqualify(players[0]!.entrant))).toEqual([matches[0]!.played!.matchId]);
  });

  it('pairs the Swiss rounds that are unseen again, with the latecomer and without the leaver', async () => {
    const { services, whole, seen, edit, reveal } = await night('swiss', 8);
    const before = whole();
    reveal(1);
    const [leaver] = before.ties[0]!.players;
    await edit(disqualify(leaver!.entrant));
    const later = whole().ties.filter(({ round }) => round.id !== before.plan.rounds[0]!.id);
    expect(later.flatMap(({ occupants }) => occupants)).not.toContain(leaver!.entrant);
    await edit({ undo: 1 });
    expect(whole().ties).toEqual(before.ties);

    reveal(4);
    await edit({ kind: 'latecomer', entryId: addPasser(services, 'Late').id });
    const { id: latecomer } = whole().plan.entrants.at(-1)!;
    expect(whole().ties.flatMap(({ occupants }) => occupants)).toContain(latecomer);
    expect(seen().playedCount).toBe(5);
  });
});
