import type { Language } from '@shared/languages';

type Files = Record<string, string>;

const javaMain = (body: string) =>
  `public static void main(String[] args) throws Exception { ${body} }`;
const manifest = (name: string, rest = '') =>
  `[package]\nname = "${name}"\nedition = "2021"\n[dependencies]\n${rest}`;

/** Each prints PASS. The last item, if any, is the one file that is handed in. */
export const projects: [Language, string, Files, string?][] = [
  [
    'javascript',
    'imports without extensions, in another case, of both kinds of module',
    {
      'package.json': '{ "type": "module" }',
      'src/index.js': `import { start } from './Plan'; import end from './end';
        if (require.main === module) console.log(start + end.text);`,
      'src/plan/index.js': `import fs from 'fs';
        export const start = fs.readFileSync(__dirname + '/start.txt', 'utf8');
        if (require.main === module) console.log('a self-test');`,
      'src/plan/start.txt': 'PA',
      'src/end.js': 'word = require("./end.json"); module.exports = { text: word };',
      'src/end.json': '"SS"',
    },
  ],
  [
    'javascript',
    'an await at the top level',
    {
      'main.js': `import { word } from './lib/word'; console.log(await word);`,
      'lib/word.js': `import { readFile } from 'node:fs/promises';
        export const word = readFile(new URL('word.txt', import.meta.url), 'utf8');`,
      'lib/word.txt': 'PASS',
    },
  ],
  [
    'javascript',
    'a computed require, which no bundle could follow',
    {
      'main.js': `const name = './plans/calm'; console.log(require(name)); if (!name) require('chalk');`,
      'plans/calm.js': 'module.exports = "PASS";',
    },
  ],
  [
    'javascript',
    'scripts that a build joins, beside an older version',
    {
      'main.js': 'console.log(new Calm().choose());',
      'calm.js': 'class Calm extends Plan { choose() { return word; } }',
      'plan.js':
        'const unused = 1, word = "PASS";\nclass Plan { static best() { return new Calm(); } }',
      'old/bot.js': 'class Plan {}\nconst word = "old";\nconsole.log(word);',
    },
  ],
  [
    'typescript',
    'aliases from an extended tsconfig, and fields as its compiler sets them',
    {
      'tsconfig.json': '{ "extends": ["@tsconfig/node16", "./config/base"], /* as usual */ }',
      'config/base.json':
        '{ "compilerOptions": { "baseUrl": "../src", "paths": { "@brain/*": ["brain/*"] } } }',
      'src/main.ts': `import { Plan } from '@brain/plan.js'; import { end } from 'constants';
        console.log(new Plan(Plan.name === 'Plan' ? end : '').word);`,
      'src/brain/plan.ts': `export class Plan {
        static all: Plan[] = []; word = 'PA' + this.end;
        constructor(private end: string) { Plan.all.push(this); } }`,
      'src/constants.ts': 'export const end = "SS";',
    },
  ],
  [
    'typescript',
    'the files of an outFile, in its order',
    {
      'tsconfig.json':
        '{ "compilerOptions": { "outFile": "a.js" }, "files": ["z.ts", "grow.ts", "main.ts"] }',
      'z.ts': 'let word: string = "PA";',
      'grow.ts': 'word += "SS";',
      'main.ts': 'console.log(word);',
    },
  ],
  [
    'typescript',
    'a namespace over several files',
    {
      'main.ts': 'namespace Bot {\n  console.log(new Calm().word);\n}',
      'calm.ts': 'namespace Bot {\n  export class Calm extends Plan {}\n}',
      'plan.ts': 'namespace Bot {\n  export class Plan { word = "PASS"; }\n}',
    },
  ],
  [
    'java',
    'packages above and below it, and a tool that needs a library',
    {
      'org/club/app/Player.java': `package org.club.app; import org.club.brain.*;
        class Player { ${javaMain('System.out.println(Plan.word);')} }`,
      'org/club/brain/Plan.java':
        'package org.club.brain; public class Plan { public static String word = org.club.Words.PASS; }',
      'org/club/brain/Chart.java': 'package org.club.brain; import org.jfree.Plot; class Chart {}',
      'org/club/Words.java':
        'package org.club; public class Words { public static String PASS = "PASS"; }',
    },
    'org/club/app/Player.java',
  ],
  [
    'java',
    'an older copy of a class, and a test',
    {
      'Player.java': `class Player { ${javaMain('System.out.println(Plan.word);')} }`,
      'Plan.java': 'class Plan { static String word = "PASS"; }',
      'PlanTest.java': 'import org.junit.Test; class PlanTest {}',
      'old/Plan.java': 'class Plan { static String word = "old"; }',
    },
  ],
  [
    'rust',
    'its own library, which uses another of its workspace',
    {
      'Cargo.toml': '[workspace]\n[workspace.dependencies]\nmy-words = { path = "words" }',
      'bot/Cargo.toml': manifest('bot', 'my-words.workspace = true\nview = { path = "../view" }'),
      'bot/src/main.rs': 'fn main() { println!("{}", bot::plan::choose()); }',
      'bot/src/lib.rs': 'pub mod plan;',
      'bot/src/plan.rs': "pub fn choose() -> &'static str { my_words::PASS }",
      'words/Cargo.toml': manifest('my-words'),
      'words/src/lib.rs': 'pub const PASS: &str = "PASS";',
      'view/Cargo.toml': manifest('view', 'eframe = "1"'),
      'view/src/lib.rs': 'use eframe::App;',
    },
  ],
  [
    'rust',
    'a library beside it',
    {
      'main.rs': 'use spring::PASS;\nfn main() { println!("{}", PASS); }',
      'lib.rs': 'pub const PASS: &str = "PASS";',
    },
    'main.rs',
  ],
  [
    'python3',
    'a package that imports itself by name and by dots',
    {
      'calm/__init__.py': 'START = "PA"',
      'calm/__main__.py': 'from calm.plan import word\nif __name__ == "__main__": print(word)',
      'calm/plan.py': 'from . import START\nword = START + "SS"',
    },
    'calm/__main__.py',
  ],
  [
    'cpp',
    'a test and a tool',
    {
      'src/main.cpp': '#include <cstdio>\n#include "plan.h"\nint main() { puts(word()); }',
      'src/plan.h': 'const char* word();',
      'src/plan.cpp': 'const char* word() { return "PASS"; }',
      'tests/plan_test.cpp': '#include <gtest/gtest.h>\nTEST(Plan, Passes) {}',
      'tools/table.cpp': 'int main() {}',
    },
  ],
  [
    'python3',
    'a package under src',
    {
      'pyproject.toml': '',
      'src/bot/__init__.py': '',
      'src/bot/__main__.py': 'from .bot import word\nprint(word)',
      'src/bot/bot.py': 'from bot.words import word',
      'src/bot/words.py': 'word = "PASS"',
    },
  ],
];

