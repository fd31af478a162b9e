import { describe, expect, it } from 'vitest';
import type { MatchFilter } from '@shared/ipc/matches';
import { titlesOf } from '@shared/profile/profile';
import { Random } from '@shared/random';
import type { EntryRecord } from '@shared/records/entries';
import { sideOf } from '@shared/records/people';
import { outcomes } from '@shared/records/result';
import { describeRivalry } from '@shared/tournament/reports/head-to-head';
import { formOf } from '@main/features/analysis/form';
import { profileOf } from '@main/features/analysis/profile';
import { correct } from '@main/features/entries/corrections';
import { Director } from '@main/features/show/director';
import { createTournament } from '@main/features/tournaments/plan-tournament';
import { packReplay } from '@main/files/replay-file';
import { Connection } from '@main/store/connection';
import { addMeetings } from '@main/store/migrations/022-meetings';
import { libraryFile } from '@main/store/open-library';
import { inventHistory } from '../../../support/history';
import { playOnPaper } from '../../../support/paper-night';
import { type Scorer, topSeedWins } from '../../../support/paper-tournament';
import { scriptedMatch } from '../../../support/scripted-match';
import { freshServices } from '../../../support/services';
import { tournamentIn } from '../../../support/short-tournament';

const packedReplay = packReplay(scriptedMatch('12', Array(10).fill('ATTACK E')).replay);
const source = {
  language: 'c',
  mainFile: 'a.c',
  files: [{ path: 'a.c', content: Buffer.from('a') }],
} as const;

/** A library in which each night is played a day after the last. The first entry listed wins. */
async function club() {
  const services = await freshServices();
  const { library } = services;
  const bot = (author: string, name = `${author}bot`, game = 'scriptbot') =>
    library.entries.save({ game, author, name }, source).entry;
  let day = 0;
  const night = (
    field: EntryRecord[],
    format = 'single',
    scorer: Scorer = topSeedWins,
    bestOf = 1,
  ) => {
    const terms = { mapVersionIds: [], seed: '1', settings: {}, timeLimitMs: null };
    const entryIds = field.map(({ id }) => id);
    const name = `Night ${++day}`;
    const id = createTournament(library, {
      name,
      game: field[0]!.game,
      format,
      bestOf,
      entryIds,
      ...terms,
    });
    playOnPaper(library, id, { scorer, packedReplay, playedAt: Date.UTC(2026, 0, day, 12) });
    return id;
  };
  const profile = (entry: EntryRecord) => profileOf(library, sideOf(entry));
  const rivals = (entry: EntryRecord) =>
    profile(entry).rivals.map(({ name, inAll }) => `${name} ${describeRivalry(inAll)}`);
  const lineUp = (id: number) => {
    const director = new Director(library, id, { onView() {}, onWaiting() {} });
    director.hideResults();
    return () => {
      do director.direct('next');
      while (director.view.scene.kind !== 'line-up');
      return director.view.rivalry;
    };
  };
  return { services, library, bot, night, profile, rivals, lineUp };
}

