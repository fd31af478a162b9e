import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { arrangeSubmission } from '@shared/games/battleai/cpp/arrange';
import { describe, expect, it } from 'vitest';
import { readFolder } from '@main/files/read-folder';
import { projectRoot } from '../../../support/cli';
import { sharedRunner } from '../../../support/runner';
import { scratchFile, scratchFolder } from '../../../support/scratch';
import { playBots, skipWithout } from '../../../support/services';

const runner = sharedRunner();
const kitFiles = readFolder(join(projectRoot, 'resources/games/battleai/kits/cpp'));
const kit = kitFiles.map(({ path, content }) => ({ path, text: Buffer.from(content).toString() }));
const strategy = (name: string, parent = 'MoveStrategy') => `class ${name} : public ${parent} {};`;
const treeOf = (files: Record<string, string>) => ({
  mainFile: Object.keys(files)[0]!,
  files: Object.entries(files).map(([path, text]) => ({ path, text })),
});
const arrange = (files) => arrangeSubmission(treeOf(files), kit).files;
const chosen = (files) =>
  arrange(files).flatMap(({ text }) => /return new ::([\w:]+)\(ringside/.exec(text)?.[1] ?? []);

describe('finding the strategy', () => {
  it.each([
    ['among helpers', 'Us', `class Node : public Coor {}; ${strategy('Us')}`],
    ['past comments', 'Us', `// ${strategy('A')}\n/* ${strategy('B')} */ ${strategy('Us')}`],
    ['past disabled code', 'Us', `#if 0\n${strategy('Old')}\n#endif\n${strategy('Us')}`],
    ['past strings', 'Us', `char q = '"'; auto s = "${strategy('A')}"; ${strategy('Us')}`],
    ['below a base of its own', 'Us', strategy('Brain') + strategy('Us', 'Brain')],
    ['in a namespace', 'team::Us', `namespace a {} namespace team { ${strategy('Us')} }`],
    ['with two parents', 'Us', 'struct Us final : Helper, public MoveStrategy {};'],
  ])('%s', (_, name, text) => expect(chosen({ 'bot.cpp': text })).toEqual([name]));

  const two = { 'strategy/Us.h': strategy('Us'), 'strategy/Dummy.h': strategy('Dummy') };

  it.each(['main.cpp', 'game/Game.cpp'])('that %s creates', (path) => {
    const text = "int main() { new Us('A'); /* new Dummy('B'); */ new ManualInput('B'); }";
    expect(chosen({ ...two, [path]: text })).toEqual(['Us']);
  });

  it('says so when there are several', () => {
    expect(() => arrange(two)).toThrow('Us (strategy/Us.h) and Dummy (strategy/Dummy.h)');
  });

  it('says so when the project has none', () => {
    const files = { 'main.cpp': 'int main() {}', 'ManualInput.h': strategy('ManualInput') };
    expect(() => arrange(files)).toThrow('no strategy of its own');
  });

  it('leaves a line-protocol bot alone', () => {
    const bot = treeOf({
      'main.cpp': 'int main() {} // no MoveStrategy',
      'Map.h': 'class Map {};',
    });
    expect(arrangeSubmission(bot, kit)).toBe(bot);
  });
});

it('turns the backslashes in a Boost include into slashes', () => {
  const files = arrange({ 'Us.h': `#include <boost\\statechart\\event.hpp>\r\n${strategy('Us')}` });
  expect(files.find(({ path }) => path === 'Us.h')!.text).toContain('<boost/statechart/event.hpp>');
});

describe('in a real match', () => {
  async function play(context, files: Record<string, string>) {
    await skipWithout(context, 'cpp');
    const { services } = runner;
    const text = 'AM--B\n#----\n-----\n-----\n-----\n';
    const map = services.library.maps.save({ game: 'battleai', name: 'M', text, isBuiltIn: false });
    const idler = scratchFile(
      'idle.js',
      "console.log('E1-E1\\n'.repeat(20)); process.stdin.resume();",
    );
    const bots = [scratchFolder(files), idler];
    const replay = await playBots(services, 'battleai', bots, { mapVersionId: map.versionId });
    return { player: replay.result.players[0]!, replies: replay.steps.map(([reply]) => reply!) };
  }

  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  const stale = (name: string) => `class ${name} {};\n#error The kit replaces this file.`;

  it('plays a whole project from Windows, with all its bad habits', async (context) => {
    const { player, replies } = await play(context, {
      'BattleAI/BattleAI.vcxproj': '<Project />',
      'BattleAI/src/main.cpp': '#include <conio.h>\nint main() { Game().run(); }',
      'BattleAI/src/define.h': '#define vecstring\n#error The kit replaces this file.',
      'BattleAI/src/game/Map.h': stale('Map'),
      'BattleAI/src/game/Game.cpp': "void Game::run() { new ManualInput('B'); new Kelompok('A'); }",
      'BattleAI/src/strategy/MoveStrategy.h': stale('MoveStrategy'),
      'BattleAI/src/strategy/ManualInput.h': strategy('ManualInput'),
      'BattleAI/src/strategy/ManualInput.cpp': 'string ManualInput::move(Map*) { oops }',
      'BattleAI/src/strategy/Route.h': 'struct Route { const char* next(int turn); };',
      'BattleAI/src/strategy/Route.CPP': `#include "route.H"
        #include <stdio.h>
        static int early = printf("static printf\\n");
        const char* Route::next(int turn) { return turn == 1 ? "A1-C1" : turn == 2 ? "@0\\n\\xe9" : "C1-D1"; }`,
      'BattleAI/src/strategy/Kelompok.h': crlf(`#include "..\\Game\\coor.h"
        #include "../game/Map.h"
        #include "movestrategy.h"
        #include "Route.h"
        int from, to, zone, player, brain, link, play; struct Root {}; struct Machine {};
        class Kelompok : public MoveStrategy {
          public: Kelompok(char team); string move(Map* map); Route route;
        };`),
      'BattleAI/src/strategy/Kelompok.cpp': crlf(`#include "Kelompok.h"
        #include <IOStream>
        #include "..\\define.h"
        struct Banner { Banner() { std::cout << "static cout" << std::endl; } } banner;
        Kelompok::Kelompok(char team) : MoveStrategy(team) {}
        string Kelompok::move(Map* map) {
          int unused; vecstring words; flush;
          std::cout << (char) tolower(team) << " has " << map->getTeams()[0]->getMaterial() << "\\n";
          if (++from == 4) return "D1-E1";
          return route.next(from) + string(from == 1 ? "\\xcc\\n\\xcc" : "");
        }`),
    });
    expect(player, player.problem?.stderr).toMatchObject({ rank: 1, status: 'invalid' });
    expect(replies).toMatchObject(
      ['A1-C1', '@0??', 'C1-D1', 'D1-E1'].map((line) => ({ lines: [line] })),
    );
    const log = replies.map(({ stderr }) => stderr).join('');
    for (const line of ['static printf', 'static cout', 'a has 5', 'a has 6']) {
      expect(log).toContain(line);
    }
  });

  it('gives a lone file every member of the interface', async (context) => {
    const path = join(projectRoot, 'test/fixtures/battleai/Inspector.cpp');
    const { player } = await play(context, { 'Inspector.cpp': readFileSync(path, 'utf8') });
    expect(player, player.problem?.stderr).toMatchObject({ status: 'ok', stats: { units: 1 } });
  });

  it('says plainly when a part of Boost is missing', async (context) => {
    const text = `#include <boost\\absent\\part.hpp>\n${strategy('Us')}`;
    const { player } = await play(context, { 'strategy/Us.h': text });
    expect(player.problem!.reason).toContain('Boost headers');
  });
});
