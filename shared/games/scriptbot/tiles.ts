export const wall = '#';
export const floor = ' ';
export const trap = '!';
/** A start in a map file, or a bot in the map that a bot reads. Seat 0 is `1`. */
export const ids = '1234';
/** The reader, in a bot's files. In a map file, a start that takes the lowest unused number. */
export const self = '@';
