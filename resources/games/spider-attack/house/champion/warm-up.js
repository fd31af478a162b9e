// The first turn allows a second. Spending some of it on a made-up fight has the engine compile the
// search before the turns that allow only 50 ms.

const { Team } = require('./team.js');

const hero = (id, x, y) => ({ id, x, y, shield: 0, controlled: 0 });

function madeUpView(turn) {
  const monsters = Array.from({ length: 10 }, (_, index) => {
    const x = 9000 + ((index * 2311 + turn * 977) % 8000);
    const y = 1500 + ((index * 1709 + turn * 613) % 6500);
    const next = { x: x + 320, y: y + (index % 2 ? 240 : -240) };
    return {
      id: 6 + index,
      x,
      y,
      next,
      health: 10 + index,
      shield: index === 0 ? 3 : 0,
      controlled: 0,
    };
  });
  const heroes = [hero(0, 13000, 6000), hero(1, 4000, 1500), hero(2, 1500, 4000)];
  const enemies = turn === 1 ? [] : [hero(3, 5000, 3000), hero(4, 14500, 6500)];
  return { turn, mana: turn % 4 ? 200 : 0, enemyMana: 200 - turn, heroes, enemies, monsters };
}

function warmUp(durationMs) {
  const end = performance.now() + durationMs;
  const team = new Team();
  for (let turn = 1; performance.now() < end; turn++) {
    const turnEnd = performance.now() + 5;
    team.decide(madeUpView(turn), () => performance.now() > turnEnd);
  }
}

module.exports = { warmUp };
