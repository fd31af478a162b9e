import { itemAt, valueFor } from '../collections';
import type { Bracket } from '../tournament/bracket';
import { isPlayedAlone, type Table } from '../tournament/plan';
import { boxOf, bracketScene } from './bracket-scene';
import { pageDetails, pagesOf } from './pages';
import { type BracketScene, contestantOf, mostNamedInOpening, type TieBox } from './scene';

const title = 'The draw';
/** A column's height in lines, where a box's heading counts as one. */
const columnLines = 12;
const mostColumns = 3;
/** No larger field fits on one picture of the bracket. */
const mostInBracket = 16;

/** Timing a show only counts the pages, so a page and its boxes are made when they are asked for. */
type Page = () => BracketScene;

interface PlannedBox {
  readonly lineCount: number;
  make(): TieBox;
}

/** Where everyone starts: on the bracket itself if all fit there, or else on pages of boxes. */
export function drawPages(bracket: Bracket): Page[] {
  const { ties, tables, entrants } = bracket.plan;
  if (tables.length > 1 || ties.some(({ slots }) => slots.some(({ kind }) => kind === 'standing')))
    return paged(
      title,
      tables.flatMap((table) => listOf(bracket, table)),
    );
  if (ties.length === 1 || tables[0]?.system === 'round-robin' || isPlayedAlone(bracket.plan)) {
    // Nobody is drawn against anybody, so only a field that the opening could not name is listed.
    const field = { id: 'field', name: '', entrants: entrants.map(({ id }) => id) };
    return entrants.length > mostNamedInOpening ? paged('The bots', listOf(bracket, field)) : [];
  }

  const firstTies = bracket.ties.filter(({ tie }) =>
    tie.slots.some(({ kind }) => kind === 'entrant'),
  );
  if (tables.length === 0 && entrants.length <= mostInBracket) {
    const scene = bracketScene(bracket, itemAt(firstTies, 0), false);
    const drawn = new Set(scene.columns.flat().map(({ id }) => id));
    if (firstTies.every(({ tie }) => drawn.has(tie.id)))
      return [() => ({ ...scene, title, details: [] })];
  }
  return paged(
    title,
    firstTies.map((state) => ({
      lineCount: state.tie.slots.length,
      make() {
        const box = boxOf(bracket, state);
        // Boxes that stand side by side on a page are not joined by lines.
        return { ...box, lines: box.lines.map((line) => ({ ...line, source: null })) };
      },
    })),
  );
}

/** A list that is longer than a column goes on in another box. */
function listOf(bracket: Bracket, list: Pick<Table, 'id' | 'name' | 'entrants'>): PlannedBox[] {
  return pagesOf(list.entrants, columnLines - 2).map((entrants, part) => ({
    lineCount: entrants.length,
    make: () => ({
      id: `${list.id} ${part}`,
      name: list.name,
      lines: entrants.map((id) => ({
        contestant: contestantOf(valueFor(bracket.entrants, id)),
        placeholder: '',
        source: null,
        fate: 'open',
        figure: '',
      })),
    }),
  }));
}

function paged(heading: string, boxes: readonly PlannedBox[]): Page[] {
  const tallest = Math.max(...boxes.map(({ lineCount }) => lineCount + 1));
  const inColumn = Math.floor(columnLines / tallest);
  return pagesOf(boxes, inColumn * mostColumns).map((own, page, pages) => () => ({
    kind: 'bracket',
    title: heading,
    details: pageDetails(page, pages.length),
    focus: null,
    // The stage is wide, so even two boxes stand side by side.
    columns: pagesOf(
      own.map((box) => box.make()),
      Math.min(inColumn, Math.ceil(own.length / 2)),
    ),
  }));
}
