import { itemAt } from '@shared/collections';
import { withNames } from '@shared/games/events';
import type { ScoreChange } from '@shared/games/packs/past';
import type { PackState } from '@shared/games/packs/state';
import { figureOf } from '@shared/words';
import type { Moment } from '../board';
import { commonColors, paintCrown, paintEmblem, paintFace } from '../kit/figures';
import type { Stage } from '../kit/stage';
import { clamp, easeInOut, easeOut, mix, phase } from '../motion';
import { type Box, drawAt, fillRounded, line, type Point, shortened, strokePath } from '../pen';
import { clipped } from './lettering';
import { oncePer } from './memo';
import { roundStep } from './layout';
import { inkOn, type Palette } from './palette';

/** The board is this many units wide and high. */
const sheet = { width: 1600, height: 1000 };
/** Until the first event, the chart also has the room of the news. */
const chartHeights = { alone: 870, withNews: 590 };
const news = { x: 50, y: 710, width: 1500, lineHeight: 54, lines: 5 };
const mostPoints = 300;
/** The first frames take only a part of the chart's width. */
const fewestFrames = 8;
/** Keeps the difference of two scores a number. */
const mostScore = 1e300;

/** Oldest first, thinned to what a chart can show, with the least and the most of all. */
const historyTo = oncePer((latest: ScoreChange) => {
  const changes: ScoreChange[] = [];
  for (let change: ScoreChange | null = latest; change; change = change.earlier)
    changes.push(change);
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(changes.length / mostPoints)));
  const kept = changes.reverse().filter((change, at) => at % stride === 0 || change === latest);
  const scores = kept.flatMap((change) => change.scores);
  const [low, high] = [Math.min(0, ...scores), Math.max(0, ...scores)];
  return { changes: kept, low: Math.max(low, -mostScore), high: Math.min(high, mostScore) };
});

function pastOf({ past }: PackState) {
  const { changes, low, high } = past.scores
    ? historyTo(past.scores)
    : { changes: [], low: 0, high: 0 };
  return { changes, low, high: high > low ? high : low + 1 };
}

/** For a game with no view: the scores so far, and the latest events. The box is in device pixels. */
export function paintScoreboard(stage: Stage<Palette>, moment: Moment<PackState>, box: Box): void {
  drawAt(stage.pen, box, box.width / sheet.width, () => {
    fillRounded(stage.pen, stage.palette.panel, { x: 0, y: 0, ...sheet }, 24);
    const heightIn = ({ past }: PackState) =>
      chartHeights[past.events.length > 0 ? 'withNews' : 'alone'];
    const height = mix(heightIn(moment.previous), heightIn(moment.state), easeOut(moment.progress));
    const chart = { x: 130, y: 70, width: 900, height };
    paintStandings(stage, moment, chart, paintChart(stage, moment, chart));
    paintNews(stage, moment);
  });
}

interface Words {
  readonly size: number;
  readonly color: string;
  readonly width: number;
  readonly align?: CanvasTextAlign;
  readonly weight?: number;
}

function say({ pen, fontFamily }: Stage, text: string, at: Point, words: Words): void {
  pen.font = `${words.weight ?? 650} ${words.size}px ${fontFamily}`;
  pen.textAlign = words.align ?? 'left';
  pen.textBaseline = 'middle';
  pen.fillStyle = words.color;
  pen.fillText(shortened(pen, text, words.width), at.x, at.y);
}

/** Returns where each seat's line ends. */
function paintChart(stage: Stage<Palette>, moment: Moment<PackState>, chart: Box) {
  const { pen, palette } = stage;
  const { previous, state, progress } = moment;
  const [before, after] = [pastOf(previous), pastOf(state)];
  const [low, high] = [
    mix(before.low, after.low, progress),
    mix(before.high, after.high, progress),
  ];
  const now = mix(previous.frame, state.frame, progress);
  const place = (frame: number, score: number): Point => ({
    x: chart.x + (chart.width * frame) / Math.max(now, fewestFrames),
    y: chart.y + chart.height * (1 - clamp((score - low) / (high - low), 0, 1)),
  });

  const isWhole = state.scores.every(Number.isInteger);
  const pitch = Math.max(isWhole ? 1 : 0, roundStep((high - low) / 5));
  for (let rule = Math.ceil(low / pitch); rule * pitch <= high; rule++) {
    const { y } = place(0, rule * pitch);
    const [start, end] = [
      { x: chart.x, y },
      { x: chart.x + chart.width, y },
    ];
    strokePath(pen, palette.rule, rule === 0 ? 4 : 2, line(start, end));
    const figure = (rule * pitch + 0).toLocaleString('en', {
      notation: 'compact',
      maximumSignificantDigits: 3,
    });
    const words = { size: 28, color: palette.dimmed, width: 105, align: 'right' } as const;
    say(stage, figure, { x: chart.x - 16, y }, words);
  }

  return state.scores.map((score, seat) => {
    const points = [
      place(0, before.changes[0]?.frame === 0 ? (before.changes[0].scores[seat] ?? 0) : 0),
    ];
    const { changes } = before;
    for (const [index, { frame, scores }] of changes.entries()) {
      // A score stays level until the step that changes it.
      const level = changes.length < mostPoints / 2 ? changes[index - 1]?.scores[seat] : undefined;
      if (level !== undefined) points.push(place(frame - 1, level));
      points.push(place(frame, scores[seat] ?? 0));
    }
    const earlier = previous.scores[seat] ?? 0;
    const end = place(now, mix(earlier, score, progress));
    const path = line(...points, place(previous.frame, earlier), end);
    strokePath(pen, commonColors.ink, 11, path);
    strokePath(pen, stage.styleOf(seat).color, 7, path);
    return end;
  });
}

