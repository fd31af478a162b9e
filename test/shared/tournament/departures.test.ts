import { consequencesOf } from '@shared/tournament/edits/consequences';
import type { EditRequest } from '@shared/tournament/edits/edit';
import { describe, expect, it } from 'vitest';
import { planFor } from '../../support/brackets';
import { PaperTournament, topSeedWins } from '../../support/paper-tournament';

const disqualify = (entrant: number, isRetroactive = false): EditRequest => ({
  kind: 'exit',
  entrant,
  exit: 'disqualified',
  isRetroactive,
});
const linesOf = ({ bracket }: PaperTournament, table: string) =>
  bracket.table(table).rows.map(({ entrant, goesOn, reason }) => [entrant, goesOn, reason]);

describe('a table with a disqualified leader', () => {
  it('passes the title down, and no longer says that the new leader is behind', () => {
    const paper = new PaperTournament(planFor('round-robin', 4)).play(({ fixture: { seats } }) =>
      seats.map((id) => (seats.includes(1) && seats.includes(4) ? id : -id)),
    );
    paper.edit(disqualify(1));
    expect(linesOf(paper, 'league')).toEqual([
      [2, true, '2 points'],
      [3, false, '1 point, ahead on head-to-head'],
      [4, false, '1 point, behind on head-to-head'],
      [1, false, '2 points, and was disqualified'],
    ]);
  });

  it('leaves the knockout as the group filled it', () => {
    const paper = new PaperTournament(planFor('groups', 8)).play(topSeedWins, 12);
    const semiFinalists = () =>
      ['last-4-1', 'last-4-2'].map((id) => paper.bracket.tie(id).occupants);
    const drawn = semiFinalists();
    expect(paper.edit(disqualify(1))).toEqual([]);
    expect(semiFinalists()).toEqual(drawn);
    expect(linesOf(paper, 'group-a')).toEqual([
      [4, true, '2 points'],
      [5, false, '1 point'],
      [8, false, '0 points'],
      [1, false, '3 points, and was disqualified'],
    ]);
  });
});

describe('the preview of an edit', () => {
  const changesBy = (paper: PaperTournament, request: EditRequest) => {
    const before = paper.bracket;
    paper.edit(request);
    return consequencesOf(before, paper.bracket).podiumChanges;
  };
  const finished = (format: string) => new PaperTournament(planFor(format, 5)).play();

  it.each([
    [
      'the champion',
      'single',
      disqualify(1),
      [
        'The title moves from Bot 1 to Bot 2.',
        '2nd place moves from Bot 2 to Bot 3 and Bot 4.',
        'Nobody takes 3rd place any more.',
      ],
    ],
    ['the third', 'round-robin', disqualify(3), ['3rd place moves from Bot 3 to Bot 4.']],
    ['the last', 'round-robin', disqualify(5), []],
    [
      'the champion from the start',
      'single',
      disqualify(1, true),
      [
        'The title is taken from Bot 1. There is no champion and no podium until the remaining matches are played.',
      ],
    ],
  ])('says what disqualifying %s does to the podium', (_, format, request, changes) => {
    expect(changesBy(finished(format), request)).toEqual(changes);
  });

  it('says who takes the title when a walkover ends the tournament', () => {
    const paper = new PaperTournament(planFor('single', 2));
    expect(changesBy(paper, disqualify(1))).toEqual(['The title goes to Bot 2.']);
  });
});
