import { spiderAttackRules } from '@shared/games/spider-attack';
import { winningSeat } from '@shared/records/result';
import { describe, expect, it } from 'vitest';
import { describeWithConformance, fixtureTraces, readTraces } from '../support/conformance';

function agreesTurnByTurn(traces) {
  it.each(traces.map((trace, index) => [index + 1, trace]))('match %i agrees', (_, trace) => {
    const { seed, league, init, turns } = trace;
    let state = spiderAttackRules.start({ seats: 2, map: null, seed, settings: { league } });
    for (const [index, turn] of turns.entries()) {
      const sent = spiderAttackRules
        .waitingOn(state)
        .map((seat) => spiderAttackRules.prompt(state, seat).stdin);
      const recorded = turn.in.map((lines, seat) =>
        [...(index ? [] : init[seat]), ...lines, ''].join('\n'),
      );
      expect(sent, `turn ${index + 1}`).toEqual(recorded);
      expect(spiderAttackRules.turns(state)).toBe(index + 1);
      state = spiderAttackRules.advance(
        state,
        turn.out.map((lines) => ({ kind: 'lines', lines })),
      ).state;
    }

    const standings = spiderAttackRules.standings(state);
    expect(spiderAttackRules.waitingOn(state)).toEqual([]);
    expect({
      scores: standings.map(({ score }) => score),
      winner: winningSeat(standings),
      turns: spiderAttackRules.turns(state),
    }).toEqual(trace.result);
  });
}

describe('the recorded Spider Attack matches kept as fixtures', () => {
  agreesTurnByTurn(fixtureTraces('spider-attack'));
});

describeWithConformance('every recorded Spider Attack match', () => {
  const traces = readTraces('spider-attack.jsonl.gz');

  it('is there', () => expect(traces).toHaveLength(40));
  agreesTurnByTurn(traces);
});
