import { itemAt, range, valueFor } from '@shared/collections';
import { displayedMessage } from '@shared/games/spider-attack/commands';
import { baseOf, isZero, lengthOf, minus } from '@shared/games/spider-attack/geometry';
import { type Deed, type SpiderAttackState, windRadius } from '@shared/games/spider-attack/state';
import type { Moment } from '../board';
import { paintBeam, paintCallout } from '../kit/effects';
import type { Stage } from '../kit/stage';
import { paintTags } from '../kit/tags';
import { between, clamp, easeOut, phase } from '../motion';
import { drawAt, fillDisc, fillGlow, origin, ring, strokePath, withOpacity } from '../pen';
import { heroPoses, type HeroPose, impact, type Pose } from './choreography';
import { figureSize } from './figures';
import { colors, type Palette } from './palette';

const heroSize = 3 * figureSize;

/** Winds, and the beams of the other spells. They lie under the figures. */
export function paintSpells(
  stage: Stage<Palette>,
  moment: Moment<SpiderAttackState>,
  poses: ReadonlyMap<number, Pose>,
): void {
  const { pen, palette } = stage;
  for (const deed of moment.state.deeds) {
    if (deed.kind === 'WIND') paintWind(stage, deed, moment.progress);
    else if (deed.kind !== 'ATTACK') {
      const [from, to] = [valueFor(poses, deed.source), valueFor(poses, deed.target)];
      const tip = between(from, to, phase(moment.progress, 0, impact));
      const color = deed.kind === 'SHIELD' ? palette.shield : palette.control;
      paintBeam(pen, [from, tip], color, 190);
      drawAt(pen, tip, 1, () => fillGlow(pen, color, 0.7, 520));
    }
  }
}

function paintWind(
  { pen, palette }: Stage<Palette>,
  { from, gust }: Extract<Deed, { kind: 'WIND' }>,
  progress: number,
): void {
  const share = easeOut(progress);
  drawAt(pen, from, 1, () => {
    fillDisc(pen, withOpacity(palette.wind, 0.1), 0, 0, windRadius);
    strokePath(pen, withOpacity(palette.wind, 0.45), 24, ring(origin, windRadius));
    if (isZero(gust)) return;
    pen.rotate(Math.atan2(gust.y, gust.x));
    for (const wave of range(4)) {
      const reach = (lengthOf(gust) * share * (wave + 1)) / 4;
      const front = ring(
        { x: reach - 900, y: 0 },
        windRadius,
        -0.45 - 0.1 * wave,
        0.45 + 0.1 * wave,
      );
      strokePath(pen, withOpacity(palette.wind, 0.25 + 0.17 * wave), 40 + 14 * wave, front);
    }
  });
}

/** A blade sweeps from each hero across each monster that it hits. */
export function paintAttacks(
  { pen, palette }: Stage<Palette>,
  moment: Moment<SpiderAttackState>,
  poses: ReadonlyMap<number, Pose>,
): void {
  const sweep = easeOut(phase(moment.progress, impact - 0.25, impact + 0.2));
  if (sweep === 0) return;
  for (const deed of moment.state.deeds) {
    if (deed.kind !== 'ATTACK') continue;
    const hero = valueFor(poses, deed.source);
    const way = minus(valueFor(poses, deed.target), hero);
    const first = Math.atan2(way.y, way.x) - 0.7;
    const reach = clamp(lengthOf(way) - 280, 420, 640);
    strokePath(
      pen,
      withOpacity(palette.blade, 0.3),
      130,
      ring(hero, reach, first, first + 1.4 * sweep),
    );
    strokePath(pen, palette.blade, 46, ring(hero, reach, first + 0.3 * sweep, first + 1.4 * sweep));
  }
}

export function paintBaseHit(
  stage: Stage<Palette>,
  { previous, state, progress }: Moment<SpiderAttackState>,
  seat: number,
): void {
  const { pen } = stage;
  const lost = itemAt(previous.players, seat).health - itemAt(state.players, seat).health;
  const age = phase(progress, impact, 1);
  const share = easeOut(age);
  if (lost === 0 || share === 0) return;
  drawAt(pen, baseOf(seat), 1, () => {
    fillGlow(pen, colors.harm, 0.7, 3200 * share);
    strokePath(pen, withOpacity(colors.harm, 0.8), 70, ring(origin, 2400 * share));
    const from = seat === 0 ? { x: 1700, y: 2000 } : { x: -1700, y: -200 };
    paintCallout(stage, from, 900, { text: `−${lost}`, color: colors.harm, age });
  });
}

/** What the heroes say. */
export function paintMessages(
  stage: Stage<Palette>,
  moment: Moment<SpiderAttackState>,
  heroes: readonly HeroPose[],
): void {
  const arrived = heroPoses({ ...moment, progress: 1 });
  const tags = heroes.map((pose, index) => ({
    at: pose,
    destination: itemAt(arrived, index),
    text: displayedMessage(pose.hero.message).trim(),
    color: stage.styleOf(pose.hero.owner).color,
    isLit: true,
    bars: [],
  }));
  const spoken = tags.filter(({ text }) => text !== '');
  paintTags(stage, spoken, heroSize, 16);
}
