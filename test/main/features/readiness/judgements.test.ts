import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { summarise } from '@shared/records/readiness';
import { judgeBattery, readLinuxBattery } from '@main/features/readiness/battery';
import { judgeLanguages, judgeSandbox } from '@main/features/readiness/bots';
import { judgeDisplays, judgeSleep } from '@main/features/readiness/desktop';
import { judgeDisks } from '@main/features/readiness/disk';
import { judgeRoom } from '@main/features/readiness/room-address';
import { judgeTiming } from '@main/features/readiness/timing';
import { scratchFolder } from '../../../support/scratch';

/** All of a judgement on one line, so that a table can match it. */
const said = (...judgements) =>
  judgements.map(({ status, message, fix }) => `${status}: ${message} | ${fix}`).join('\n');

const wifi = { name: 'Wi-Fi', address: '192.168.1.20' };
const docker = { name: 'docker0', address: '172.17.0.1' };
const hyperV = { name: 'vEthernet (WSL)', address: '172.28.0.1' };
const unanswered = { name: 'en0', address: '169.254.3.4' };

test.each([
  ['here', wifi.address, [docker, wifi], /^ok: .* is 192.168.1.20 \(Wi-Fi\).*firewall/],
  ['planned', '0.0.0.0', [wifi, docker], /^ok: .* will be 192.168.1.20/],
  ['planned', '127.0.0.1', [docker, wifi], /^problem: .*\| Choose Wi-Fi \(192.168.1.20\) under/],
  ['here', 'localhost', [wifi], /^problem: .*only this computer.*Open again…”, and choose Wi-Fi/],
  ['elsewhere', '::1', [wifi], /^problem: .*ringside room --resume --host 192.168.1.20$/],
  ['here', '127.0.0.1', [docker], /^problem: .*\| Connect to the Wi-Fi.*choose that network/],
  ['here', '10.0.0.5', [wifi], /^problem: .*no longer has the address 10.0.0.5.*choose Wi-Fi/],
  ['here', '0.0.0.0', [], /^problem: This computer is on no network/],
  ['here', '::', [hyperV, wifi], /^warning: .*172.28.0.1.*virtual network.*choose Wi-Fi/],
  ['here', unanswered.address, [unanswered], /^problem: .*no router answers.*\| Connect to/],
  ['here', 'club.local', [wifi], /^unchecked: .*only IPv4/],
])('a room that is %s, on %s', (state, host, networks, expected) => {
  expect(said(judgeRoom({ state, host }, networks))).toMatch(expected);
});

test.each([
  [0.98, 'idle-time', /^ok: .*98%/],
  [0.5, 'scheduler', /^warning: .*Timing stays fair.*\| Close other programs/],
  [0.6, 'cpu-time', /^warning: .*may run out of time/],
  [0.4, 'idle-time', /^problem: /],
  [0.03, 'scheduler', /^problem: .* 3% /],
])('a share of %s of a core, with the %s meter', (share, meter, expected) => {
  expect(said(judgeTiming(share, meter))).toMatch(expected);
});

test.each([
  [null, 2048, 500, /^ok: 2.0 GB is free[^\n]*$/],
  [null, 500, 500, /^warning: Only 500 MB.*holds \/library.$/],
  [null, 99, 500, /^problem: Only 99 MB/],
  [null, 2048, 5, /^ok: .*\nproblem: Only 5 MB.*holds \/tmp.$/],
  [null, null, 500, /^unchecked: /],
  ['Make it writable.', 2048, 500, /^problem: No result can be saved. \| Make it writable.$/],
])(
  'disks with the fault %s, and %s and %s MB free',
  (fault, forLibrary, forTemporary, expected) => {
    const disk = (folder, megabytes) => ({ folder, freeBytes: megabytes && megabytes * 2 ** 20 });
    const disks = { library: disk('/library', forLibrary), temporary: disk('/tmp', forTemporary) };
    expect(said(...judgeDisks({ fault, ...disks }))).toMatch(expected);
  },
);

const battery = (status, capacity) => ({ type: 'Battery', status, capacity });

