import { itemAt } from '../../collections';
import type { Reply, SeatStanding, Setup, Step } from '../rules';
import { numberSetting } from '../settings';
import { baseOf, clamped, isOnMap, isWithin, mirrored, zoneRadius } from './geometry';
import { writeInputs } from './inputs';
import { JavaRandom } from './java-random';
import { firstLeagueWith, leagueSetting } from './leagues';
import { moveMonsters, prepareMonster } from './monsters';
import { elimination, kill } from './narration';
import { readOrders } from './orders';
import { spawnWave } from './spawning';
import { enchant } from './spells';
import {
  fullBaseHealth,
  heroesPerSeat,
  lastTurn,
  noGoals,
  type SpiderAttackState,
  type Turn,
} from './state';
import { blowWinds } from './wind';

export const attackRadius = 800;
const damage = 2;
const heroStarts = [
  { x: 1131, y: 1131 },
  { x: 1414, y: 849 },
  { x: 849, y: 1414 },
];

export function start({ seed, settings }: Setup): SpiderAttackState {
  const heroes = [...heroStarts, ...heroStarts.map(mirrored)].map((position, id) => {
    const owner = Math.floor(id / heroesPerSeat);
    return { id, owner, position, shield: 0, goals: noGoals, message: '' };
  });
  const newPlayer = () => ({ health: fullBaseHealth, mana: 0, wildMana: 0, isEliminated: false });
  return finish({
    league: numberSetting(settings, leagueSetting),
    number: 0,
    players: [newPlayer(), newPlayer()],
    heroes,
    monsters: [],
    nextId: heroes.length,
    random: JavaRandom.seeded(seed),
    deeds: [],
    events: [],
  });
}

export function advance(
  state: SpiderAttackState,
  replies: readonly Reply[],
): Step<SpiderAttackState> {
  const turn = begin(state);
  const orders = readOrders(turn, replies);
  enchant(turn, orders, 'CONTROL');
  enchant(turn, orders, 'SHIELD');
  for (const { hero, command } of orders) {
    if (command.kind === 'MOVE') hero.position = clamped(command.goal);
  }
  const earnings = attack(turn);
  blowWinds(turn, orders);
  moveMonsters(turn);
  for (const hero of turn.heroes) if (hero.shield > 0) hero.shield--;
  for (const monster of turn.monsters) if (monster.shield > 0) monster.shield--;
  spawnWave(turn);

  for (const [seat, player] of turn.players.entries()) {
    player.mana += itemAt(earnings, seat);
    if (player.health > 0 || player.isEliminated) continue;
    player.isEliminated = true;
    turn.events.push(elimination(seat, 'as the base falls'));
  }
  return { state: finish(turn), events: turn.events };
}

function begin(state: SpiderAttackState): Turn {
  return {
    league: state.league,
    number: state.turn + 1,
    players: state.players.map((player) => ({ ...player })),
    heroes: state.heroes.map((hero) => ({ ...hero, message: '' })),
    monsters: state.monsters.map((monster) => ({ ...monster })),
    nextId: state.nextId,
    random: new JavaRandom(state.random),
    deeds: [],
    events: [],
  };
}

/** Returns the mana that each seat earned, which it cannot spend before the next turn. */
function attack(turn: Turn): number[] {
  const earnings = [0, 0];
  for (const hero of turn.heroes) {
    const { position, owner } = hero;
    for (const monster of turn.monsters) {
      if (!isWithin(position, monster.position, attackRadius) || !isOnMap(monster.position))
        continue;
      monster.health -= damage;
      earnings[owner] = itemAt(earnings, owner) + damage;
      if (!isWithin(position, baseOf(owner), zoneRadius))
        itemAt(turn.players, owner).wildMana += damage;
      turn.deeds.push({ kind: 'ATTACK', source: hero.id, target: monster.id });
      if (monster.health > 0 || monster.fate) continue;
      monster.fate = 'killed';
      turn.events.push(kill(hero, monster));
    }
  }
  return earnings;
}

/** Prepares the next turn as well, so that a prompt has nothing left to change. */
function finish(turn: Turn): SpiderAttackState {
  const { league, number, players, heroes, nextId, deeds } = turn;
  const monsters = turn.monsters.filter(({ fate }) => !fate);
  const removed = turn.monsters.filter(({ fate }) => fate);
  for (const monster of monsters) prepareMonster(monster);
  const isOver = number === lastTurn || players.some(({ isEliminated }) => isEliminated);
  const inputs = isOver ? [] : writeInputs(turn);
  const random = turn.random.state;
  return {
    league,
    turn: number,
    players,
    heroes,
    monsters,
    nextId,
    random,
    inputs,
    deeds,
    removed,
  };
}

export function standings(state: SpiderAttackState): SeatStanding[] {
  return state.players.map(({ health, mana, wildMana }, seat) => {
    const score = scoreOf(state, seat);
    const rank = score < scoreOf(state, 1 - seat) ? 2 : 1;
    return { rank, score, stats: { baseHealth: health, mana, wildMana } };
  });
}

function scoreOf({ players, league }: SpiderAttackState, seat: number): number {
  const own = itemAt(players, seat);
  const other = itemAt(players, 1 - seat);
  if (own.isEliminated !== other.isEliminated) return own.isEliminated ? 0 : 1;
  return own.health !== other.health || league < firstLeagueWith.wildMana
    ? own.health
    : own.wildMana;
}
