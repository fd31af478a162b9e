import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game, Reply, Setup } from '@shared/games/game';
import { parseSettings } from '@shared/games/settings';
import { readPlayableMap } from '@shared/maps/map-format';
import { type RecordedReply, type Replay, replayFormat } from '@shared/replay/replay';

/** The text of each built-in map, or a lone null for a game that has none. */
export function mapsOf({ id, maps }: Game): (string | null)[] {
  if (!maps) return [null];
  const folder = join(import.meta.dirname, '../../resources/games', id, 'maps');
  return readdirSync(folder).map(
    (file) => readPlayableMap(maps, readFileSync(join(folder, file), 'utf8')).text,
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
  game: Game<State>,
  setup: Setup,
  replyOf: (state: State, seat: number, step: number) => Reply & Partial<RecordedReply>,
) {
  const steps: RecordedReply[][] = [];
  let state = game.start(setup);
  const states = [state];
  while (game.waitingOn(state).length > 0) {
    const replies = game
      .waitingOn(state)
      .map((seat) => ({ ms: 0, ...replyOf(state, seat, steps.length), seat }) as RecordedReply);
    steps.push(replies);
    state = game.advance(state, replies).state;
    states.push(state);
  }
  return { replay: replayOf(game, setup, steps, state), states };
}

export function replayOf<State>(
  game: Game<State>,
  { map, seed, settings }: Setup,
  steps: RecordedReply[][],
  end: State,
): Replay {
  const players = game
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
    result: { game: game.id, seed, turns: game.turns(end), players },
  };
}
