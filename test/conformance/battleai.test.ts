import { readFileSync } from 'node:fs';
import { battleai } from '@shared/games/battleai';
import { battleMaps } from '@shared/games/battleai/map-format';
import { readPlayableMap } from '@shared/maps/map-format';
import { describe, expect, it } from 'vitest';
import { opening, playTurn } from '../support/battleai';
import { conformancePath, describeWithConformance, readTraces } from '../support/conformance';

function agreesTurnByTurn(traces) {
  it.each(traces.map((trace, index) => [index + 1, trace]))('match %i agrees', (_, trace) => {
    let state = opening(trace.map.join('\n'));
    for (const [index, { moves, ...expected }] of trace.turns.entries()) {
      expect(battleai.waitingOn(state), `before turn ${index + 1}`).toEqual([0, 1]);
      state = playTurn(state, moves).state;
      expect(state, `turn ${index + 1}`).toMatchObject(expected);
    }
    const standings = battleai.standings(state);
    expect(battleai.waitingOn(state)).toEqual([]);
    expect({
      points: standings.map(({ score }) => score),
      bases: standings.map(({ stats }) => stats.bases),
      turns: battleai.turns(state),
    }).toEqual(trace.result);
  });
}

describe('the recorded BattleAI matches kept as fixtures', () => {
  const text = readFileSync(new URL('../fixtures/battleai/traces.jsonl', import.meta.url), 'utf8');
  agreesTurnByTurn(JSON.parse(`[${text.trimEnd().replaceAll('\n', ',')}]`));
});

describeWithConformance('every recorded BattleAI match', () => {
  const traces = readTraces('battleai.jsonl.gz');

  it('is there', () => expect(traces).toHaveLength(300));
  agreesTurnByTurn(traces);
});

describeWithConformance("the course's maps", () => {
  it.each(['less_wall', 'all_mid', 'column', 'corner_to_corner'])('%s opens', (name) => {
    const text = readFileSync(conformancePath('battleai-maps', `${name}.txt`), 'utf8');
    expect(readPlayableMap(battleMaps, text)).toEqual({ text: `${text}\n`, warnings: [] });
  });
});
