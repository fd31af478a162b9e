import type { Step } from './board';
import { Camera, zoomOf } from './kit/camera';
import type { World } from './kit/projection';
import { type Box, boxAround } from './pen';
import type { Study, Subject, Unit } from './study';

/** What the camera is told beside the picture. */
export interface Direction {
  /** The steps that come next, so that it is there before a blow lands. */
  readonly ahead?: readonly Step[];
  /** Units that must stay in view, such as those that the commentary names. */
  readonly featured?: readonly Unit[];
}

const closestInCells = 8;
/** Any closer, and the ground of a large map would be a blur. */
const zoomLimit = 3.2;
/** After a stall or a rest, the camera carries on from where it was. */
const longestTickMs = 100;

/** Points a camera at whatever a board says is in play. */
export class CameraOperator {
  private kept: { readonly key: string; readonly camera: Camera } | null = null;
  private lastMs = 0;
  /** A step that is ahead is looked at on every frame until it comes. */
  private readonly known = new WeakMap<Step, Subject[]>();

  constructor(private readonly study: Study) {}

  /** @param screen The part of the canvas that the view must fit. */
  shoot(nowMs: number, step: Step, direction: Direction, world: World, screen: Box) {
    const { area, closest = closestInCells * this.study.cellSize } = world;
    const aspectRatio = screen.width / screen.height;
    const key = JSON.stringify([area, aspectRatio]);
    if (this.kept?.key !== key)
      this.kept = { key, camera: new Camera({ area, closest, aspectRatio }) };
    const { camera } = this.kept;

    const subjects = this.subjectsOf(step);
    const inPlay = [
      ...(direction.ahead ?? []).flatMap((next) => this.subjectsOf(next)),
      ...subjects,
    ];
    // While the camera is at a fight, it can only keep what is part of that fight.
    const isInAction = inPlay.some((subject) => subject.isInAction);
    const featured = (direction.featured ?? []).map((unit) => ({ ...subjectOf(unit), isInAction }));
    camera.tick(Math.min(nowMs - this.lastMs, longestTickMs), [...inPlay, ...featured]);
    this.lastMs = nowMs;

    const { view, isAtRest } = camera;
    const zoomFor = (box: Box) => Math.min(zoomOf(box, area, aspectRatio), zoomLimit);
    const mostZoom = zoomFor(boxAround(0, 0, closest, closest));
    return { view, zoom: zoomFor(view), mostZoom, subjects, isAtRest };
  }

  private subjectsOf(step: Step): Subject[] {
    const subjects = this.known.get(step) ?? subjectsOf(this.study, step);
    this.known.set(step, subjects);
    return subjects;
  }
}

/** Where a board does not say, every unit that belongs to a seat is in play. */
function subjectsOf(study: Study, { previous, state }: Step): Subject[] {
  if (study.subjects) return study.subjects(previous, state);
  const units = [...study.units(previous), ...study.units(state)];
  return units.filter(({ seat }) => seat !== null).map(subjectOf);
}

function subjectOf({ x, y, radius, seat, title }: Unit): Subject {
  return { x, y, radius: 2.5 * radius, seat, key: title, isInAction: false };
}
