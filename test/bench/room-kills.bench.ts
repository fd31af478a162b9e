import { expect, test } from 'vitest';
import { expectRoomToSurviveKills } from '../support/room-kills';
import { report } from './measure';

const kills = 20;

test('SIGKILLs in one room', async () => {
  const { accepted, cutOff } = await expectRoomToSurviveKills(kills);
  expect(accepted).toBeGreaterThan(kills);
  const detail = `all ${accepted} hand-ins that got a 202 are there, file for file; ${cutOff} more were cut off`;
  report('SIGKILLs that a room survived', kills, { atLeast: 20 }, detail);
});
