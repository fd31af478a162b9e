import { readFileSync } from 'node:fs';
import { firstNonBlankLine } from '@shared/games/framing';
import { scriptbotRules } from '@shared/games/scriptbot';
import { scriptbotMaps } from '@shared/games/scriptbot/map-format';
import { parseSettings } from '@shared/games/settings';
import { readPlayableMap } from '@shared/maps/map-format';
import { describe, expect, it } from 'vitest';
import {
  conformancePath,
  describeWithConformance,
  fixtureTraces,
  readTraces,
} from '../support/conformance';

/** Feeds a recorded match's outputs to the rules, and writes down what they do in the same form. */
function playAgain(trace) {
  let state = scriptbotRules.start({
    seats: trace.result.length,
    map: readPlayableMap(scriptbotMaps, trace.map).text,
    seed: '0',
    settings: parseSettings(scriptbotRules.game.settings, {
      order: trace.order,
      rounds: trace.rounds,
    }),
  });
  const calls = trace.calls.map(({ out }) => {
    const [seat] = scriptbotRules.waitingOn(state);
    if (seat === undefined) return 'the match is over';
    const { args, files } = scriptbotRules.prompt(state, seat);
    state = scriptbotRules.advance(state, [
      { kind: 'lines', lines: [firstNonBlankLine(out)] },
    ]).state;
    return { bot: String(seat + 1), ep: Number(args![0]), ...files, out };
  });
  const result = scriptbotRules.standings(state).map(({ rank, stats }) => ({ rank, ...stats }));
  return {
    calls,
    waitingOn: scriptbotRules.waitingOn(state),
    turns: scriptbotRules.turns(state),
    result,
  };
}

function agreesCallByCall(traces) {
  it.each(traces.map((trace, index) => [index + 1, trace]))('match %i agrees', (_, trace) => {
    const { calls, ...ending } = playAgain(trace);
    for (const [index, call] of calls.entries()) {
      expect(call, `call ${index + 1}`).toEqual(trace.calls[index]);
    }
    expect(ending).toEqual({ waitingOn: [], turns: trace.turns, result: trace.result });
  });
}

describe('the recorded Scriptbot matches kept as fixtures', () => {
  agreesCallByCall(fixtureTraces('scriptbot'));
});

describeWithConformance('every recorded Scriptbot match', () => {
  const traces = readTraces('scriptbot/traces.jsonl.gz');

  it('is there', () => expect(traces).toHaveLength(150));
  agreesCallByCall(traces);
});

describeWithConformance("the contest's maps", () => {
  it.each(['map1.txt', 'map2.txt', 'map3.txt'])('%s is built in unchanged', (name) => {
    const builtIn = new URL(`../../resources/games/scriptbot/maps/${name}`, import.meta.url);
    const original = conformancePath('scriptbot', 'maps', name);
    expect(readFileSync(builtIn, 'utf8')).toBe(readFileSync(original, 'utf8'));
  });
});
