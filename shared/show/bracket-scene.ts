import { itemAt, sum, valueFor } from '../collections';
import type { Bracket } from '../tournament/bracket';
import { describeSource } from '../tournament/diagram/captions';
import { isToldByWins, resultIn } from '../tournament/diagram/slot-result';
import { forecastOf } from '../tournament/forecast';
import { isEmptyTie, matchesWon, type TieState } from '../tournament/tie-state';
import { type TieBox, type BoxLine, type BracketScene, contestantOf } from './scene';

/** A column's height in lines, where a box's heading counts as one. */
const columnLines = 15;
const mostBoxes = 4;
const mostColumns = 3;

/** The corner of the bracket around one tie: its neighbours, and where its places lead. */
export function bracketScene(bracket: Bracket, focus: TieState, hasMoved: boolean): BracketScene {
  const { turnout } = forecastOf(bracket.plan);
  // A reset is not drawn until it is certain to be played.
  const ties = bracket.ties.filter((state) =>
    state.tie.resets === undefined
      ? turnout.get(state.tie.id) !== 0 && !isEmptyTie(state)
      : state.players.length > 0,
  );
  const fedBy = (sources: readonly TieState[]) =>
    ties.filter((state) => sources.some((source) => feeds(source, state)));
  const feeding = (targets: readonly TieState[]) =>
    ties.filter((state) => targets.some((target) => feeds(state, target)));

  const round = ties.filter((state) => state.round === focus.round);
  const destinations = fedBy([focus]);
  const neighbours = feeding(destinations).filter((state) => round.includes(state));
  const distance = (state: TieState) => Math.abs(round.indexOf(state) - round.indexOf(focus));
  const nearest = round.toSorted((first, second) => distance(first) - distance(second));

  const drawn = new Set<TieState>();
  const fill = (wanted: readonly TieState[]) => {
    const column: TieState[] = [];
    for (const state of wanted) {
      const height = heightOf([...column, state]);
      if (drawn.has(state) || height > columnLines || column.length === mostBoxes) continue;
      column.push(state);
      drawn.add(state);
    }
    return ties.filter((state) => column.includes(state));
  };
  const cousins = feeding(feeding(fedBy(destinations))).filter((state) => round.includes(state));
  const scene = (columns: readonly (readonly TieState[])[]): BracketScene => ({
    kind: 'bracket',
    title: focus.round.name,
    details: shareShown(round, columns.flat()),
    focus: hasMoved ? focus.tie.id : null,
    columns: columns.map((column) => column.map((state) => boxOf(bracket, state))),
  });

  // Ties that are too tall for one column stand on both sides of those that they lead to.
  for (const heats of [round, neighbours]) {
    const half = Math.ceil(heats.length / 2);
    const columns = [heats.slice(0, half), fedBy(heats), heats.slice(half)];
    const fits = (column: readonly TieState[]) =>
      column.length > 0 && heightOf(column) <= columnLines;
    if (heightOf(heats) > columnLines && columns.every(fits)) return scene(columns);
  }

  const own = fill([focus, ...neighbours, ...cousins, ...nearest]);
  const next = fill([...destinations, ...fedBy(own)]);
  const columns = [own, next, fill(fedBy(next))].filter((column) => column.length > 0);
  while (columns.length < mostColumns) {
    const feeders = feeding(itemAt(columns, 0)).filter((state) => !drawn.has(state));
    const earlier = fill(feeders);
    // Three of four heats would look like all of them.
    if (earlier.length === 0 || earlier.length < feeders.length) break;
    columns.unshift(earlier);
  }
  return scene(columns);
}

/** Says so where part of a round is left out, or the room would take the rest for all of it. */
function shareShown(round: readonly TieState[], drawn: readonly TieState[]): string[] {
  const count = round.filter((state) => drawn.includes(state)).length;
  return count < round.length ? [`Showing ${count} of ${round.length}`] : [];
}

function heightOf(column: readonly TieState[]): number {
  return sum(column.map(({ tie }) => tie.slots.length + 1));
}

function feeds(source: TieState, target: TieState): boolean {
  return target.tie.slots.some((slot) => slot.kind === 'place' && slot.tie === source.tie.id);
}

export function boxOf(bracket: Bracket, state: TieState): TieBox {
  const { tie, occupants, matches } = state;
  const lines = tie.slots.map((slot, index): BoxLine => {
    const occupant = occupants[index];
    const source = slot.kind === 'place' ? slot.tie : null;
    if (typeof occupant !== 'number') {
      const placeholder = occupant === 'bye' ? 'Bye' : describeSource(bracket.plan, slot);
      return { contestant: null, placeholder, source, fate: 'open', figure: '' };
    }
    const result = resultIn(state, occupant);
    const figure = isToldByWins(state) ? matchesWon(state, occupant) : (result?.place ?? '');
    return {
      contestant: contestantOf(valueFor(bracket.entrants, occupant)),
      placeholder: '',
      source,
      fate: result ? (result.fate === 'through' ? 'through' : 'beaten') : 'open',
      figure: matches.some(({ played }) => played) ? String(figure) : '',
    };
  });
  return { id: tie.id, name: tie.name, lines };
}
