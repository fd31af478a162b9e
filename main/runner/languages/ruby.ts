import { join } from 'node:path';
import { hashComments } from '@shared/grading/tokens';
import { withOptions } from './debuggers';
import { condaFolders, findPrograms, installedParts, versionManagerFolders } from './find-programs';
import { askProgram, reported } from './probe';
import { captures, firstStep } from './references';
import { convertText, missing, type Remedy } from './remedies';
import type { Runtime } from './runtime';

/** Loading RubyGems takes most of Ruby's start-up, so the prelude waits until a bot needs it. */
const options = ['--disable-gems', '-EUTF-8', '-W0'];
const prelude = 'prelude.rb';
const describeSelf = 'puts "program = #{RbConfig.ruby}", "version = #{RUBY_VERSION}"';

// prettier-ignore
const remedies: readonly Remedy[] = [
  [/require_relative.*cannot load such file -- .*?([^/\s]+) \(LoadError/, missing('The file $1')],
  [/syntax error/, 'Fix the syntax at the line that the error names.'],
  [/SystemStackError/, 'A method calls itself without end. Check its base case, or use a loop.'],
  [/undefined (?:local variable or )?method [`'](\S+)' for (?!nil)/, 'The name $1 is misspelt, or its require is missing.'],
  [/String can't be coerced|comparison of String with|implicit conversion of Integer into String/, convertText('to_i')],
];

export const ruby: Runtime = {
  id: 'ruby',
  name: 'Ruby',
  extensions: ['.rb'],
  interpreter: /\bruby/,
  telltale: {
    pattern:
      /^[ \t]*(puts[ (]|loop do\b|require(_relative)? ['"])|\b(STDOUT|stdout)\.sync\b|\bdo \|/m,
    weight: 25,
    fileName: 'bot.rb',
  },
  projectFiles: /^(gemfile|rakefile)$|\.gemspec$/i,
  references: (text) =>
    captures(text, /\b(?:require_relative|require|load)\b[^'"\n]{0,40}['"]([^'"\n]+)/g).map(
      firstStep,
    ),

  installHints: {
    linux: 'Install Ruby with your package manager, such as: sudo apt install ruby',
    darwin: 'Run: brew install ruby',
    win32: 'Install Ruby from rubyinstaller.org, or run: winget install RubyInstallerTeam.Ruby.3.4',
  },
  async *candidates() {
    const found = findPrograms(
      ['ruby'],
      [
        '/opt/homebrew/opt/ruby/bin',
        '/usr/local/opt/ruby/bin',
        '~/.rbenv/versions/*/bin',
        '~/.rvm/rubies/*/bin',
        '~/.rubies/*/bin',
        ...versionManagerFolders('ruby'),
        'C:/Ruby*/bin',
        ...condaFolders('bin'),
        ...condaFolders('Library/bin'),
      ],
    );
    // Apple's own is version 2.6, so any other comes first.
    const apples = process.platform === 'darwin' ? ['/usr/bin/ruby'] : [];
    for await (const path of found) if (!apples.includes(path)) yield path;
    yield* apples;
  },

  async probe(path) {
    const args = ['--disable-gems', '-rrbconfig', '-e', describeSelf];
    const output = await askProgram({ program: path, args });
    const program = reported(output, 'program', 'Ruby');
    return {
      program,
      version: `Ruby ${reported(output, 'version', 'Ruby')}`,
      parts: installedParts(program),
    };
  },

  async build({ toolchain, mainFile, run }) {
    await run({ program: toolchain.program, args: [...options, '-c', mainFile] });
    return mainFile;
  },

  sample: { path: 'sample.rb', text: 'require "set"; puts "ready"' },

  launch({ toolchain, helpers, folder, entry }) {
    const main = join(folder, entry);
    return { program: toolchain.program, args: [...options, '-r', join(helpers, prelude), main] };
  },

  highlighting: 'Ruby',
  syntax: { ignored: [hashComments, /^=begin[^]*?^=end/, /^[ \t]*require\w* .*/] },
  remedies,
  missingPackage: /cannot load such file -- (\w[\w/-]*) \(LoadError/,
  debugger: {
    helpers: [prelude],
    outside: (command) =>
      Promise.resolve({
        ...command,
        args: command.args.map((arg) => (arg.endsWith(prelude) ? join('..', arg) : arg)),
      }),
    launch: withOptions('-rrubygems', '-rdebug/open'),
    advice: 'The bot waits for Ruby’s debugger. Attach from VS Code, or with: rdbg --attach',
  },
};
