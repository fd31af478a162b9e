import { expect, test } from 'vitest';
import { Playback } from '@shared/replay/playback';
import { parseReplayJson, type Replay } from '@shared/replay/replay';
import { pathHider } from '@shared/room/hide-paths';
import { anyone, visibleReplay } from '@shared/room/visible-replay';
import { deepFreeze } from '../../support/deep-freeze';
import { chaseFrames, packReplayOf } from '../../support/pack-replay';

const secret = (kind: string, seat: number) => `${kind}-${seat} in /home/kim/bots/bot.py`;
const kinds = ['input', 'stderr', 'memory', 'reason', 'problem', 'output'];

function matchWithSecrets(): Replay {
  const frames = chaseFrames(4).map((frame) => ({
    ...frame,
    ask: frame.ask?.map(({ seat }) => ({ seat, input: `input-${seat}` })),
  }));
  const replay = packReplayOf(frames);
  for (const reply of replay.steps.flat()) {
    for (const kind of ['stderr', 'memory', 'reason'] as const)
      reply[kind] = secret(kind, reply.seat);
    if (reply.kind === 'lines') reply.lines = [secret('reply', reply.seat)];
  }
  for (const [seat, player] of replay.result.players.entries())
    player.problem = { reason: secret('problem', seat), stderr: secret('output', seat) };
  return deepFreeze({ ...replay, pack: { ...replay.pack!, stderr: 'referee-log' } });
}

test.each([[[]], [[0]], [[1]], [[0, 1]]])('the author of seats %j sees only their own', (seats) => {
  const viewer = { seats, hidePaths: pathHider([]) };
  const json = JSON.stringify(visibleReplay(matchWithSecrets(), viewer));
  for (const seat of [0, 1]) {
    expect(json).toContain(`reply-${seat}`);
    const seen = kinds.filter((kind) => json.includes(`${kind}-${seat}`));
    expect(seen).toEqual((seats as number[]).includes(seat) ? kinds : []);
  }
  expect(json).not.toMatch(/referee-log|kim/);
});

test('a page that is passed around names no folder, even in a reply', () => {
  expect(JSON.stringify(visibleReplay(matchWithSecrets(), anyone))).not.toContain('kim');
});

test('what is left plays as the whole match does', () => {
  const whole = new Playback(matchWithSecrets());
  const seen = (seats: number[]) =>
    new Playback(
      parseReplayJson(JSON.stringify(visibleReplay(whole.replay, { ...anyone, seats }))),
    );
  const playback = seen([1]);
  expect(playback.events).toEqual(whole.events);
  expect(playback.stateAt(playback.lastFrame)).toEqual(whole.stateAt(whole.lastFrame));
  expect([0, 1].map((seat) => playback.promptAt(0, seat).stdin)).toEqual(['', 'input-1']);
});
