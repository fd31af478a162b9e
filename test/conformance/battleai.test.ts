import { readFileSync } from 'node:fs';
import { battleaiRules } from '@shared/games/battleai';
import { describe, expect, it } from 'vitest';
import { readMapFile } from '@main/features/maps/map-files';
import { opening, playTurn } from '../support/battleai';
import {
  conformancePath,
  describeWithConformance,
  fixtureTraces,
  readTraces,
} from '../support/conformance';

function agreesTurnByTurn(traces) {
  it.each(traces.map((trace, index) => [index + 1, trace]))('match %i agrees', (_, trace) => {
    let state = opening(trace.map.join('\n'));
    for (const [index, { moves, ...expected }] of trace.turns.entries()) {
      expect(battleaiRules.waitingOn(state), `before turn ${index + 1}`).toEqual([0, 1]);
      state = playTurn(state, moves).state;
      expect(state, `turn ${index + 1}`).toMatchObject(expected);
    }
    const standings = battleaiRules.standings(state);
    expect(battleaiRules.waitingOn(state)).toEqual([]);
    expect({
      points: standings.map(({ score }) => score),
      bases: standings.map(({ stats }) => stats.bases),
      turns: battleaiRules.turns(state),
    }).toEqual(trace.result);
  });
}

describe('the recorded BattleAI matches kept as fixtures', () => {
  agreesTurnByTurn(fixtureTraces('battleai'));
});

describeWithConformance('every recorded BattleAI match', () => {
  const traces = readTraces('battleai.jsonl.gz');

  it('is there', () => expect(traces).toHaveLength(300));
  agreesTurnByTurn(traces);
});

describeWithConformance("the course's maps", () => {
  it.each(['less_wall', 'all_mid', 'column', 'corner_to_corner'])('%s opens', async (name) => {
    const path = conformancePath('battleai-maps', `${name}.txt`);
    const text = `${readFileSync(path, 'utf8')}\n`;
    expect(await readMapFile(battleaiRules.game, path)).toEqual({ name, text, warnings: [] });
  });
});
