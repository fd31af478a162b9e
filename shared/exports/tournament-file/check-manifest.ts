import { valueFor } from '../../collections';
import { mapFormatOf } from '../../games/game-tools';
import { parseSeed } from '../../games/seeds';
import { parseSettings } from '../../games/settings';
import { about, InputError } from '../../input-error';
import { readPlayableMap } from '../../maps/map-format';
import { objectionToWords } from '../../records/version-labels';
import { Bracket } from '../../tournament/bracket';
import { objectionToKeptMaps } from '../../tournament/edits/layout-edits';
import { formats } from '../../tournament/formats/registry';
import type { LogEntry } from '../../tournament/log';
import { newestDrawVersion, type Plan } from '../../tournament/plan';
import { standingsOf } from '../../tournament/standings';
import { quoted } from '../../words';
import { damaged, type Manifest, tooNew, unknownHere } from './manifest';
import { idsIn, packHashesIn } from './remap-ids';

/** Refuses a manifest whose parts do not fit together, or whose bracket cannot be derived. */
export function checkManifest(manifest: Manifest): void {
  const { plan, log, rulesVersion } = manifest;
  if (!formats.some(({ id }) => id === plan.format)) throw unknownHere('format', plan.format);
  if (rulesVersion > plan.game.rulesVersion) throw tooNew();
  if ((plan.drawVersion ?? 1) > newestDrawVersion) throw tooNew();
  try {
    checkTerms(manifest);
    checkReferences(manifest);
    checkLabels(manifest);
    checkLog(log);
    checkDraw(plan);
    checkBracket(manifest);
  } catch (error) {
    // The engine trusts its input, so whatever it throws here is the file's fault.
    throw damaged(error instanceof InputError ? error.message : 'its log does not fit its plan');
  }
}

function insist(holds: boolean, fault: string): void {
  if (!holds) throw new InputError(fault);
}

function insistDistinct<Item>(
  what: string,
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): void {
  insist(new Set(items.map(keyOf)).size === items.length, `it lists ${what} twice`);
}

function areSame(first: readonly number[], second: readonly number[]): boolean {
  const sorted = (ids: readonly number[]) => ids.toSorted((a, b) => a - b).join();
  return sorted(first) === sorted(second);
}

function checkTerms({ plan, maps }: Manifest): void {
  const { game } = plan;
  parseSeed(game.seeds, plan.seed);
  parseSettings(game.settings, plan.settings);
  insist(plan.maps.length > 0 === (game.maps !== null), `its maps do not suit ${game.name}`);
  for (const { name, text } of maps) {
    try {
      const isCanonical = readPlayableMap(mapFormatOf(game), text).text === text;
      insist(isCanonical, 'it is not as Ringside saves a map');
    } catch (error) {
      throw about(`the map ${quoted(name)}`, error);
    }
  }
}

function checkReferences(manifest: Manifest): void {
  const { plan, entries, maps, matches } = manifest;
  const idsOf = (items: readonly { id: number }[]) => items.map(({ id }) => id);
  const used = idsIn(manifest);
  const versions = idsOf(entries.flatMap((entry) => entry.versions));
  const mapIds = maps.map(({ versionId }) => versionId);
  const pool = new Set(plan.maps.map(({ versionId }) => versionId));
  insist(areSame([...used.entry], idsOf(entries)), 'its entries are not those that play');
  insist(areSame([...used.version], versions), 'its bot versions are not those that play');
  insist(areSame([...used.match], idsOf(matches)), 'its matches are not those in its log');
  insist(areSame([...used.map], mapIds), 'its maps are not those that are played on');
  const hashes = manifest.packs.map(({ hash }) => hash);
  insist(
    hashes.join() === packHashesIn(manifest).join(),
    'its packs are not those that are played',
  );
  insist(used.map.size === pool.size, 'a match is on a map from outside the pool');
  for (const { versionIds, mapVersionId } of matches) {
    const hasMap = mapVersionId === null ? pool.size === 0 : pool.has(mapVersionId);
    const hasBots = versionIds.every((id) => used.version.has(id));
    insist(hasMap && hasBots, 'a match has lost its map or a bot');
  }
}

function checkLabels({ entries }: Manifest): void {
  for (const { versions } of entries) {
    const all = versions.map(({ label = '', note = '' }, at) => ({ number: at + 1, label, note }));
    const isSound = all.every((words, at) => !objectionToWords(words, all.slice(0, at)));
    insist(isSound, 'a version’s label or note is wrong');
  }
}

function checkLog(log: readonly LogEntry[]): void {
  const results = log.filter((entry) => entry.type === 'result');
  insistDistinct('a match', results, ({ matchId }) => matchId);
  insistDistinct('a result', results, ({ tie, lineUp, key }) => [tie, lineUp, key].join(' '));
  const edits = log.filter((entry) => entry.type === 'edit');
  insist(
    edits.every(({ id }, index) => id === index + 1),
    'its changes are out of order',
  );
}

function checkDraw(plan: Plan): void {
  const { entrants, rounds, ties, tables, maps } = plan;
  const known = new Set(entrants.map(({ id }) => id));
  insistDistinct('an entrant', entrants, ({ id }) => id);
  insistDistinct('an entry', entrants, ({ entryId }) => entryId);
  insistDistinct('a round', rounds, ({ id }) => id);
  insistDistinct('a tie', ties, ({ id }) => id);
  const slots = ties.flatMap((tie) => tie.slots);
  const drawn = [
    ...slots.flatMap((slot) => (slot.kind === 'entrant' ? [slot.entrant] : [])),
    ...tables.flatMap((table) => table.entrants),
  ];
  insist(
    drawn.every((id) => known.has(id)),
    'its draw names someone who is not entered',
  );
  insist(
    rounds.flatMap((round) => round.maps ?? []).every((position) => position < maps.length),
    'a round is on a map from outside the pool',
  );
  insist(objectionToKeptMaps(plan) === null, 'a round has no map to play on');
}

function checkBracket({ plan, log, entries }: Manifest): void {
  const bracket = new Bracket(plan, log);
  checkDraw(bracket.plan);
  const versionsOf = new Map(entries.map(({ id, versions }) => [id, versions]));
  for (const { name, entryId, versionId } of bracket.plan.entrants) {
    const isOwn = valueFor(versionsOf, entryId).some(({ id }) => id === versionId);
    insist(isOwn, `${quoted(name)} plays with another entry’s bot`);
  }
  for (const { tie, players, forfeits, matches, places } of bracket.ties) {
    const playing = players.map(({ entrant }) => entrant);
    const placed = places?.map(({ entrant }) => entrant);
    const isSeated = matches.every(
      ({ fixture: { seats }, played }) =>
        areSame(seats, playing) && (!played || played.result.players.length === seats.length),
    );
    const isPlaced = !placed || areSame(placed, [...playing, ...forfeits]);
    insist(isSeated && isPlaced, `the results of ${quoted(tie.name)} do not fit who is in it`);
  }
  for (const { id, name, entrants } of bracket.plan.tables) {
    const ranked = bracket.table(id).rows.map(({ entrant }) => entrant);
    insist(areSame(ranked, entrants), `the table of ${quoted(name)} does not fit who is in it`);
  }
  standingsOf(bracket);
  // What resuming would do first.
  bracket.makeRulings();
  insist(bracket.isFinished || !bracket.dueMatches().next().done, 'it could never be finished');
}
