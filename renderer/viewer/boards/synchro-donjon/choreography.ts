import { itemAt } from '@shared/collections';
import type { Dungeon, SynchroState, Turn } from '@shared/games/synchro-donjon/state';
import { exitCells, gone, type offsets, placeOf } from '@shared/games/synchro-donjon/tiles';
import { easeInOut, mix, phase, pulse } from '../motion';
import type { Point } from '../pen';

const plainMs = 170;
const eventfulMs = 480;
const boardEndMs = 1800;

/** One turn on one board, part of the way through. */
export interface Play {
  readonly before: Dungeon;
  readonly after: Dungeon;
  readonly turn: Turn | null;
  /** Each from 0 to 1: the heroes act, and then what they set off plays out. */
  readonly acting: number;
  readonly aftermath: number;
}

export interface Pose extends Point {
  readonly hero: number;
  readonly scale: number;
  readonly hop: number;
  readonly facing: Point;
}

export function endsBoard(previous: SynchroState, state: SynchroState): boolean {
  return state.results.length > previous.results.length;
}

export function stepMs(previous: SynchroState, state: SynchroState): number {
  if (endsBoard(previous, state)) return boardEndMs;
  return isEventful(state.lastTurn) ? eventfulMs : plainMs;
}

function isEventful(turn: Turn | null): boolean {
  return turn !== null && (turn.action === 'attack' || turn.incidents.length > 0);
}

export function playOf(previous: SynchroState, state: SynchroState, progress: number): Play {
  const turn = state.lastTurn;
  const share = endsBoard(previous, state) ? phase(progress, 0, eventfulMs / boardEndMs) : progress;
  // Heroes walk at one pace, however long the rest of the step lasts.
  const arrival = isEventful(turn) ? plainMs / eventfulMs : 1;
  return {
    before: previous.dungeon,
    after: turn?.dungeon ?? state.dungeon,
    turn,
    acting: phase(share, 0, arrival),
    aftermath: phase(share, 0.7 * arrival, 1),
  };
}

export function stillOf(dungeon: Dungeon): Play {
  return { before: dungeon, after: dungeon, turn: null, acting: 1, aftermath: 1 };
}

const headings: Record<keyof typeof offsets, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** Of the heroes who can be seen, from the back of the board to the front. */
export function posesOf({ before, after, turn, acting, aftermath }: Play): Pose[] {
  const action = turn?.action ?? 'wait';
  const facing = action === 'wait' || action === 'attack' ? { x: 0, y: 0 } : headings[action];
  const poses = before.heroes.flatMap((cell, hero) => {
    const isLeaving = after.heroes[hero] === gone;
    if (cell === gone || (isLeaving && aftermath === 1)) return [];
    const from = standingPlace(before, hero);
    const to = isLeaving
      ? { ...placeOf(itemAt(exitCells, hero)), scale: 1 }
      : standingPlace(after, hero);
    const isBlocked = after.heroes[hero] === cell;
    const bump = isBlocked ? 0.14 * pulse(acting) : 0;
    const share = easeInOut(acting);
    return {
      hero,
      facing,
      x: mix(from.x, to.x, share) + bump * facing.x,
      y: mix(from.y, to.y, share) + bump * facing.y,
      scale: mix(from.scale, to.scale, share) * (isLeaving ? 1 - aftermath : 1),
      hop: isBlocked ? 0 : 0.1 * pulse(acting),
    };
  });
  return poses.toSorted((far, near) => far.y - near.y);
}

/** Heroes who share a cell huddle round its middle, so that none is hidden. */
function standingPlace({ heroes }: Dungeon, hero: number) {
  const cell = itemAt(heroes, hero);
  const { x, y } = placeOf(cell);
  const company = heroes.flatMap((other, index) => (other === cell ? [index] : []));
  if (company.length === 1) return { x, y, scale: 1 };
  const angle = 2 * Math.PI * (0.6 + company.indexOf(hero) / company.length);
  return { x: x + 0.27 * Math.cos(angle), y: y + 0.27 * Math.sin(angle), scale: 0.7 };
}
