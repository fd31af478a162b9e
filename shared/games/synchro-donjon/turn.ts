import { itemAt } from '../../collections';
import type { Dice } from './dice';
import { type Action, damagePerWound, type Dungeon, type Incident, type Turn } from './state';
import {
  columns,
  firstExit,
  firstHazard,
  floor,
  gone,
  hazardOf,
  heroNames,
  neighbourOffsets,
  offsets,
  rows,
} from './tiles';

/** A turn under way. Its tiles are copied only when one changes, which most turns leave be. */
interface Draft {
  tiles: readonly number[];
  readonly heroes: number[];
  readonly incidents: Incident[];
}

const incidentOnEntering = { spikes: 'spiked', monster: 'bitten', trap: 'sprung' } as const;

export function playTurn(before: Dungeon, action: Action, dice: Dice): Turn {
  const draft: Draft = { tiles: before.tiles, heroes: before.heroes.slice(), incidents: [] };
  for (let hero = 0; hero < heroNames.length; hero++) {
    const cell = itemAt(before.heroes, hero);
    if (cell === gone) continue;
    if (action === 'attack') attack(draft, hero, cell);
    else enter(draft, hero, action === 'wait' ? cell : cell + offsets[action]);
  }
  const { heroes, incidents } = draft;
  let { damage } = before;
  if (incidents.length > 0) {
    for (const incident of incidents.slice()) {
      if (incident.kind === 'sprung') resolveTrap(draft, incident, dice);
    }
    damage += damagePerWound * incidents.filter(isWound).length;
  }
  const { index, turns } = before;
  return {
    action,
    incidents,
    dungeon: { index, tiles: draft.tiles, heroes, turns: turns + 1, damage },
  };
}

export function isWound({ kind }: Incident): boolean {
  return kind === 'spiked' || kind === 'bitten' || kind === 'blast';
}

function enter(draft: Draft, hero: number, cell: number): void {
  const tile = itemAt(draft.tiles, cell);
  if (tile === firstExit + hero) {
    draft.heroes[hero] = gone;
    draft.incidents.push({ kind: 'exit', hero, cell });
    return;
  }
  const hazard = hazardOf(tile);
  if (tile === floor || hazard) draft.heroes[hero] = cell;
  if (!hazard || hazard.color === hero) return;
  draft.incidents.push({ kind: incidentOnEntering[hazard.kind], hero, cell });
  if (hazard.kind !== 'spikes') draft.tiles = draft.tiles.with(cell, floor);
}

function attack(draft: Draft, hero: number, from: number): void {
  for (const offset of neighbourOffsets) {
    const cell = from + offset;
    const hazard = hazardOf(itemAt(draft.tiles, cell));
    const isMonster = hazard?.kind === 'monster';
    if (isMonster || (hazard?.kind === 'trap' && hazard.color !== hero)) {
      draft.incidents.push({ kind: isMonster ? 'slain' : 'sprung', hero, cell });
      draft.tiles = draft.tiles.with(cell, floor);
    }
  }
}

function resolveTrap(draft: Draft, trap: { hero: number; cell: number }, dice: Dice): void {
  const effect = dice.draw(3);
  if (effect === 0) draft.incidents.push({ ...trap, kind: 'blast' });
  // The column comes first here, although digging draws the row first.
  const x = 1 + dice.draw(columns - 2);
  const cell = x + columns * (1 + dice.draw(rows - 2));
  if (draft.tiles[cell] !== floor || draft.heroes.includes(cell)) return;
  const tile = firstHazard[effect === 1 ? 'trap' : 'spikes'] + dice.draw(heroNames.length);
  draft.tiles = draft.tiles.with(cell, tile);
  draft.incidents.push({ kind: 'appeared', cell, tile });
}
