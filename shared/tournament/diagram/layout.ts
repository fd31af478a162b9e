import { valueFor } from '../../collections';
import { type Draw, isPlayedAlone } from '../plan';
import { type Connector, connectorsOf } from './connectors';
import {
  boundsOf,
  compactMetrics,
  denseMetrics,
  type Metrics,
  metrics,
  scaleToFit,
  type Size,
} from './geometry';
import { placeKnockout } from './knockouts';
import { placeGroups, placeLeague, placeRuns } from './leagues';
import { type Column, Sheet, type TableBox, type TieBox } from './sheet';

export type { Column, Connector, TableBox, TieBox };

export interface BracketLayout extends Size {
  readonly metrics: Metrics;
  readonly columns: readonly Column[];
  /** In bracket order. */
  readonly boxes: readonly TieBox[];
  readonly tables: readonly TableBox[];
  readonly connectors: readonly Connector[];
}

interface Style {
  readonly metrics: Metrics;
  /** Rather than beside them, where lines lead from their tables. */
  readonly isKnockoutUnderGroups: boolean;
}

/** The shape that a picture's rounds are wrapped to. */
const slide: Size = { width: 1600, height: 900 };
/** At this scale every label can be read, so no denser style is tried. */
const comfortableScale = 0.9;
/** Below this, names are too small to read, and a knockout gives up its ties' headings for them. */
const readableScale = 0.62;
/** Below this, even those names are too small, so the user will zoom in and want the headings. */
const leastDenseScale = 0.45;
/** A denser style must be this much larger on screen to be worth what it leaves out. */
const gainWorthChanging = 1.1;
/** More ties than this fit no screen in full detail. */
const mostInFull = 300;

/**
 * Where everything goes in a picture, which has full detail and is as large as it needs to be.
 * Results have no bearing on a layout, so it gives none away.
 */
export function layOutBracket(draw: Draw): BracketLayout {
  return layOut(draw, slide, { metrics, isKnockoutUnderGroups: false });
}

/** The layout that is easiest to read when the whole of it is scaled into a space. */
export function fitBracket(draw: Draw, space: Size): BracketLayout {
  const hasGroups = draw.tables.length > 0 && draw.ties.some(({ table }) => !table);
  const isHuge = draw.ties.length > mostInFull;
  const densities = isHuge ? [compactMetrics] : [metrics, compactMetrics];
  const fitted = densities
    .flatMap((density) =>
      (hasGroups ? [false, true] : [false]).map((isKnockoutUnderGroups) =>
        layOut(draw, space, { metrics: density, isKnockoutUnderGroups }),
      ),
    )
    .reduce((best, next) => {
      const scale = scaleToFit(best, space);
      const isBetter = scaleToFit(next, space) > scale * gainWorthChanging;
      return scale < comfortableScale && isBetter ? next : best;
    });
  const isKnockout = draw.tables.length === 0 && !isPlayedAlone(draw);
  if (!isKnockout || isHuge || scaleToFit(fitted, space) >= readableScale) return fitted;
  const dense = layOut(draw, space, { metrics: denseMetrics, isKnockoutUnderGroups: false });
  return scaleToFit(dense, space) >= leastDenseScale ? dense : fitted;
}

function layOut(draw: Draw, space: Size, style: Style): BracketLayout {
  const sheet = new Sheet(
    Map.groupBy(draw.ties, ({ round }) => round),
    style.metrics,
  );
  const { margin, columnGap } = style.metrics;
  const tableRounds = draw.rounds.filter((round) => sheet.tiesOf(round).some((tie) => tie.table));
  const knockout = draw.rounds.slice(tableRounds.length).filter(({ undrawnTies }) => !undrawnTies);
  const [table] = draw.tables;
  if (isPlayedAlone(draw)) placeRuns(sheet, draw.rounds, space);
  else if (!table) placeKnockout(sheet, knockout, { x: margin, y: margin });
  else if (knockout.length === 0 && draw.tables.length === 1)
    placeLeague(sheet, table, tableRounds, space, style.metrics === compactMetrics);
  else {
    const { x, y } = placeGroups(sheet, draw.tables, tableRounds);
    const corner = style.isKnockoutUnderGroups
      ? { x: margin, y }
      : { x: x + 2 * columnGap, y: margin };
    placeKnockout(sheet, knockout, corner);
  }

  const boxes = draw.ties.map(({ id }) => valueFor(sheet.boxes, id));
  const tables = [...sheet.tables.values()];
  const { x, y, width, height } = boundsOf([...boxes, ...tables]);
  return {
    width: x + width + margin,
    height: y + height + margin,
    metrics: style.metrics,
    columns: sheet.columns,
    boxes,
    tables,
    connectors: connectorsOf(boxes, sheet.tables, style.metrics),
  };
}
