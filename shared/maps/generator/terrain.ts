import { itemAt, valueFor } from '../../collections';
import type { Random } from '../../random';
import type { Cell } from '../grid';
import { headings, type Site, stepped } from './site';

export interface Materials {
  readonly ground: string;
  readonly wall: string;
}

/** Short runs of wall on open ground, until they cover `percent` of it. */
export function scatterWalls(site: Site, { wall }: Materials, percent: number, random: Random) {
  const longest = Math.min(6, Math.ceil(Math.min(site.size.width, site.size.height) / 4));
  for (const first of random.shuffled(site.cells)) {
    if (site.percentOf(wall) >= percent) return;
    const heading = itemAt(headings, random.below(headings.length));
    for (let step = random.below(longest); step >= 0; step--) {
      const cell = stepped(first, heading, step);
      if (site.at(cell) !== undefined) site.lay(cell, wall);
    }
  }
}

/** Winding passages through solid wall, then short cuts until only `percent` of it is left. */
export function digMaze(site: Site, { ground, wall }: Materials, percent: number, random: Random) {
  // Counted from the nearer edge, so that a room's images are rooms on even sizes too.
  const isLane = (place: number, length: number) => Math.min(place, length - 1 - place) % 2 === 0;
  const lanesThrough = ({ x, y }: Cell) =>
    Number(isLane(x, site.size.width)) + Number(isLane(y, site.size.height));
  const isUndugRoom = (cell: Cell) => site.at(cell) === wall && lanesThrough(cell) === 2;

  const cells = random.shuffled(site.cells);
  for (const first of cells) {
    const trail = isUndugRoom(first) ? [first] : [];
    for (let room = trail.pop(); room; room = trail.pop()) {
      const from = room;
      site.lay(from, ground);
      const heading = random.shuffled(headings).find((way) => isUndugRoom(stepped(from, way, 2)));
      if (!heading) continue;
      site.lay(stepped(from, heading), ground);
      trail.push(from, stepped(from, heading, 2));
    }
  }
  // Doors go before corner posts, which keeps the look of a maze for longest.
  for (const cell of cells.toSorted((one, other) => lanesThrough(other) - lanesThrough(one))) {
    if (site.percentOf(wall) > percent) site.lay(cell, ground);
  }
}

/** Digs through as little as it can until all ground can be reached from `origin`. */
export function connect(site: Site, ground: string, origin: Cell): void {
  // The search sees the site as it was: digging also opens images that it has yet to reach.
  const wasGround = site.cells.map((cell) => site.at(cell) === ground);
  const cameFrom = new Map([[site.indexOf(origin), origin]]);
  const blocked: Cell[] = [];
  const digBackFrom = (cell: Cell) => {
    if (wasGround[site.indexOf(cell)]) return;
    site.lay(cell, ground);
    digBackFrom(valueFor(cameFrom, site.indexOf(cell)));
  };
  const explore = (first: Cell) => {
    const open = [first];
    for (const from of open) {
      for (const heading of headings) {
        const cell = stepped(from, heading);
        if (site.at(cell) === undefined || cameFrom.has(site.indexOf(cell))) continue;
        cameFrom.set(site.indexOf(cell), from);
        if (wasGround[site.indexOf(cell)]) {
          open.push(cell);
          digBackFrom(from);
        } else blocked.push(cell);
      }
    }
  };
  explore(origin);
  for (const cell of blocked) explore(cell);
}
