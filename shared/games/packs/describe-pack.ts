import { limits } from '../../limits';
import type { MapPalette } from '../../maps/palette';
import type { Game, Pack, PackTile } from '../game';
import { signed64BitSeeds } from '../seeds';
import { fieldName, type Manifest, rangeOf } from './manifest';

const standardTimeLimitMs = 1000;
const trialFrames = 20;
/** More than any of CodinGame's contests has had. */
const mostLeagues = 20;

/** What a description needs of the pack's other files. */
interface Contents extends Pick<Pack, 'hash' | 'dialect' | 'pictures'> {
  readonly hasMaps: boolean;
}

/** A pack's `game.json` as the description that every feature works from. */
export function describePack(manifest: Manifest, contents: Contents): Game {
  const { hash, dialect, pictures, hasMaps } = contents;
  const { id, name, seats, briefing, cover } = manifest;
  const tiles = tilesOf(manifest);
  const isCodinGame = dialect === 'codingame';
  const settings = [...(manifest.settings ?? [])];
  if (isCodinGame && !settings.some(({ key }) => key === 'league')) settings.push(leagueSetting());
  return {
    id,
    name,
    summary: manifest.summary ?? '',
    ...(briefing && { briefing }),
    rulesVersion: 1,
    seats,
    protocol: {
      kind: 'kept-alive',
      timeLimitMs: manifest.timeLimitMs ?? standardTimeLimitMs,
      linesPerReply: 1,
      loneCarriageReturnEndsLine: isCodinGame,
      // A longer reply is then a timeout. A referee counts on getting the lines that it asked for.
      maxReplyBytes: limits.replyBytes,
    },
    seeds: isCodinGame ? signed64BitSeeds : { min: '0', max: String(2 ** 31 - 1) },
    settings: settings.map((setting) => ({
      kind: 'number',
      key: setting.key,
      label: setting.label || setting.key,
      help: setting.help ?? '',
      standard: setting.default,
      ...rangeOf(setting),
    })),
    maps: hasMaps ? paletteOf(tiles) : null,
    vocabulary: {
      turn: 'turn',
      score: 'Score',
      stats: {},
      ranking: 'The game’s referee ranks the bots.',
      ...withoutNulls(manifest.vocabulary ?? {}),
    },
    trial: { maxSteps: trialFrames },
    pack: { hash, dialect, tiles, pictures, ...(cover && { cover }) },
  };
}

/** For a CodinGame referee. Where its highest league is not known, the default is the engine's. */
export function leagueSetting(highest?: number) {
  return {
    key: 'league',
    label: 'League',
    help: 'Higher leagues add rules.',
    default: highest ?? 1,
    min: 1,
    max: highest ?? mostLeagues,
  };
}

/** What keeps these tiles from making maps, each with its field. */
export function objectionsToMapTiles(manifest: Manifest): string[] {
  const tiles = Object.entries(tilesOf(manifest));
  const objections: string[] = [];
  const blanks = tiles.filter(([, { blank }]) => blank).length;
  if (blanks !== 1)
    objections.push(`tiles: Exactly one tile must have "blank": true, not ${blanks}.`);
  for (const [character] of tiles.filter(([key]) => key.length > 1)) {
    const field = fieldName(['tiles', character]);
    objections.push(`${field}: A map cannot hold an emoji. Use a letter, and give it an "image".`);
  }
  const starts = new Set(tiles.flatMap(([, { start }]) => start ?? []));
  const missing = [...starts].find((seat) => seat > 0 && !starts.has(seat - 1));
  if (missing !== undefined) {
    objections.push(
      `tiles: A tile has "start": ${missing}, but none has "start": ${missing - 1}. ` +
        'Seats are counted from 0.',
    );
  }
  return objections;
}

function tilesOf({ tiles }: Manifest): Record<string, PackTile> {
  return Object.fromEntries(
    Object.entries(tiles ?? {}).map(([character, tile]) => [
      character,
      { ...withoutNulls(tile), name: tile.name || `Tile ${character}` },
    ]),
  );
}

function paletteOf(byCharacter: Pack['tiles']): MapPalette {
  const tiles = Object.entries(byCharacter).map(([character, tile]) => ({ character, ...tile }));
  // An object lists digits before its other keys, so the starts are put last again.
  const ordered = tiles.toSorted((one, other) => (one.start ?? -1) - (other.start ?? -1));
  const starts = ordered
    .filter(({ start }, index) => start !== undefined && start !== ordered[index - 1]?.start)
    .map(({ character }) => character)
    .join('');
  return {
    tiles: ordered.map(({ character, name }) => ({ character, name })),
    ground: tiles.find(({ blank }) => blank)?.character ?? '',
    seatTiles: starts === '' ? [] : [starts],
    singleTiles: starts,
    border: null,
    sides: { min: 1, max: 200, standard: 15 },
  };
}

function withoutNulls<Fields extends object>(fields: Fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given) as { [Key in keyof Fields]?: NonNullable<Fields[Key]> };
}
