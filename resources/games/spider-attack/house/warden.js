const { assignPrey, coordinates, play } = require('./field.js');

const posts = [
  { x: 4300, y: 4000 },
  { x: 5800, y: 1500 },
  { x: 1900, y: 5600 },
];

play(({ heroes, monsters }) =>
  assignPrey(heroes, monsters, 8000).map((prey, index) =>
    prey ? `MOVE ${coordinates(prey.next)}` : `MOVE ${coordinates(posts[index])} On guard`,
  ),
);
