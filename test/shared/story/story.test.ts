import { describe, expect, it } from 'vitest';
import { resultsOf } from '@shared/exports/results';
import { resultsPage } from '@shared/exports/results-page';
import { Random } from '@shared/random';
import type { Playback } from '@shared/replay/playback';
import { momentOf } from '@shared/show/commentary';
import { type Chapter, storyOf } from '@shared/story/story';
import type { Plan } from '@shared/tournament/plan';
import { planFor } from '../../support/brackets';
import { findGame } from '../../support/games';
import { hostileNames } from '../../support/hostile-names';
import { PaperTournament, type Scorer } from '../../support/paper-tournament';
import { scriptedMatch } from '../../support/scripted-match';

const times = (count: number, line: string) => Array<string>(count).fill(line);
const quiet = scriptedMatch('1  2', []);
/** The first bot is down to 4 HP at frame 7, and knocks the second out at frame 18. */
const turnabout = scriptedMatch('12', [
  'PASS',
  ...times(6, 'ATTACK W'),
  'PASS',
  ...times(10, 'ATTACK E'),
]);

/** Each match's scores by entrant, in the order that the matches fall due. Others score 0. */
function scoring(...matches: Record<number, number>[]): Scorer {
  return ({ fixture }) => {
    const scores = matches.shift()!;
    return fixture.seats.map((id) => scores[id] ?? 0);
  };
}

function tell({ bracket }: PaperTournament, playback: Playback | null = quiet) {
  const chapters = storyOf(bracket, () => playback).map((chapter) => [chapter.kind, chapter]);
  return Object.fromEntries(chapters) as Record<Chapter['kind'], Chapter>;
}

const linesOf = ({ moments }: Chapter) =>
  moments.map(({ headline, detail }) => `${headline}. ${detail}`);
const played = (plan: Plan, scorer?: Scorer) => new PaperTournament(plan).play(scorer);

