import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import type { Reply, Rules, Setup } from '@shared/games/rules';
import { parseSettings } from '@shared/games/settings';
import { readPlayableMap } from '@shared/maps/map-format';
import { type RecordedReply, type Replay, replayFormat } from '@shared/replay/replay';

/** The text of each built-in map, or a lone null for a game that has none. */
export function mapsOf(game: Game): (string | null)[] {
  if (!game.maps) return [null];
  const folder = join(import.meta.dirname, '../../resources/games', game.id, 'maps');
  return readdirSync(folder).map(
    (file) => readPlayableMap(mapFormatOf(game), readFileSync(join(folder, file), 'utf8')).text,
  );
}

/** Every seat taken, on the first map. */
export function fullSetup(game: Game, settings = {}): Setup {
  return {
    seats: game.seats.max,
    map: mapsOf(game)[0],
    seed: '1',
    settings: parseSettings(game.settings, settings),
  };
}

/** Plays a match by the rules alone, with no processes. `states` has one for each frame. */
export function recordMatch<State>(
  rules: Rules<State>,
  setup: Setup,
  replyOf: (state: State, seat: number, step: number) => Reply & Partial<RecordedReply>,
) {
  const steps: RecordedReply[][] = [];
  let state = rules.start(setup);
  const states = [state];
  while (rules.waitingOn(state).length > 0) {
    const replies = rules
      .waitingOn(state)
      .map((seat) => ({ ms: 0, ...replyOf(state, seat, steps.length), seat }) as RecordedReply);
    steps.push(replies);
    state = rules.advance(state, replies).state;
    states.push(state);
  }
  return { replay: replayOf(rules, setup, steps, state), states };
}

export function replayOf<State>(
  rules: Rules<State>,
  { map, seed, settings }: Setup,
  steps: RecordedReply[][],
  end: State,
): Replay {
  const { game } = rules;
  const players = rules
    .standings(end)
    .map((standing, seat) => ({ ...standing, name: `Bot ${seat + 1}`, status: 'ok' as const }));
  return {
    format: replayFormat.name,
    formatVersion: replayFormat.version,
    game: game.id,
    rulesVersion: game.rulesVersion,
    seed,
    settings,
    map: map === null ? null : { name: 'Map', text: map },
    timeLimitMs: null,
    bots: players.map(({ name }) => ({ name, author: '', language: 'javascript', hash: '' })),
    steps,
    result: { game: game.id, seed, turns: rules.turns(end), players },
  };
}
