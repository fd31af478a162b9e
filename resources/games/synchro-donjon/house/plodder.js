// Yellow, red, blue, green: it crosses the dungeon once for each.
const { escort } = require('./escort.js');

escort({ order: [0, 1, 2, 3], attacks: false });
