import { itemAt, valueFor } from '../../collections';
import type { Bracket } from '../../tournament/bracket';
import { describeSource } from '../../tournament/diagram/captions';
import { metrics, type Rectangle, rowY } from '../../tournament/diagram/geometry';
import { isToldByWins, resultIn } from '../../tournament/diagram/slot-result';
import type { Entrant, Table } from '../../tournament/plan';
import { isEmptyTie, matchesWon, type TieState } from '../../tournament/tie-state';
import { type Markup, markup } from '../markup';
import { label } from './label';
import type { Palette } from './palette';

/** What a box of the picture says, be it a tie, a table or a leaderboard. */
export interface Card {
  readonly title: string;
  /** Heads the figures. */
  readonly unit: string;
  readonly rows: readonly CardRow[];
}

interface CardRow {
  /** An entrant, or what stands in for one. */
  readonly who: Entrant | string;
  readonly rank?: number;
  readonly figure?: string;
  readonly fate?: 'through' | 'out' | null;
}

const exitMarks = { withdrawn: 'WD', disqualified: 'DQ' };
const padding = 10;
const avatarSize = 22;

export function avatarId({ id }: Entrant): string {
  return `avatar-${id}`;
}

/** "DQ · 3" for an entrant who has left. */
export function markedFigure({ exit }: Pick<Entrant, 'exit'>, figure: string): string {
  return [exit && exitMarks[exit], figure].filter(Boolean).join(' · ');
}

export function tieCard(bracket: Bracket, state: TieState): Card {
  const { tie, occupants, places, matches, forfeits } = state;
  const showsWins = places !== null && isToldByWins(state);
  const rows = occupants.map((occupant, slot): CardRow => {
    if (occupant === null) return { who: describeSource(bracket.plan, itemAt(tie.slots, slot)) };
    if (occupant === 'bye') return { who: isEmptyTie(state) ? 'Not needed' : 'Bye' };
    const who = valueFor(bracket.entrants, occupant);
    if (forfeits.includes(occupant)) return { who, figure: markedFigure(who, ''), fate: 'out' };
    const result = resultIn(state, occupant);
    if (!result) return { who };
    const figure = showsWins ? String(matchesWon(state, occupant)) : result.place;
    return { who, fate: result.fate, figure: markedFigure(who, matches.length > 0 ? figure : '') };
  });
  return { title: tie.name, unit: showsWins ? 'Wins' : '', rows };
}

export function tableCard(bracket: Bracket, table: Table): Card {
  const { rows, isDecided } = bracket.table(table.id);
  return {
    title: table.name,
    unit: 'Points',
    rows: rows.map((row, index) => ({
      who: valueFor(bracket.entrants, row.entrant),
      rank: index + 1,
      figure: markedFigure(row, String(row.points)),
      fate: row.exit ? 'out' : isDecided && row.goesOn ? 'through' : null,
    })),
  };
}

export function drawCard(box: Rectangle, card: Card, palette: Palette): Markup {
  const { x, y, width, height } = box;
  const caption = { y: y + metrics.tieHeaderHeight / 2 + 1, size: 11, fill: palette.dimmed };
  const room = width - 2 * padding - (card.unit ? 44 : 0);
  return markup`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="9" fill="${palette.panel}" stroke="${palette.line}"/>
    ${label(card.title, { ...caption, x: x + padding, room, isBold: true })}
    ${card.unit && label(card.unit, { ...caption, x: x + width - padding, anchor: 'end' })}
    ${card.rows.map((row, index) => drawRow(box, rowY(box, index), row, palette))}`;
}

function drawRow({ x, width }: Rectangle, y: number, row: CardRow, palette: Palette): Markup {
  const { who, rank, figure = '', fate } = row;
  const [left, right] = [x + padding + (rank ? 30 : 0), x + width - padding];
  const rule = markup`<path d="M${x} ${y - metrics.slotHeight / 2}h${width}" stroke="${palette.line}"/>`;
  if (typeof who === 'string')
    return markup`${rule}${label(who, { x: left, y, size: 12, fill: palette.dimmed, room: right - left })}`;

  const isBold = fate === 'through';
  const text = { y, size: 13, isBold, fill: fate === 'out' ? palette.dimmed : palette.text };
  const nameX = left + avatarSize + 8;
  const room = right - nameX - (figure.length * 8 + 4);
  return markup`${rule}
    ${isBold && markup`<rect x="${x}" y="${y - 10}" width="3" height="20" rx="1.5" fill="${palette.accent}"/>`}
    ${rank !== undefined && label(String(rank), { ...text, size: 12, x: left - 9, anchor: 'end' })}
    <use xlink:href="#${avatarId(who)}" x="${left}" y="${y - avatarSize / 2}" width="${avatarSize}" height="${avatarSize}"/>
    ${label(who.name, { ...text, x: nameX, room })}
    ${figure && label(figure, { ...text, x: right, anchor: 'end', ...(isBold && { fill: palette.accent }) })}`;
}
