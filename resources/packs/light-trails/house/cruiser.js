const { exitsOf, names, readTurn, steps } = require('./grid.js');

function cellsReachedFrom(start) {
  const reached = new Set([start]);
  for (const cell of reached) for (const next of exitsOf(cell)) reached.add(next);
  return reached.size;
}

for (;;) {
  const { head, rivals } = readTurn();
  const worth = (cell) => {
    const isContested = rivals.some((rival) => exitsOf(rival).includes(cell));
    const exits = exitsOf(cell).length;
    return exits === 0 ? 0 : cellsReachedFrom(cell) * (isContested ? 2 : 4) - exits;
  };
  const [best = head + steps[0]] = exitsOf(head).sort((one, other) => worth(other) - worth(one));
  console.log(names[steps.indexOf(best - head)]);
}