/** The leader is on top, and a dotted line joins each row to its seat's line. */
function paintStandings(
  stage: Stage<Palette>,
  moment: Moment<PackState>,
  chart: Box,
  ends: readonly Point[],
) {
  const { pen, palette } = stage;
  const { previous, state, progress } = moment;
  const [before, after] = [orderOf(previous), orderOf(state)];
  const pitch = Math.min(150, (chart.height + 50) / ends.length);
  const top = chart.y + chart.height / 2 - (pitch * (ends.length - 1)) / 2;
  const left = chart.x + chart.width + 110;
  const side = Math.min(84, 0.74 * pitch);
  const shown = progress < 1 ? previous : state;
  for (const seat of after.toReversed()) {
    const y =
      top +
      pitch * mix(before.indexOf(seat), after.indexOf(seat), easeInOut(phase(progress, 0.6, 1)));
    const { color, face } = stage.styleOf(seat);
    const end = itemAt(ends, seat);
    pen.setLineDash([1, 10]);
    const bend = { x: chart.x + chart.width + 10, y: end.y };
    strokePath(pen, inkOn(stage.scheme, color), 3, line(end, bend, { x: left - side / 2 - 8, y }));
    pen.setLineDash([]);
    drawAt(pen, end, 19, () => paintEmblem(stage, seat));
    if (face) drawAt(pen, { x: left, y }, side, () => paintFace(pen, face));
    const corner = face ? 0.42 * side : 0;
    drawAt(pen, { x: left + corner, y: y + corner }, (face ? 0.25 : 0.5) * side, () =>
      paintEmblem(stage, seat),
    );
    if (shown.ranks?.[seat] === 1) paintCrown(pen, { x: left, y: y - 0.46 * side }, 0.6 * side);
    const x = left + side / 2 + 26;
    const width = sheet.width - 30 - x;
    const name = clipped(stage.names?.[seat] ?? '', 80);
    say(stage, name, { x, y: y - 0.3 * side }, { size: 0.46 * side, color: palette.dimmed, width });
    const figure = { size: 0.64 * side, color: palette.text, width, weight: 800 };
    say(stage, figureOf(shown.scores[seat] ?? 0), { x, y: y + 0.28 * side }, figure);
  }
}

/** Seats, best first. */
function orderOf({ scores, ranks }: PackState): number[] {
  const merit = (seat: number) => (ranks ? -(ranks[seat] ?? 0) : (scores[seat] ?? 0));
  return [...scores.keys()].sort((first, second) => merit(second) - merit(first));
}

/** The newest is on top, and pushes the others down. */
function paintNews(stage: Stage<Palette>, { previous, state, progress }: Moment<PackState>): void {
  const { pen, palette } = stage;
  const events = state.past.events.toReversed();
  const arriving = events.filter(({ frame }) => frame > previous.frame).length;
  const colors = { highlight: palette.highlight, warning: palette.warning };
  for (const [index, { text, seat, weight }] of events.entries()) {
    const row = index - arriving * (1 - easeOut(progress));
    const y = news.y + news.lineHeight * (row + 0.7);
    pen.globalAlpha = clamp(Math.min(1 + row, 2 * (news.lines - 0.5 - row), 1 - 0.13 * row), 0, 1);
    if (seat !== undefined) drawAt(pen, { x: news.x + 20, y }, 18, () => paintEmblem(stage, seat));
    const color = weight === 'highlight' || weight === 'warning' ? colors[weight] : palette.text;
    const said = clipped(withNames(text, stage.names ?? []), 200);
    say(stage, said, { x: news.x + 56, y }, { size: 36, color, width: news.width - 56 });
  }
}
