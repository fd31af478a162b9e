// The ground of Light Trails: the map, the trails on it, and who can get where.

const WALL = -2;
const FREE = -1;

const directions = {
  UP: { x: 0, y: -1, facing: 270 },
  DOWN: { x: 0, y: 1, facing: 90 },
  LEFT: { x: -1, y: 0, facing: 180 },
  RIGHT: { x: 1, y: 0, facing: 0 },
};

const distance = (from, to) => Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
const moved = (place, step) => ({ x: place.x + step.x, y: place.y + step.y });

class Arena {
  constructor(map, seats) {
    const rows = map.trimEnd().split('\n');
    this.width = rows[0].length;
    this.height = rows.length;
    /** By row and column: WALL, FREE, or the seat whose trail is there. */
    this.cells = rows.map((row) => Array.from(row, (tile) => (tile === '#' ? WALL : FREE)));
    this.starts = Array.from({ length: seats }, (_, seat) => {
      const y = rows.findIndex((row) => row.includes(seat + 1));
      return { x: rows[y].indexOf(seat + 1), y };
    });
  }

  /** Beyond the edge, all is wall. */
  at({ x, y }) {
    return this.cells[y]?.[x] ?? WALL;
  }

  put({ x, y }, content) {
    this.cells[y][x] = content;
  }

  clearTrail(seat) {
    this.cells = this.cells.map((row) => row.map((cell) => (cell === seat ? FREE : cell)));
  }

  /** The walls alone, as bots and the board are shown them. */
  rows() {
    return this.cells.map((row) => row.map((cell) => (cell === WALL ? '#' : '.')).join(''));
  }

  /**
   * Makes each seed a different match. A pillar is copied to all of its mirror images, so a fair
   * map stays fair. Pillars stand clear of the starts and the walls, so they never close a way.
   */
  raisePillars(sets, random) {
    const isOpen = (place) =>
      this.starts.every((start) => distance(start, place) > 2) &&
      [-1, 0, 1].every((x) => [-1, 0, 1].every((y) => this.at(moved(place, { x, y })) === FREE));
    for (let tries = 0, raised = 0; tries < 200 && raised < sets; tries++) {
      const images = this.mirrorImages(random(this.width), random(this.height));
      if (!images.every(isOpen)) continue;
      for (const place of images) this.put(place, WALL);
      raised++;
    }
  }

  mirrorImages(x, y) {
    const images = [x, this.width - 1 - x].flatMap((x) =>
      [y, this.height - 1 - y].map((y) => ({ x, y })),
    );
    const turned = images.map(({ x, y }) => ({ x: y, y: x }));
    return this.width === this.height ? [...images, ...turned] : images;
  }

  /** For each rider: how many free cells it can reach before any of the others. */
  roomOf(riders) {
    const room = riders.map(() => 0);
    const seen = new Set();
    let edge = riders.map(({ place }, owner) => ({ place, owner }));
    while (edge.length > 0) {
      const reached = new Map();
      for (const { place, owner } of edge) {
        for (const step of Object.values(directions)) {
          const next = moved(place, step);
          const key = next.y * this.width + next.x;
          if (this.at(next) !== FREE || seen.has(key)) continue;
          const isShared = reached.has(key) && reached.get(key).owner !== owner;
          reached.set(key, { place: next, owner: isShared ? null : owner });
        }
      }
      for (const [key, { owner }] of reached) {
        seen.add(key);
        if (owner !== null) room[owner]++;
      }
      edge = [...reached.values()];
    }
    return room;
  }
}

module.exports = { Arena, FREE, WALL, directions, distance, moved };
