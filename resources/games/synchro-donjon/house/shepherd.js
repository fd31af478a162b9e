// Yellow and blue both leave by the right, so one crossing does for the two.
const { escort } = require('./escort.js');

escort({ order: [0, 2, 1, 3], attacks: false });
