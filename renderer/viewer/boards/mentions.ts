import type { Moment, Step } from './board';
import { commonColors } from './kit/figures';
import { toCanvas } from './kit/projection';
import type { Stage } from './kit/stage';
import { between, clamp } from './motion';
import { ring, strokePath, write } from './pen';
import type { Study, Unit } from './study';

/** A sentence about a step. */
interface Line {
  readonly text: string;
  readonly step: Step;
}

/** Long enough to read the line and find what it names. */
const mentionMs = 2400;

/** Follows the units that the commentary names, such as "monster 44". Its owner ticks. */
export class Mentions {
  private line: Line | null = null;
  private units: Unit[] = [];
  private ageMs = 0;

  constructor(private readonly study: Study) {}

  /** Where those units are now. One that has gone stays where it was last seen. */
  tick(elapsedMs: number, line: Line | null, moment: Moment): Unit[] {
    this.ageMs += elapsedMs;
    if (line && line !== this.line) {
      this.line = line;
      this.units = this.namedIn(line);
      this.ageMs = 0;
    }
    if (this.ageMs > mentionMs || this.units.length === 0) return [];
    const [before, after] = [this.study.units(moment.previous), this.study.units(moment.state)];
    this.units = this.units.map((unit) => {
      const from = before.find(({ title }) => title === unit.title) ?? unit;
      const to = after.find(({ title }) => title === unit.title) ?? from;
      return { ...unit, ...between(from, to, moment.progress) };
    });
    return this.units;
  }

  private namedIn({ text, step }: Line): Unit[] {
    const words = ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
    const units = [...this.study.units(step.previous), ...this.study.units(step.state)];
    const named = units.filter(({ title }) => words.includes(` ${title.toLowerCase()} `));
    return [...new Map(named.map((unit) => [unit.title, unit])).values()];
  }
}

/** A ring round a unit, with its title underneath. The pen is in device pixels. */
export function paintMention(stage: Stage, unit: Unit): void {
  const { pen, projection, pixelRatio, clearArea, fontFamily: family } = stage;
  const middle = toCanvas(projection, unit);
  const radius = 1.3 * unit.radius * projection.scale;
  strokePath(pen, commonColors.ink, 4 * pixelRatio, ring(middle, radius));
  strokePath(pen, commonColors.spark, 2 * pixelRatio, ring(middle, radius));
  const size = 13 * pixelRatio;
  const half = 0.3 * size * unit.title.length;
  const isLow = middle.y + radius + 1.5 * size > clearArea.y + clearArea.height;
  const at = {
    x: clamp(middle.x, clearArea.x + half, clearArea.x + clearArea.width - half),
    y: middle.y + (isLow ? -1 : 1) * (radius + 0.8 * size),
  };
  write(pen, unit.title, at, { size, family, color: commonColors.spark, halo: commonColors.ink });
}