describe('a profile', () => {
  it('has a person’s titles, nights and rivals over all their entries, and follows a merge', async () => {
    const { services, library, bot, night, profile, rivals } = await club();
    const [ana, ben, benny, nobodys] = [bot('Ana'), bot('Ben'), bot('Benny'), bot('', 'stray')];
    night([ana, ben]);
    night([benny, bot('Ana', 'Second'), nobodys], 'round-robin');
    expect(titlesOf(profile(ana)).map(({ name }) => name)).toEqual(['Night 1']);
    expect(profile(ana).nights).toMatchObject([
      { name: 'Night 2', place: { rank: 2 }, record: { won: 1, lost: 1 } },
      { name: 'Night 1', place: { rank: 1 }, record: { won: 1, lost: 0 } },
    ]);
    expect(rivals(ana)).toEqual(['Ben 1–0–0', 'Benny 0–0–1', 'stray 1–0–0']);
    expect(profile(nobodys).name).toBe('stray');

    correct(library, { kind: 'merge-people', personId: benny.personId!, keptId: ben.personId! });
    expect(rivals(ana)).toEqual(['Ben 1–0–1', 'stray 1–0–0']);
    expect(await services.analyst.ask('profile', sideOf(benny))).toEqual(profile(ben));
  });

  it('follows an overruling, and leaves out the match that it voids', async () => {
    const { services, library, bot, night, profile, rivals } = await club();
    const field = ['Ana', 'Ben', 'Cy', 'Dee'].map((name) => bot(name));
    const tournament = tournamentIn(services, night(field));
    const { tie, matches } = tournament.bracket().ties[0]!;
    const verdicts = matches[0]!.fixture.seats.map((id) => ({ rank: id === 1 ? 2 : 1, score: 0 }));
    await tournament.change({
      edit: { kind: 'overrule', tie: tie.id, fixture: 1, verdicts },
      note: '',
    });
    expect(profile(field[0]!).nights).toMatchObject([{ place: null, record: { won: 0, lost: 1 } }]);
    playOnPaper(library, tournament.id);
    expect(rivals(field[0]!)).toEqual(['Dee 0–0–1']);
    expect(formOf(library, sideOf(field[0]!), 'scriptbot')).toMatchObject({
      ratings: [{ matches: 1 }],
      bestMatches: [],
    });
  });

  it('has a rating for each day, and the wins over the best rivals with their highlights', async () => {
    const { library, bot, night } = await club();
    const [ana, ben, cy] = [bot('Ana'), bot('Ben'), bot('Cy')];
    night([ben, cy, ana], 'round-robin');
    night([ana, ben, cy], 'round-robin');
    const { ratings, bestMatches } = formOf(library, sideOf(ana), 'scriptbot');
    expect(ratings).toMatchObject([{ matches: 2 }, { matches: 4 }]);
    expect(ratings[1]!.elo).toBeGreaterThan(ratings[0]!.elo);
    const { versionId, until } = ratings[0]!;
    const filter = { side: { entryIds: [ana.id], versionId }, ratedBefore: until };
    expect(library.matches.search(filter, null, 10)).toHaveLength(2);
    expect(bestMatches).toMatchObject([
      { headline: 'Anabot beats Benbot', occasion: 'Night 2', replay: { frame: 10 } },
      { headline: 'Anabot beats Cybot' },
    ]);
  });

  it('has the best runs and a rating in a solo game', async () => {
    const { library, bot, night } = await club();
    const field = ['Ana', 'Ben'].map((name) => bot(name, name, 'synchro-donjon'));
    night(field, 'leaderboard', ({ fixture }) => [100 * fixture.number - fixture.seats[0]!], 2);
    const { ratings, bestMatches } = formOf(library, sideOf(field[0]!), 'synchro-donjon');
    expect(bestMatches.map(({ headline }) => headline)).toEqual([
      'Ana scores 199',
      'Ana scores 99',
    ]);
    expect(ratings.map(({ elo }) => elo > 1500)).toEqual([true]);
  });

  it('has as many matches behind each figure as it says, also in an older library', async () => {
    const { library, bot, night, profile } = await club();
    const field = ['Ana', 'Ben', 'Cy', 'Dee', 'Eve'].map((name) => bot(name));
    const random = Random.forPurpose('1', 'scores');
    inventHistory(library, 200, field);
    night(field, 'heats', ({ fixture }) => fixture.seats.map(() => random.below(3)), 3);
    const count = (filter: MatchFilter) => library.matches.search(filter, null, 500).length;
    const { entries, nights, rivals } = profile(field[0]!);
    const entryIds = [field[0]!.id];
    expect(rivals).toHaveLength(4);
    for (const outcome of outcomes) {
      expect(count({ side: { entryIds, outcome } })).toBe(entries[0]!.record[outcome]);
      const { tournamentId: tournament, record } = nights[0]!;
      expect(count({ side: { entryIds, outcome }, tournament })).toBe(record[outcome]);
      for (const { entryIds: rivalIds, inAll, inTournaments } of rivals) {
        const side = { entryIds, rivalIds, outcome };
        expect([count({ side }), count({ side, tournament: 'any' })]).toEqual([
          inAll[outcome],
          inTournaments[outcome],
        ]);
      }
    }

    const connection = new Connection(libraryFile(library.folder));
    const saved = connection.all('SELECT * FROM meetings');
    connection.script(`DROP TABLE meetings; ${addMeetings}`);
    expect(connection.all('SELECT * FROM meetings')).toEqual(saved);
    connection.close();
  });
});

describe('a show', () => {
  it('tells of earlier meetings and of those that the room has seen, and a profile tells no more', async () => {
    const { library, bot, night, profile, rivals, lineUp } = await club();
    const [ana, ben] = [bot('Ana'), bot('Ben')];
    const first = night([ana, ben]);
    night([bot('Ben', 'Other', 'battleai'), bot('Ana', 'Other', 'battleai')]);
    const next = lineUp(night([ana, ben], 'single', topSeedWins, 3));
    expect(next()).toBe('Third meeting, one win each');
    expect(rivals(ana)).toEqual(['Ben 1–0–1']);
    expect(profile(ana).nights).toHaveLength(2);
    expect(formOf(library, sideOf(ana), 'scriptbot')).toMatchObject({
      ratings: [{ matches: 1 }],
      bestMatches: [{ occasion: 'Night 1' }],
    });

    expect(next()).toBe('Fourth meeting, Ana leads 2–1');
    expect(rivals(ana)).toEqual(['Ben 2–0–1']);
    expect(titlesOf(profile(ana))).toHaveLength(1);
    expect(lineUp(first)()).toBe('First meeting');
  });

  it('names the pair of a heat that has met most, and parts two bots of one person', async () => {
    const { bot, night, lineUp } = await club();
    const [ana, second, ben] = [bot('Ana'), bot('Ana', 'Second'), bot('Ben')];
    night([second, ana]);
    expect(lineUp(night([ana, second, ben], 'heats'))()).toMatch(
      /^(Anabot and Second|Second and Anabot) · Second meeting, one win for Second$/,
    );
  });
});
