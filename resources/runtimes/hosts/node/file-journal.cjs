const fs = require('node:fs');

const changesFirstArgument = ['writeFileSync', 'appendFileSync', 'truncateSync', 'unlinkSync'];

/** Does a bot's file operations, and can undo them if its call has to be made again. */
class FileJournal {
  /** What each changed file held before, or null if it was not there. */
  originals = new Map();
  descriptors = new Set();

  /** Throws the system's error as it is. Any other error means "not supported here". */
  perform(name, args) {
    const [target, flags = 'r'] = args;
    const isOutput = target === 1 || target === 2;
    if (
      typeof target === 'number'
        ? !isOutput && !this.descriptors.has(target)
        : /^\/(dev|proc)\//.test(target)
    ) {
      throw new Error('That may be one of the streams of the host.');
    }
    if (name === 'closeSync' && !this.descriptors.delete(target)) throw new Error('That is ours.');

    const changes = name === 'openSync' ? flags !== 'r' : changesFirstArgument.includes(name);
    if (changes && typeof target === 'string') this.remember(target);
    const value = fs[name](...args);
    if (name === 'openSync') this.descriptors.add(value);
    return Buffer.isBuffer(value) ? value.toString() : value;
  }

  remember(path) {
    if (this.originals.has(path)) return;
    this.originals.set(path, fs.existsSync(path) ? fs.readFileSync(path) : null);
  }

  close({ undo }) {
    for (const descriptor of this.descriptors) fs.closeSync(descriptor);
    if (!undo) return;
    // Backwards, as two paths may name one file.
    for (const [path, content] of [...this.originals].reverse()) {
      try {
        if (content === null) fs.rmSync(path, { force: true });
        else fs.writeFileSync(path, content);
      } catch {
        // The bot could not write there either.
      }
    }
  }
}

module.exports = { FileJournal };
