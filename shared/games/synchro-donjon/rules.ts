import { itemAt, sum } from '../../collections';
import { invalidReply, missingReply } from '../events';
import type { GameEvent, Reply, SeatStanding, Setup, Step } from '../rules';
import { numberSetting } from '../settings';
import { Dice } from './dice';
import { generateDungeon } from './generation';
import { narrate, narrateBoard, narrateQuitting } from './narration';
import { boardsSetting } from './settings';
import {
  type Action,
  type BoardResult,
  type Dungeon,
  pointsLeft,
  type SynchroState,
  turnCap,
} from './state';
import { gone } from './tiles';
import { playTurn } from './turn';

const actions = new Map<string, Action | 'quit'>([
  ['10', 'up'],
  ['11', 'right'],
  ['12', 'down'],
  ['13', 'left'],
  ['14', 'attack'],
  ['15', 'quit'],
]);

export function start({ seed, settings }: Setup): SynchroState {
  const dice = new Dice(Number(seed) >>> 0);
  const dungeon = generateDungeon(dice, 0);
  return {
    boardCount: numberSetting(settings, boardsSetting),
    randomState: dice.state,
    dungeon,
    results: [],
    turnsBegun: 1,
    lastTurn: null,
    isOver: false,
  };
}

export function advance(state: SynchroState, replies: readonly Reply[]): Step<SynchroState> {
  if (state.isOver) return { state, events: [] };
  const reply = itemAt(replies, 0);
  if (reply.kind !== 'lines') return stop(state, missingReply(0, reply.kind, ', and the run ends'));
  const line = reply.lines[0] ?? '';
  const action = actions.get(line.trim());
  if (action === 'quit') return stop(state, narrateQuitting(state.dungeon.index));
  if (action) return play(state, action);
  const step = play(state, 'wait');
  const slip = invalidReply(0, line, 'an action code from 10 to 15');
  return { state: step.state, events: [slip, ...step.events] };
}

function play(state: SynchroState, action: Action): Step<SynchroState> {
  const dice = new Dice(state.randomState);
  const lastTurn = playTurn(state.dungeon, action, dice);
  const events = lastTurn.incidents.map(narrate);
  const { boardCount } = state;
  let { results } = state;
  let { dungeon } = lastTurn;
  if (isSolved(dungeon) || dungeon.turns === turnCap) {
    const result = resultOf(dungeon);
    events.push(narrateBoard(dungeon.index, result));
    results = [...results, result];
    if (results.length < boardCount) dungeon = generateDungeon(dice, results.length);
  }
  const isOver = results.length === boardCount;
  const turnsBegun = state.turnsBegun + (isOver ? 0 : 1);
  return {
    state: { boardCount, randomState: dice.state, dungeon, results, turnsBegun, lastTurn, isOver },
    events,
  };
}

/** The turn that the bot stopped in had begun, so it counts. */
function stop(state: SynchroState, event: GameEvent): Step<SynchroState> {
  const dungeon = { ...state.dungeon, turns: state.dungeon.turns + 1 };
  const results = [...state.results, resultOf(dungeon)];
  return { state: { ...state, dungeon, results, lastTurn: null, isOver: true }, events: [event] };
}

function isSolved({ heroes }: Dungeon): boolean {
  return heroes.every((cell) => cell === gone);
}

function resultOf(dungeon: Dungeon): BoardResult {
  const { turns, damage } = dungeon;
  if (!isSolved(dungeon)) return { turns, damage, isSolved: false, score: 0 };
  return { turns, damage, isSolved: true, score: pointsLeft(dungeon) };
}

export function runScore({ results }: SynchroState): number {
  return sum(results.map(({ score }) => score));
}

export function boardsSolved({ results }: SynchroState): number {
  return results.filter((result) => result.isSolved).length;
}

export function standings(state: SynchroState): SeatStanding[] {
  const { results, dungeon, isOver } = state;
  const damage = sum(results.map((result) => result.damage)) + (isOver ? 0 : dungeon.damage);
  return [{ rank: 1, score: runScore(state), stats: { solved: boardsSolved(state), damage } }];
}
