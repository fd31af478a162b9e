import type { Kit, Kits } from '../kit';

const script: Kit = { folder: 'javascript', preload: 'codingame-globals.cjs' };

const cHeaders = 'assert ctype float limits math stdbool stddef stdint stdio stdlib string time';
const cppHeaders = `algorithm array bitset cassert cfloat chrono climits cmath cstdint cstdio cstdlib cstring
  ctime deque functional iomanip iostream iterator limits list map memory numeric optional queue
  random set sstream stack stdexcept string tuple unordered_map unordered_set utility vector`;

/** What contest bots took for granted: CodinGame's globals, and headers that others pulled in. */
export const kits: Kits = {
  javascript: script,
  typescript: script,
  c: { forcedIncludes: cHeaders.split(' ').map((name) => `${name}.h`) },
  cpp: { forcedIncludes: cppHeaders.split(/\s+/) },
};
