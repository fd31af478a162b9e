// Evaluated inside each new context, so that all that a bot can touch belongs to that context and
// goes with it. It offers the common parts of Node. Touching any other part gives the call up.
// oxlint-disable-next-line no-unused-expressions -- the script's value is this function
(function (factsJson, host) {
  'use strict';
  const { parse, stringify } = JSON;
  const facts = parse(factsJson);
  const giveUp = () => host('giveUp');

  /** `offered`, as an object that gives up when asked for anything else that the real one has. */
  function standIn(offered, isReal) {
    const check = (key) =>
      typeof key === 'string' && !Object.hasOwn(offered, key) && isReal(key) && giveUp();
    return new Proxy(offered, {
      get: (target, key) => (check(key), target[key]),
      has: (target, key) => (check(key), key in target),
      ownKeys: giveUp,
      getPrototypeOf: giveUp,
    });
  }
  const like = (name, offered) =>
    standIn(offered, (key) => facts.members[name].includes(` ${key} `));
  const only = (offered) => standIn(offered, (key) => key !== 'then');

  function invoke(module, name, args) {
    const isPlain = (value) =>
      typeof value === 'string' || Number.isFinite(value) || value?.constructor === Object;
    if (!args.every(isPlain) || args.some((value) => value.withFileTypes || value.flag)) giveUp();
    const { value, error } = parse(host('invoke', module, name, stringify(args)));
    if (error) throw Object.assign(new Error(error.message), error);
    return value;
  }
  const forward = (module, names) =>
    Object.fromEntries(
      names.split(' ').map((name) => [name, (...args) => invoke(module, name, args)]),
    );

  const startTimer =
    (kind) =>
    (callback, ...rest) => {
      if (typeof callback !== 'function') giveUp();
      const delay = kind === 'Immediate' ? 0 : Number(rest.shift() ?? 1);
      return only({ timerId: host('startTimer', kind, () => callback(...rest), delay) });
    };
  const stopTimer = (timer) => (timer ? host('stopTimer', timer.timerId) : undefined);

  /** Of a Buffer, only what turns it into text. */
  function bufferOf(text) {
    const buffer = only({
      toString: (...how) => (how.every((value) => /^utf-?8$/i.test(value)) ? text : giveUp()),
      valueOf: () => buffer,
      get length() {
        return /^\p{ASCII}*$/u.test(text) ? text.length : giveUp();
      },
      get [Symbol.iterator]() {
        return giveUp();
      },
    });
    return buffer;
  }

  function makeFs() {
    const offered = forward(
      'fs',
      'writeFileSync appendFileSync existsSync readdirSync unlinkSync truncateSync openSync closeSync writeSync',
    );
    offered.readFileSync = (...args) => {
      const text = invoke('fs', 'readFileSync', args);
      if (typeof args[1] === 'string' || args[1]?.encoding) return text;
      return bufferOf(text);
    };
    for (const name of ['readFile', 'writeFile', 'appendFile']) {
      const perform = offered[`${name}Sync`];
      offered[name] = (...args) => {
        const callback = args.pop();
        if (typeof callback !== 'function') giveUp();
        startTimer('Immediate')(() => {
          let value;
          try {
            value = perform(...args);
          } catch (error) {
            return callback(error);
          }
          return callback(null, value);
        });
      };
    }
    return like('fs', offered);
  }

  /** The real formatter would look straight through a stand-in, so each value is probed first. */
  function probed(values) {
    for (const value of values) Object.getPrototypeOf(value ?? {});
    return values;
  }
  const format = (...values) => host('format', ...probed(values));
  const makers = {
    fs: makeFs,
    path: () =>
      like('path', {
        ...facts.path,
        ...forward('path', 'join resolve dirname basename extname normalize'),
      }),
    util: () =>
      like('util', { format, inspect: (...values) => host('inspect', ...probed(values)) }),
    process: () => process,
  };

  const stream = (descriptor) =>
    only({
      fd: descriptor,
      write(text, ...rest) {
        if (typeof text !== 'string' || rest.length > 0) giveUp();
        host('write', descriptor, text);
        return true;
      },
    });
  const printer =
    (descriptor) =>
    (...values) =>
      host('write', descriptor, `${format(...values)}\n`);
  const process = like('process', {
    ...facts.process,
    argv: [],
    exitCode: undefined,
    stdout: stream(1),
    stderr: stream(2),
    cwd: () => host('cwd'),
    exit: (status) => host('exit', status ?? process.exitCode ?? 0),
  });

  const modules = new Map();
  let mainModule;
  function load(filename) {
    if (modules.has(filename)) return modules.get(filename).exports;
    const dirname = filename.replace(/[\\/][^\\/]*$/, '');
    const module = only({ exports: {}, filename, ...(!mainModule && { parent: null }) });
    mainModule ??= module;
    modules.set(filename, module);
    const require = (request) => requireFrom(filename, String(request));
    require.main = mainModule;
    for (const name of ['cache', 'resolve', 'extensions'])
      Object.defineProperty(require, name, { get: giveUp });
    try {
      host('compile', filename).call(
        module.exports,
        module.exports,
        require,
        module,
        filename,
        dirname,
      );
    } catch (error) {
      modules.delete(filename);
      throw error;
    }
    return module.exports;
  }
  function requireFrom(filename, request) {
    if (request.startsWith('.')) return load(host('resolve', filename, request));
    const name = request.replace(/^node:/, '');
    if (!Object.hasOwn(makers, name)) giveUp();
    if (!modules.has(name)) modules.set(name, { exports: makers[name]() });
    return modules.get(name).exports;
  }

  const [log, error] = [printer(1), printer(2)];
  Object.assign(globalThis, {
    global: globalThis,
    process,
    console: like('console', { log, info: log, debug: log, error, warn: error }),
    setTimeout: startTimer('Timeout'),
    setInterval: startTimer('Interval'),
    setImmediate: startTimer('Immediate'),
    clearTimeout: stopTimer,
    clearInterval: stopTimer,
    clearImmediate: stopTimer,
  });
  for (const name of facts.globals) {
    if (!(name in globalThis))
      Object.defineProperty(globalThis, name, { get: giveUp, set: giveUp, configurable: true });
  }

  return {
    start(script, ...args) {
      process.argv.push(process.execPath, script, ...args);
      load(script);
    },
    exitCode: () => Number(process.exitCode ?? 0),
  };
});
