const { FREE, cells, exitsOf, names, readTurn, steps } = require('./grid.js');

/** The cells that are nearer to `start` than to any rival. Rivals still have their step to take. */
function territoryFrom(start, rivals) {
  const isMine = new Map(rivals.flatMap(exitsOf).map((cell) => [cell, false]));
  if (isMine.has(start)) return 1;
  isMine.set(start, true);
  let territory = 0;
  // A Map also visits what is added while it is being walked, nearest first.
  for (const [cell, mine] of isMine) {
    if (mine) territory++;
    for (const step of steps) {
      if (cells[cell + step] === FREE && !isMine.has(cell + step)) isMine.set(cell + step, mine);
    }
  }
  return territory;
}

for (;;) {
  const { head, rivals } = readTurn();
  // Between equals it keeps to the walls, which wastes the fewest cells.
  const options = exitsOf(head).map((cell) => ({
    cell,
    worth: 4 * territoryFrom(cell, rivals) - exitsOf(cell).length,
  }));
  const [best] = options.sort((one, other) => other.worth - one.worth);
  console.log(best ? names[steps.indexOf(best.cell - head)] : 'UP');
}