describe('a story', () => {
  it('waits for the end of the tournament', () => {
    expect(tell(new PaperTournament(planFor('single', 4)).play(undefined, 2))).toEqual({});
  });

  it('tells a knockout that the last seed wins', () => {
    const paper = played(planFor('single', 4), scoring({ 4: 9 }, { 3: 1 }, { 4: 8, 3: 6 }));
    const { path, upsets, closest, comebacks } = tell(paper);
    expect(linesOf(path)).toEqual([
      'Bot 4 beats Bot 1. HP: 9 to 0.',
      'Bot 4 beats Bot 3. HP: 8 to 6.',
    ]);
    expect(path.moments.at(-1)).toMatchObject({
      occasion: 'Final',
      replay: { matchId: paper.bracket.ties.at(-1)!.matches[0]!.played!.matchId },
    });
    expect(linesOf(upsets)).toEqual(['Bot 4 beats Bot 1. They were seeded 4th and 1st.']);
    // Both began with 10, so 1 to 0 is the closer.
    expect(linesOf(closest)).toEqual([
      'Bot 3 just beats Bot 2. HP: 1 to 0.',
      'Bot 4 just beats Bot 3. HP: 8 to 6.',
    ]);
    expect(comebacks).toMatchObject({ moments: [], note: 'No winner was ever far behind.' });
  });

  it('tells an upset in a heat by what became of the favourite', () => {
    // The first seat knocks out the second, and then the third knocks out the fourth.
    const twoDuels = scriptedMatch('12  34', [
      ...times(10, 'ATTACK E'),
      'PASS',
      ...times(10, 'ATTACK E'),
    ]);
    const paper = played(planFor('heats', 4), ({ fixture }) => fixture.seats);
    const { seats } = paper.bracket.ties[0]!.matches[0]!.fixture;
    const names = seats.map((id) => `Bot ${id}`);
    const duelOf = (id: number) => {
      const first = seats.indexOf(id) < 2 ? 0 : 2;
      return `${names[first]} knocks out ${names[first + 1]}`;
    };
    const { upsets, path } = tell(paper, twoDuels);
    expect(upsets.moments).toMatchObject([{ entrant: 4, replay: { highlight: duelOf(1) } }]);
    expect(path.moments).toMatchObject([{ replay: { highlight: duelOf(4) } }]);
    expect([0, 3].map((seat) => momentOf(twoDuels, seat)!.seat)).toEqual([0, 2]);
  });

  it('has a bye in the path, with no replay', () => {
    const [bye] = tell(played(planFor('single', 3))).path.moments;
    expect(bye).toMatchObject({ detail: 'Had a bye.', replay: null });
  });

  it('judges a league’s upsets by where they finished, and not by the seeding', () => {
    const lastSeedWins: Scorer = ({ fixture: { seats } }) =>
      seats.map((id) => (seats.includes(1) && seats.includes(6) ? -id : id));
    const { upsets } = tell(played(planFor('round-robin', 6), lastSeedWins));
    expect(linesOf(upsets)).toEqual([
      'Bot 1 beats Bot 6. They finished the tournament 6th and 1st.',
    ]);
  });

  it('keeps a long league’s path to the best opponents, and says how much it searched', () => {
    const { path, comebacks } = tell(played(planFor('round-robin', 22)));
    const beaten = path.moments.map(({ headline }) => Number(headline.split(' ').at(-1)));
    expect(beaten.toSorted((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
    expect(path.note).toContain('8 of its 21 ties');
    expect(comebacks.note).toContain('Only the last 200 replays were searched.');
  });

  it('finds a comeback in a best-of, and opens the match that completed it', () => {
    const scores = scoring({ 1: 9 }, { 1: 9 }, { 2: 9 }, { 2: 9 }, { 2: 9 });
    const { comebacks } = tell(played(planFor('single', 2, 5), scores));
    expect(comebacks.moments).toMatchObject([
      {
        occasion: 'Final, match 5',
        headline: 'Bot 2 comes back against Bot 1',
        detail: 'It was behind by 0 to 2 in matches, and won 3 to 2.',
      },
    ]);
  });

  const firstSeatWins = () => played(planFor('single', 2), () => [4, 0]);

  it('opens a comeback at its lowest point, and a win at the commentary’s highlight', () => {
    const paper = firstSeatWins();
    const [winner, loser] = paper.order.map((id) => `Bot ${id}`);
    const { path, comebacks } = tell(paper, turnabout);
    expect(path.moments[0]!.replay).toMatchObject({
      frame: 18,
      highlight: `${winner} knocks out ${loser}`,
    });
    expect(comebacks.moments).toMatchObject([
      { detail: expect.stringContaining('HP: 4 to 10'), replay: { frame: 7 } },
    ]);
  });

  it('takes nothing from the replay of a match that was overruled', () => {
    const paper = firstSeatWins();
    const verdicts = [2, 1].map((rank) => ({ rank, score: 10 - rank }));
    paper.edit({ kind: 'overrule', tie: paper.plan.ties[0]!.id, fixture: 1, verdicts });
    const { path, closest, comebacks } = tell(paper, turnabout);
    expect(path.moments).toMatchObject([
      { detail: expect.stringContaining('overruled'), replay: { highlight: null } },
    ]);
    expect([...closest.moments, ...comebacks.moments]).toEqual([]);
  });

  it('compares a leaderboard run by run', () => {
    const runs = { 1: [10, 100], 2: [50, 55], 3: [60, 0] };
    const plan = planFor('leaderboard', 3, 2, '1', findGame('synchro-donjon'));
    const { path, upsets, closest, comebacks } = tell(
      played(plan, ({ fixture }) => [runs[fixture.seats[0]!][fixture.number - 1]]),
    );
    expect([path, upsets, closest, comebacks].map(linesOf)).toEqual([
      [
        'Bot 1 scores 10. The 3rd best score of this run.',
        'Bot 1 scores 100. The best score of this run.',
      ],
      ['Bot 3 has the best score of a run. It scored 60, but finished 3rd.'],
      ['Bot 1 finishes just ahead of Bot 2. Totals: 110 to 105, for 1st place.'],
      ['Bot 1 climbs to 1st. It was 3rd after run 1.'],
    ]);
  });

  it.each(['heats', 'single', 'double', 'round-robin', 'swiss', 'groups'])(
    'of %s is told without replays, and after the champion is disqualified',
    (format) => {
      const random = Random.forPurpose('1', format);
      const scorer: Scorer = ({ fixture }) => fixture.seats.map(() => random.below(6));
      const paper = played(planFor(format, 11, 3), scorer);
      const cheat = paper.order[0]!;
      paper.edit({ kind: 'exit', entrant: cheat, exit: 'disqualified', isRetroactive: false });
      const story = tell(paper.play(scorer), null);
      const moments = Object.values(story).flatMap((chapter) => chapter.moments);
      expect(story.path.moments[0]!.entrant).toBe(paper.order[0]);
      expect(moments.filter(({ entrant }) => entrant === cheat)).toEqual([]);
      expect(JSON.stringify(story)).not.toMatch(/undefined|NaN|Infinity|\b0th/);
    },
  );

  it('is on the exported page, with names as text and a button for each moment', () => {
    const plan = planFor('single', 2);
    const entrants = plan.entrants.map((each) => ({ ...each, name: hostileNames.join(' ') }));
    const paper = played({ ...plan, entrants }, () => [4, 0]);
    const results = resultsOf({ name: 'Night', createdAt: 0, plan: paper.plan, log: paper.log });
    const { source } = resultsPage(
      results,
      'Today',
      storyOf(paper.bracket, () => turnabout),
    );
    expect(source.match(/data-frame="\d+"/g)).toEqual(['data-frame="18"', 'data-frame="7"']);
    expect(source).not.toMatch(/<(script|img)/);
  });
});
