import { addPack } from '@main/features/games/add-pack';
import { packFromFiles } from '@main/features/games/pack-from-files';
import { readPack } from '@main/features/games/read-pack';
import type { Services } from '@main/services';
import { scratchFolder } from './scratch';

type Files = Record<string, string | Uint8Array>;

export const tallyManifest = {
  id: 'tally',
  name: 'Tally',
  summary: 'Say the highest number.',
  seats: { min: 1, max: 8 },
  referee: 'referee.js',
  settings: [{ key: 'turns', label: 'Turns', default: 3, min: 1, max: 20_000 }],
};

/** Each turn every seat says a number, which is added to its score. */
const tallyReferee = `
let scores, turn = 0, turns, map;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.replies) {
    turn++;
    for (const { seat, lines } of message.replies) scores[seat] += Number(lines?.[0]) || 0;
  } else {
    scores = Array(message.seats).fill(0);
    turns = message.settings.turns;
    map = message.map;
  }
  const things = scores.map((score, seat) => ({ id: seat, seat, x: score % 5, y: seat % 3 }));
  const view = map ? { rows: map.trimEnd().split('\\n'), things } : { size: [5, 3], things };
  const next = turn < turns
    ? { ask: scores.map((_, seat) => ({ seat, input: turn + '\\n' })) }
    : { ranks: scores.map((own) => 1 + scores.filter((other) => other > own).length) };
  console.log(JSON.stringify({ turn, scores, stats: scores.map((said) => ({ said })), view, ...next }));
});
`;

/** A bot for Tally. */
export function botSaying(number: number): string {
  return `require('node:readline').createInterface({ input: process.stdin }).on('line', () => console.log(${number}));\n`;
}

export const tallyHouse = { 'house/high.js': botSaying(2), 'house/low.js': botSaying(1) };

/** For `packFiles`, with files in `maps/`. */
export const tallyTiles = {
  '.': { name: 'Floor', blank: true },
  '#': { name: 'Wall', solid: true },
  $: { name: 'Coin', color: '#e8b931' },
  1: { name: 'Start 1', start: 0 },
  2: { name: 'Start 2', start: 1 },
};
export const tallyMap = '#####\n#1$2#\n#####\n';

/** The files of Tally, a pack with no house bots. Fields and files are added to its own. */
export function packFiles(fields: object = {}, files: Files = {}): Files {
  return {
    'game.json': JSON.stringify({ ...tallyManifest, ...fields }, null, 2),
    'referee.js': tallyReferee,
    ...files,
  };
}

/** As `packFiles`, in a folder that lasts one test. */
export function writePack(fields: object = {}, files: Files = {}): string {
  return scratchFolder(packFiles(fields, files));
}

/** As `packFiles`, added to the library. */
export async function addTestPack(services: Services, fields: object = {}, files: Files = {}) {
  return addPack(services, await readPack(writePack(fields, files))).game;
}

const bareFiles = {
  'game.json': '{"id": "bid", "name": "Bid", "seats": {"min": 3, "max": 6}, "referee": "bid.js"}',
  'bid.js': `
let seats;
const bids = [];
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  seats ??= message.seats;
  const events = (message.replies ?? []).map(({ seat, lines }) => {
    bids.push(Number(lines?.[0]) || 0);
    return { seat, text: '{' + seat + '} bids ' + bids[seat], weight: 'notable' };
  });
  const next = bids.length < seats
    ? { ask: [{ seat: bids.length, input: bids.join(' ') + '\\n' }] }
    : { ranks: bids.map((own) => 1 + bids.filter((other) => other > own).length) };
  console.log(JSON.stringify({ events, ...next }));
});`,
};

/** Only what is required: no turns, scores or view. Three to six seats say a number each, in turn. */
export const barePack = packFromFiles(
  Object.entries(bareFiles).map(([path, text]) => ({ path, content: Buffer.from(text) })),
);