/** Each fails in a file of its own, at the places that are listed. */
export const crashes: [Language, Files, string[]][] = [
  [
    'typescript',
    {
      'main.ts': `import { choose } from './lib/plan';\n\nchoose();`,
      'lib/plan.ts': 'type A = 1;\n\nexport function choose() {\n  throw new Error("no");\n}',
    },
    ['lib/plan.ts:4:', 'main.ts:3:'],
  ],
  [
    'typescript',
    {
      // This module of Node's takes the bot out of the warm host.
      'main.ts': `require('os');\nchoose();`,
      'plan.ts': 'type A = 1;\nfunction choose() {\n  throw new Error("no");\n}',
    },
    ['plan.ts:3:', 'main.ts:2:'],
  ],
  [
    'javascript',
    { 'bot.js': '\nconsole.error(new Error().stack); process.exit(1);' },
    ['bot.js:2:'],
  ],
  [
    'python3',
    {
      '__main__.py': 'from .plan import choose\nchoose()',
      'plan.py': 'def choose():\n    [][0]',
    },
    ['__main__.py", line 2', 'plan.py", line 2'],
  ],
  ['python3', { 'a.py': 'import traceback\ntraceback.print_stack()\nexit(1)' }, ['a.py", line 2']],
  [
    'java',
    { 'A.java': `class A {\nstatic int n = 1 / "".length();\n${javaMain('')} }` },
    ['A.java:2'],
  ],
  ['php', { 'a.php': '<?php\nthrow new Exception("no");' }, ['a.php:2']],
];

/** With the name that the bot's failure must give. */
export const needs: [Language, string, Files][] = [
  ['javascript', 'rxjs', { 'a.js': `import { of } from 'rxjs/operators'; of();` }],
  ['typescript', '@scope/maths', { 'a.ts': `const { add } = require('@scope/maths'); add();` }],
  ['python3', 'no_such_thing', { 'a.py': 'import no_such_thing.inner' }],
  ['java', 'lombok', { 'A.java': `import lombok.Getter;\n@Getter class A { ${javaMain('')} }` }],
  ['rust', 'rand', { 'a.rs': 'use rand::Rng;\nfn main() {}' }],
  ['ruby', 'numo/narray', { 'a.rb': `require 'numo/narray'` }],
  ['c', 'that has nope/nope.h', { 'a.c': '#include <nope/nope.h>\nint main() {}' }],
  [
    'php',
    'math/vectors',
    {
      'a.php': `<?php\nrequire 'vendor/autoload.php';`,
      'composer.json': '{ "require": { "php": "^8", "math/vectors": "^1" } }',
    },
  ],
];
