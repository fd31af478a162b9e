// V8 knows nothing of the cap on memory, and would let finished calls pile up until it was hit.
const v8 = require('node:v8');
const vm = require('node:vm');

const allowanceBytes = 96 * 2 ** 20;

v8.setFlagsFromString('--expose-gc');
const collect = vm.runInNewContext('gc');
// Or every bot's context would have it too.
v8.setFlagsFromString('--no-expose-gc');

function collectIfHeavy() {
  const { used_heap_size: heap, external_memory: buffers } = v8.getHeapStatistics();
  if (heap + buffers > allowanceBytes) collect();
}

module.exports = { collectIfHeavy };
