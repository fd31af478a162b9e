import { forecastOf } from '@shared/games/spider-attack/forecast';
import { baseOf, mapHeight, mapWidth, zoneRadius } from '@shared/games/spider-attack/geometry';
import { firstLeagueWith } from '@shared/games/spider-attack/leagues';
import { attackRadius } from '@shared/games/spider-attack/rules';
import { baseSight, heroSight, sees } from '@shared/games/spider-attack/sight';
import { spellRange } from '@shared/games/spider-attack/spells';
import {
  type Entity,
  type Hero,
  type Monster,
  monsterSpeed,
  type Player,
  type SpiderAttackState,
  windRadius,
} from '@shared/games/spider-attack/state';
import type { Range, Sight, Study, Unit } from '../study';
import { subjects } from './subjects';

const bodyRadius = 450;
/** Enough to cover a hero that is drawn beside its target. */
const heroRadius = 700;

export const study: Study<SpiderAttackState> = {
  cellSize: 400,
  marks: { kill: 'kill', wind: 'spell', shield: 'spell', control: 'spell' },
  units: ({ heroes, monsters, removed, players, league }) => [
    ...heroes.map((hero) => heroUnit(hero, league)),
    ...monsters.map(monsterUnit),
    // The turn that ends a monster still shows it, and the play-by-play names it.
    ...removed.filter(({ fate }) => fate !== 'strayed').map(monsterUnit),
    ...players.map((player, seat) => baseUnit(player, seat, league)),
  ],
  subjects,
  sightOf,
};

function sightOf(state: SpiderAttackState, seat: number): Sight<SpiderAttackState> {
  const isSeen = (entity: Entity) => sees(state, seat, entity);
  const heroes = state.heroes.filter(isSeen).map((hero) => ({ ...hero, message: '' }));
  const own = heroes.filter(({ owner }) => owner === seat);
  const clearings = [
    { ...baseOf(seat), radius: baseSight },
    ...own.map(({ position }) => ({ ...position, radius: heroSight })),
  ];
  const area = { x: 0, y: 0, width: mapWidth, height: mapHeight };
  return {
    state: { ...state, heroes, monsters: state.monsters.filter(isSeen), deeds: [], removed: [] },
    fog: state.league >= firstLeagueWith.fog ? { area, clearings } : null,
  };
}

function heroUnit(hero: Hero, league: number): Unit {
  const reach = league >= firstLeagueWith.SHIELD ? 'Sight, SHIELD, CONTROL' : 'Sight';
  const spells: Range[] = [
    { label: 'WIND', radius: windRadius },
    // Heroes see exactly as far as they cast.
    { label: reach, radius: spellRange },
  ];
  return {
    ...bodyOf(hero, 'Hero', {}),
    radius: heroRadius,
    ranges: () => [
      { label: 'Attack', radius: attackRadius },
      ...(league >= firstLeagueWith.WIND ? spells : []),
    ],
  };
}

function monsterUnit(monster: Monster): Unit {
  const { health, fullHealth, velocity } = monster;
  const { threatens } = forecastOf(monster);
  return {
    ...bodyOf(monster, 'Monster', {
      Health: `${Math.max(0, health)} of ${fullHealth}`,
      Velocity: `${Math.trunc(velocity.x)}, ${Math.trunc(velocity.y)}`,
      Threatens: threatens === null ? 'nobody' : `base ${threatens + 1}`,
    }),
    ranges: () => [
      { label: 'Can be hit within', radius: attackRadius },
      { label: 'Step', radius: monsterSpeed },
    ],
  };
}

function bodyOf(entity: Entity, kind: string, facts: Unit['facts']): Omit<Unit, 'ranges'> {
  const { id, position, owner, shield, goals } = entity;
  return {
    ...position,
    radius: bodyRadius,
    title: `${kind} ${id}`,
    seat: owner,
    facts: {
      Position: `${position.x}, ${position.y}`,
      ...facts,
      Shield: shield,
      Controlled: goals.length > 0 ? 'yes' : 'no',
    },
  };
}

function baseUnit({ health, mana, wildMana }: Player, seat: number, league: number): Unit {
  return {
    ...baseOf(seat),
    radius: bodyRadius,
    title: `Base ${seat + 1}`,
    seat,
    facts: { Health: health, Mana: mana, 'Wild mana': wildMana },
    ranges: () => [
      { label: 'Attracts monsters', radius: zoneRadius },
      ...(league >= firstLeagueWith.fog ? [{ label: 'Sight', radius: baseSight }] : []),
    ],
  };
}
