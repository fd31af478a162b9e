// One call of a bot: its context, its timers, and what it has done to its files.
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const util = require('node:util');
const vm = require('node:vm');
const { report, writeFully } = require('./channel.cjs');
const { FileJournal } = require('./file-journal.cjs');
const { withSourceLines } = require('./source-lines.cjs');

const standIns = new vm.Script(fs.readFileSync(path.join(__dirname, 'stand-ins.js'), 'utf8'), {
  filename: 'ringside:stand-ins',
});
/** A bot that keeps catching its own exit cannot be unwound, and takes the process with it. */
const maxUnwindings = 100;
const compiled = new Map();
const resolved = new Map();

/** What the stand-ins are told of the real thing, so that they know what they are leaving out. */
const facts = JSON.stringify({
  globals: Object.getOwnPropertyNames(globalThis),
  members: Object.fromEntries(
    Object.entries({ fs, path, util, console, process }).map(([name, real]) => {
      const names = [];
      for (const key in real) names.push(key);
      return [name, ` ${names.join(' ')} `];
    }),
  ),
  process: { execPath: process.execPath, platform: process.platform, env: process.env },
  path: { sep: path.sep, delimiter: path.delimiter },
});

let current = null;
process.on('uncaughtException', (error) => current?.fail(error));
process.on('unhandledRejection', (error) => current?.fail(error));

class Call {
  journal = new FileJournal();
  timers = new Map();
  timerCount = 0;
  unwindings = 0;
  /** The exit status or 'retry', once the bot has stopped. */
  outcome = null;

  constructor(finish) {
    this.finish = finish;
    this.context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
    this.bot = standIns.runInContext(this.context)(facts, (name, ...args) =>
      this.serve(name, args),
    );
  }

  /** The stand-ins' only way out of their context. Anything thrown from here stops the bot. */
  serve(name, args) {
    if (this.outcome === null) {
      const answer = services[name](this, ...args);
      if (this.outcome === null) return answer;
    }
    if (++this.unwindings > maxUnwindings) this.abandonProcess();
    throw 'stopped';
  }

  /** Runs a piece of the bot, and ends the call if that leaves it nothing to wait for. */
  run(piece) {
    try {
      if (this.outcome === null) piece();
    } catch (error) {
      this.fail(error);
    }
    // Promises settle, and their rejections are noticed, before this.
    setImmediate(() => this.endIfIdle());
  }

  fail(error) {
    if (this.outcome !== null) return;
    writeFully(2, `${withSourceLines(util.inspect(error))}\n`);
    this.outcome = 1;
  }

  endIfIdle() {
    if (current !== this || (this.outcome === null && this.timers.size > 0)) return;
    this.outcome ??= this.bot.exitCode() & 0xff;
    for (const cancel of this.timers.values()) cancel();
    this.journal.close({ undo: this.outcome === 'retry' });
    current = null;
    this.finish(this.outcome);
  }

  abandonProcess() {
    if (this.outcome !== 'retry') process.exit(this.outcome);
    this.journal.close({ undo: true });
    report('retry');
    process.exit(0);
  }
}

const services = {
  exit: (call, status) => void (call.outcome = status & 0xff),
  giveUp: (call) => void (call.outcome = 'retry'),
  write: (_call, descriptor, text) => writeFully(descriptor, withSourceLines(text)),
  format: (_call, ...values) => util.format(...values),
  inspect: (_call, ...values) => util.inspect(...values),
  cwd: () => process.cwd(),

  /** Plain data in and out, as JSON, so that no object of ours reaches the bot. */
  invoke(call, module, name, json) {
    const args = JSON.parse(json);
    try {
      const value = module === 'fs' ? call.journal.perform(name, args) : path[name](...args);
      return JSON.stringify({ value });
    } catch (error) {
      if (!error.syscall) call.outcome = 'retry';
      return JSON.stringify({ error: { ...error, message: error.message } });
    }
  },

  resolve(call, from, request) {
    const key = `${from}\n${request}`;
    try {
      if (!resolved.has(key)) resolved.set(key, createRequire(from).resolve(request));
    } catch {
      call.outcome = 'retry';
    }
    return resolved.get(key);
  },

  /** A function of the bot's own context. Compiling is done once; nothing that it makes is kept. */
  compile(call, filename) {
    if (!compiled.has(filename)) compiled.set(filename, compileModule(filename));
    const script = compiled.get(filename);
    if (script === null) call.outcome = 'retry';
    return script?.runInContext(call.context);
  },

  startTimer(call, kind, callback, delay) {
    const id = ++call.timerCount;
    const fire = () => {
      if (kind !== 'Interval') call.timers.delete(id);
      call.run(callback);
    };
    const handle =
      kind === 'Immediate' ? setImmediate(fire) : globalThis[`set${kind}`](fire, delay);
    call.timers.set(id, () => globalThis[`clear${kind}`](handle));
    return id;
  },
  stopTimer(call, id) {
    call.timers.get(id)?.();
    call.timers.delete(id);
  },
};

/** Null for what only Node's own loader can run, such as an ES module. */
function compileModule(filename) {
  const text = fs.readFileSync(filename, 'utf8').replace(/^#!/, '//');
  if (/\.(mjs|node)$/.test(filename) || /\bimport\s*\(/.test(text)) return null;
  const body = filename.endsWith('.json')
    ? `module.exports = JSON.parse(${JSON.stringify(text)})`
    : text;
  try {
    const wrapped = `(function (exports, require, module, __filename, __dirname) {\n${body}\n})`;
    return new vm.Script(wrapped, { filename, lineOffset: -1 });
  } catch {
    return null;
  }
}

/** Resolves to the exit status, or to 'retry' if the bot needs a process of its own. */
function runCall(script, args) {
  return new Promise((finish) => {
    const call = (current = new Call(finish));
    call.run(() => call.bot.start(script, ...args));
  });
}

module.exports = { runCall };