test.each([
  ['no battery', { AC: { type: 'Mains' } }, /^ok: /],
  ['a charging one', { BAT0: battery('Charging', 5) }, /^ok: /],
  ['a clicker', { hid: { ...battery('Discharging', 5), scope: 'Device' } }, /^ok: /],
  ['one in use', { BAT0: battery('Discharging', 80) }, /^warning: .*80% left.*\| Plug it in/],
  ['a low one', { BAT0: battery('Discharging', 12) }, /^problem: .*12% left/],
  ['a spare', { BAT0: battery('Discharging', 6), BAT1: battery('Full', 99) }, /^warning: /],
  ['no level', { BAT0: battery('Discharging', '') }, /^warning: .* its battery\. /],
  ['nothing to read', {}, /^unchecked: /],
])('a Linux computer with %s', (_, supplies, expected) => {
  const folder = join(scratchFolder(), 'power_supply');
  for (const [name, facts] of Object.entries(supplies)) {
    mkdirSync(join(folder, name), { recursive: true });
    for (const [fact, value] of Object.entries(facts))
      writeFileSync(join(folder, name, fact), `${value}\n`);
  }
  expect(said(judgeBattery(readLinuxBattery(folder)))).toMatch(expected);
});

test.each([
  ['a terminal’s displays', judgeDisplays(null), 'unchecked'],
  ['one display', judgeDisplays(1), 'warning'],
  ['two displays', judgeDisplays(2), 'ok'],
  ['sleep in a terminal', judgeSleep(false, false), 'unchecked'],
  ['sleep in the window', judgeSleep(true, false), 'ok'],
  ['sleep with the room in a terminal', judgeSleep(true, true), 'warning'],
  ['no room', judgeRoom(null, [wifi]), 'unchecked'],
])('%s', (_, judgement, status) => {
  expect(judgement.status).toBe(status);
});

const bots = {
  occasion: 'library',
  botCount: 6,
  refereeCount: 0,
  sandboxes: [{ language: 'python3', weakness: null }],
  missing: [],
  unapprovedBots: [],
  unapprovedPacks: [],
};
const java = { language: 'java', installHint: 'Install it.', bots: [], games: [] };

test.each([
  [{ refereeCount: 1 }, /^ok: .*6 bots and 1 referee: Python 3/],
  [{ botCount: 0 }, /^unchecked: The library has no bots/],
  [{ botCount: 0, occasion: 'tournament' }, /^ok: No match is left/],
  [{ botCount: 0, occasion: 'room' }, /^ok: People can hand in bots in Python 3/],
  [{ botCount: 0, occasion: 'room', sandboxes: [] }, /^problem: No language was found/],
  [
    { missing: [{ ...java, bots: ['a\nb', 'c', 'd', 'e', 'f', 'g'] }] },
    /^problem: Java was not found, so a b, c, d and 3 others cannot play. \| Install it.$/,
  ],
  [{ missing: [{ ...java, games: ['Tron'] }] }, /^problem: .*the referee of Tron cannot run/],
])('the languages of %j', (facts, expected) => {
  expect(said(...judgeLanguages({ ...bots, ...facts }))).toMatch(expected);
});

test('without a sandbox, each thing that needs approval leads to where it is approved', () => {
  expect(said(...judgeSandbox(bots, true))).toMatch(/^ok: Python 3 bots are sandboxed/);
  const weak = { ...bots, sandboxes: [{ language: 'python3', weakness: 'Install bubblewrap.' }] };
  expect(said(...judgeSandbox(weak, false))).toMatch(/^warning: .*bubblewrap.\n.*without asking/);

  const unapproved = {
    unapprovedBots: [{ name: 'Ant', game: 'scriptbot' }],
    unapprovedPacks: [{ name: 'Tron', hash: 'abc' }],
  };
  expect(judgeSandbox({ ...weak, ...unapproved }, true)).toMatchObject([
    { status: 'problem', remedy: { kind: 'approve-pack', hash: 'abc' } },
    { status: 'problem', remedy: { kind: 'entries', game: 'scriptbot' } },
    { status: 'warning' },
  ]);
});

test.each([
  [['ok'], 'No problems found.'],
  [['ok', 'unchecked'], 'No problems found. 1 thing was not checked.'],
  [['warning', 'warning'], 'No problems, but 2 warnings.'],
  [['problem', 'warning', 'ok'], 'Not ready: 1 problem and 1 warning.'],
])('sums up %j', (statuses, expected) => {
  expect(summarise(statuses.map((status) => ({ status })))).toBe(expected);
});
