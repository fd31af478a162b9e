import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scriptbotRules } from '@shared/games/scriptbot';
import type { Language } from '@shared/languages';
import { Builder } from '@main/play/builder';
import type { BuiltBot } from '@main/runner/build/build-bot';
import { sharedRunner } from '../../../support/runner';
import { scratchFolder } from '../../../support/scratch';
import { addBots, playBots, skipWithout } from '../../../support/services';

const runner = sharedRunner();
const javaMain = 'public static void main(String[] a) { System.out.println("PASS"); }';
const windows1252 = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

const cases: [Language, string, Record<string, string | Buffer>][] = [
  [
    'java',
    'a package, a mark and another name',
    { 'my bot (1).JAVA': `\ufeffpackage a.b;\r\npublic class Bot { ${javaMain} }` },
  ],
  [
    'java',
    'a second, hidden class in Windows-1252',
    { 'X.java': windows1252(`// é class No {\nclass A { class B {} }\nclass C { ${javaMain} }`) },
  ],
  [
    'python2',
    'accents and no coding line',
    { 'bot.py': windows1252("# café\r\nprint 'PASS'\r\n") },
  ],
  [
    'python2',
    'a coding line',
    { 'bot.py': windows1252("# coding: latin-1\nprint 'PASS' * len('é')") },
  ],
  [
    'python3',
    'UTF-16 and a helper',
    { 'main.py': utf16('import word\nprint(word.it)'), 'word.py': 'it = "PASS"' },
  ],
  ['php', 'a mark and a warning', { 'bot.php': '\ufeff<?php echo $unset, "PASS";' }],
  ['javascript', 'module syntax', { 'bot.js': 'import "node:fs"; console.log("PASS")' }],
  [
    'javascript',
    'an upper-case extension',
    { 'BOT.JS': '\ufeff#!/usr/bin/env node\r\nconsole.log("PASS")' },
  ],
];

test.for(cases)('%s with %s plays', async ([language, , files], context) => {
  await skipWithout(context, language);
  const folder = scratchFolder(files);
  const replay = await playBots(runner.services, 'scriptbot', [folder, folder], {
    settings: { rounds: 1 },
  });
  expect(replay.bots[0].language).toBe(language);
  expect(replay.result.players.map(({ status, problem }) => problem ?? status)).toEqual([
    'ok',
    'ok',
  ]);
});

test('Java is compiled once, and the build outlasts the process', async (context) => {
  await skipWithout(context, 'java');
  const { services } = runner;
  const { installation, library, toolchains, sandboxes, cores } = services;
  const folder = scratchFolder({ 'A.java': `class A { ${javaMain} }` });
  const [{ current }] = await addBots(services, 'scriptbot', [folder]);
  const buildAfresh = async () => {
    const builder = new Builder(installation, library, toolchains, sandboxes, cores);
    const { enclosure } = (await builder.build(scriptbotRules.game, current)) as BuiltBot;
    const { ino, mtimeMs } = statSync(join(enclosure.code, 'classes/A.class'));
    return { ino, mtimeMs };
  };
  expect(await buildAfresh()).toEqual(await buildAfresh());
});
