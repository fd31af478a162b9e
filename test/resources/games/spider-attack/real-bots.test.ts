import type { Language } from '@shared/languages';
import { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { expect, it } from 'vitest';
import { sharedRunner } from '../../../support/runner';
import { scratchFile } from '../../../support/scratch';
import { playBots, playHouseBots, skipWithout } from '../../../support/services';
import { starterFile } from '../../../support/starters';

const runner = sharedRunner();
const game = 'spider-attack';
const timeLimitMs = 10_000;
const kindsIn = (replay: Replay) => new Playback(replay).events.map(({ kind }) => kind);

const playLeague = (league: number, names = ['Warden', 'Stormcaller']) =>
  playHouseBots(runner.services, game, names, { settings: { league }, timeLimitMs });

it('the attacker beats the defender with the one spell of league 2', async () => {
  const replay = await playLeague(2);
  expect(replay.result.players).toMatchObject([
    { rank: 2, status: 'ok' },
    { rank: 1, status: 'ok' },
  ]);
  expect(new Set(kindsIn(replay))).toEqual(new Set(['kill', 'wind', 'base-hit', 'elimination']));
});

it('the attacker tries no spell in league 1', async () => {
  const replay = await playLeague(1);
  expect(replay.result.players).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
  expect(JSON.stringify(replay.steps)).not.toContain('SPELL');
});

// How far it searches depends on the clock, so nothing here may depend on how well it plays.
it.each([
  { league: 1, names: ['Champion', 'Stormcaller'], seat: 0, spells: [] },
  { league: 2, names: ['Stormcaller', 'Champion'], seat: 1, spells: ['SPELL WIND'] },
])(
  'the champion plays league $league by the rules, and draws its targets',
  { timeout: 60_000 },
  async ({ league, names, seat, spells }) => {
    const replay = await playLeague(league, names);
    expect(replay.result.players).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
    const events = new Playback(replay).events.filter((event) => event.seat === seat);
    expect(events.filter(({ weight }) => weight === 'warning')).toEqual([]);

    const replies = JSON.stringify(replay.steps.map((step) => step[seat]));
    expect([...new Set(replies.match(/SPELL \w+/g))]).toEqual(spells);
    expect(replies).toContain('@draw targets line');
  },
);

const scriptLoop = (write: string) => `
  readline(); readline();
  while (true) {
    readline(); readline();
    const count = parseInt(readline());
    for (let i = 0; i < count; i++) readline();
    for (let i = 0; i < 3; i++) { ${write} }
  }`;

/** Each waits through the match, saying how many entities it saw. */
const contestBots: [Language, string, string][] = [
  [
    'javascript',
    'chatty.js',
    scriptLoop(`printErr('x'.repeat(500)); console.error('y'.repeat(500)); print('WAIT', count);`),
  ],
  [
    'typescript',
    'typed.ts',
    `enum Verb { Wait = 'WAIT' }
    class Order { constructor(public readonly seen: number) {} }
    ${scriptLoop('console.log(Verb.Wait, new Order(count).seen);')}`,
  ],
  [
    'python3',
    'plain.py',
    `input(); input()
while True:
    input(); input()
    entities = [input() for _ in range(int(input()))]
    for _ in range(3): print("WAIT", len(entities))`,
  ],
  [
    'java',
    'gold-league.java',
    `import java.util.*;
    class Entity { Entity(Scanner in) { for (int i = 0; i < 11; i++) in.nextInt(); } }
    class Player {
      public static void main(String args[]) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 3; i++) in.nextInt();
        while (true) {
          for (int i = 0; i < 4; i++) in.nextInt();
          int count = in.nextInt();
          for (int i = 0; i < count; i++) new Entity(in);
          for (int i = 0; i < 3; i++) System.out.println("WAIT " + count);
        }
      }
    }`,
  ],
  [
    'cpp',
    'few-includes.cpp',
    `#pragma GCC optimize("O3,inline,unroll-loops")
    #include <iostream>
    using namespace std;
    int main() {
      int skip, count;
      cin >> skip >> skip >> skip;
      while (cin >> skip >> skip >> skip >> skip >> count) {
        vector<array<int, 11>> entities(count);
        for (auto& entity : entities) for (int& field : entity) cin >> field;
        sort(entities.begin(), entities.end());
        map<int, function<int()>> seen{{INT_MAX, [&] { return (int)sqrt(count * count); }}};
        for (int i = 0; i < 3; i++) cout << "WAIT " << seen[INT_MAX]() << endl;
      }
    }`,
  ],
  [
    'c',
    'no-includes.c',
    `int main() {
      int count;
      scanf("%*d%*d%*d");
      while (scanf("%*d%*d%*d%*d%d", &count) == 1) {
        for (int i = 0; i < 11 * count; i++) scanf("%*d");
        for (int i = 0; true && i < 3; i++) printf("WAIT %d\\n", (int)sqrt(count * count));
      }
    }`,
  ],
  [
    'rust',
    'macro bot.rs',
    `use std::io;
    macro_rules! parse_input { ($x:expr, $t:ident) => ($x.trim().parse::<$t>().unwrap()) }
    fn line() -> String { let mut text = String::new(); io::stdin().read_line(&mut text).unwrap(); text }
    fn main() {
      line(); line();
      loop {
        line(); line();
        let count = parse_input!(line(), usize);
        for _ in 0..count { line(); }
        for _ in 0..3 { println!("WAIT {}", count); }
      }
    }`,
  ],
];

it.for(contestBots)(
  'a %s bot like %s plays unchanged',
  { timeout: 90_000 },
  async ([language, name, source], context) => {
    await skipWithout(context, language);
    const starter = starterFile(game, language);
    const bot = scratchFile(name, source);
    const replay = await playBots(runner.services, game, [bot, starter], { timeLimitMs });

    expect(replay.result.players).toMatchObject([
      { rank: 2, status: 'ok' },
      { rank: 1, status: 'ok' },
    ]);
    expect(replay.steps[0]).toMatchObject([
      { lines: Array(3).fill('WAIT 3') },
      { lines: Array(3).fill('MOVE 14630 6000') },
    ]);
    const kills = new Playback(replay).events.filter(({ kind }) => kind === 'kill');
    expect(kills.some(({ seat }) => seat === 1)).toBe(true);
  },
);
