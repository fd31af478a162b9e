// An attack costs one point and a bite costs ten.
const { escort } = require('./escort.js');

escort({ order: [0, 2, 1, 3], attacks: true });
