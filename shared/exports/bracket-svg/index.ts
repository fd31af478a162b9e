import { avatarSvg } from '../../avatars/avatar-svg';
import { describeRound } from '../../tournament/diagram/captions';
import { traceConnector } from '../../tournament/diagram/connectors';
import { heightOfRows, metrics } from '../../tournament/diagram/geometry';
import { layOutBracket } from '../../tournament/diagram/layout';
import { type Draw, isPlayedAlone } from '../../tournament/plan';
import type { TieState } from '../../tournament/tie-state';
import { Markup, markup } from '../markup';
import { subtitleOf, describeOutcome, type Results } from '../results';
import { avatarId, type Card, drawCard, markedFigure, tableCard, tieCard } from './cards';
import { label } from './label';
import { type Palette, palettes, type Scheme } from './palette';

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly svg: Markup;
}

/** Where a click on a tie leads, for a picture within a page. */
type Linker = (state: TieState) => string | null;

const fonts = "'Inter Variable', Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif";
const titleHeight = 104;
const leastWidth = 560;
/** Past this many, the tables are drawn without the ties behind them. */
const mostTies = 5000;

/** A whole SVG document, under the tournament's name. */
export function bracketSvg(results: Results, scheme: Scheme): Picture {
  const palette = palettes[scheme];
  const body = drawBody(results, palette, () => null);
  const [width, height] = [Math.max(body.width, leastWidth), body.height + titleHeight];
  const line = { x: metrics.margin, room: width - 2 * metrics.margin };
  const content = markup`<title>${results.name}</title>
    <rect width="${width}" height="${height}" fill="${palette.page}"/>
    ${label(results.name, { ...line, y: 38, size: 26, fill: palette.text, isBold: true })}
    ${label(subtitleOf(results), { ...line, y: 68, size: 13, fill: palette.dimmed })}
    ${label(describeOutcome(results), { ...line, y: 92, size: 15, fill: palette.accent, isBold: true })}
    <g transform="translate(0 ${titleHeight})">${body.svg}</g>`;
  return framed(results, { width, height, svg: content });
}

/** The diagram alone. It also defines the avatars, which the rest of its page may use. */
export function linkedBracketSvg(results: Results, linkTo: Linker): Picture {
  return framed(results, drawBody(results, palettes.dark, linkTo));
}

/** Each entrant's avatar, under its `avatarId`. */
export function avatarDefinitions({ bracket }: Results): Markup {
  const avatars = bracket.plan.entrants.map((entrant) => {
    const face = new Markup(avatarSvg(entrant.author, entrant.name));
    return markup`<symbol id="${avatarId(entrant)}" viewBox="0 0 64 64">${face}</symbol>`;
  });
  return markup`<defs>${avatars}</defs>`;
}

function framed(results: Results, { width, height, svg: content }: Picture): Picture {
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${fonts}">
    ${content}
    ${avatarDefinitions(results)}
    </svg>
    `;
  return { width, height, svg };
}

function drawBody(results: Results, palette: Palette, linkTo: Linker): Picture {
  const { bracket } = results;
  if (isPlayedAlone(bracket.plan)) return drawLeaderboard(results, palette);
  const { width, height, ...layout } = layOutBracket(drawable(bracket.plan));
  const lines = layout.connectors
    .filter(({ isDrop }) => !isDrop)
    .map((connector) => markup`<path d="${traceConnector(bracket, connector)}"/>`);
  const headers = layout.columns.map(({ round, ...box }) => {
    const line = { x: box.x + 2, room: box.width };
    return [
      label(round.name, { ...line, y: box.y + 12, size: 14, fill: palette.text, isBold: true }),
      label(describeRound(bracket.plan, round), {
        ...line,
        y: box.y + 31,
        size: 11,
        fill: palette.dimmed,
      }),
    ];
  });
  const ties = layout.boxes.map((box) => {
    const state = bracket.tie(box.tie.id);
    const [card, link] = [drawCard(box, tieCard(bracket, state), palette), linkTo(state)];
    return link === null ? card : markup`<a href="${link}">${card}</a>`;
  });
  const tables = layout.tables.map((box) => drawCard(box, tableCard(bracket, box.table), palette));
  const svg = markup`<g fill="none" stroke="${palette.connector}" stroke-width="2">${lines}</g>
    ${headers}${tables}${ties}`;
  return { width, height, svg };
}

function drawable(draw: Draw): Draw {
  if (draw.ties.length <= mostTies) return draw;
  const ties = draw.ties.filter(({ table }) => table === undefined);
  const kept = new Set(ties.map(({ round }) => round));
  return { tables: draw.tables, ties, rounds: draw.rounds.filter(({ id }) => kept.has(id)) };
}

function drawLeaderboard({ standings, champions }: Results, palette: Palette): Picture {
  const { margin } = metrics;
  const card: Card = {
    title: 'Leaderboard',
    unit: 'Score',
    rows: standings.map(({ entrant, rank, played, score }) => ({
      who: entrant,
      rank,
      figure: markedFigure(entrant, played > 0 ? score.toLocaleString('en') : ''),
      fate: entrant.exit ? 'out' : champions.includes(entrant) ? 'through' : null,
    })),
  };
  const size = { width: leastWidth - 2 * margin, height: heightOfRows(standings.length) };
  const svg = drawCard({ x: margin, y: margin, ...size }, card, palette);
  return { width: leastWidth, height: size.height + 2 * margin, svg };
}
