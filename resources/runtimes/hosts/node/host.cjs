// Runs each call in a new JavaScript context. See ../README.md.
const Module = require('node:module');
const { readRequest, report } = require('./channel.cjs');

const [mode, script] = process.argv.slice(3);

async function serve() {
  const { runCall } = require('./call.cjs');
  const { collectIfHeavy } = require('./garbage.cjs');
  report('warm');
  for (;;) {
    report(await runCall(script, readRequest()));
    // From a new turn of the loop, where nothing on the stack still holds the call.
    await new Promise(setImmediate);
    collectIfHeavy();
  }
}

if (mode === 'warm') {
  void serve();
} else {
  report('once');
  process.argv = [process.argv[0], script, ...readRequest()];
  Module.runMain();
}
