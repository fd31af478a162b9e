import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBoard } from '@renderer/viewer/boards/registry';
import { replayCommands } from '@renderer/viewer/player/commands';
import { Lens } from '@renderer/viewer/player/lens';
import { PlaybackClock } from '@renderer/viewer/player/playback-clock';
import { findGame } from '../../../support/games';
import { scriptedMatch } from '../../../support/scripted-match';

// Round 1 is frames 0 to 3, round 2 is 4 to 6, and round 3 is 7 to 9.
const lines = ['MOVE E 2', 'oops', 'PASS', 'PASS', 'PASS', 'ATTACK W', 'PASS', 'PASS', 'MOVE E 1'];
const playback = scriptedMatch('1  2!', lines);
const newClock = () => new PlaybackClock(playback, { stepMs: () => 100 });
const commandsOf = (clock: PlaybackClock) =>
  replayCommands(clock, new Lens(clock, findBoard(findGame('scriptbot')).study), null);

describe('the playback clock', () => {
  it('stands still until it is played', () => {
    const clock = newClock();
    clock.tick(500);
    expect(clock.cursor).toMatchObject({ frame: 0, isPlaying: false });
    expect(clock.isMoving).toBe(false);
  });

  it.each([
    [false, { frame: 5, isPlaying: true }],
    [true, { frame: 15, isPlaying: false }],
  ])('leads into a moment (with less motion: %s)', (isMotionReduced, cursor) => {
    const clock = new PlaybackClock(scriptedMatch('1  2', [], 10), { stepMs: () => 100 });
    clock.reduceMotion(isMotionReduced);
    clock.playInto(15);
    expect(clock.cursor).toMatchObject(cursor);
  });

  it('follows a longer replay, waits at its own end, and hands over its commands', () => {
    const longer = scriptedMatch('1  2!', [], 6);
    const [leader, follower] = [new PlaybackClock(longer, { stepMs: () => 100 }), newClock()];
    const part = follower.follow(leader);
    follower.play();
    for (const clock of [leader, follower]) clock.tick(250);
    expect([leader.cursor.frame, follower.cursor.frame]).toEqual([3, 3]);
    expect(follower.moment.progress).toBe(0.5);
    leader.tick(800);
    expect([leader.cursor.frame, follower.cursor.frame]).toEqual([11, 9]);
    follower.seek(2);
    expect(leader.cursor).toMatchObject({ frame: 2, isPlaying: false });
    part();
    follower.seek(5);
    expect([leader.cursor.frame, follower.cursor.frame]).toEqual([2, 5]);
  });

  it('carries spare time into later steps, at its speed', () => {
    const clock = newClock();
    clock.setSpeed(2);
    clock.play();
    clock.tick(125);
    expect(clock.cursor.frame).toBe(3);
    expect(clock.moment.progress).toBe(0.5);
  });

  it('keeps the same cursor within a step, with figures that wait for the board', () => {
    const clock = newClock();
    clock.actOut(1);
    const { cursor } = clock;
    clock.tick(50);
    expect(clock.cursor).toBe(cursor);
    expect(cursor.settledState).toEqual(playback.stateAt(0));
    clock.tick(50);
    expect(clock.cursor.settledState).toEqual(playback.stateAt(1));
  });

  it('finishes the step in which it is paused, and goes no further', () => {
    const clock = newClock();
    clock.play();
    clock.tick(150);
    clock.pause();
    clock.tick(1000);
    expect([clock.cursor.frame, clock.moment.progress, clock.isMoving]).toEqual([2, 1, false]);
  });

  it('stops at the end, and plays again from the start', () => {
    const clock = newClock();
    clock.play();
    clock.tick(60_000);
    expect(clock.cursor).toMatchObject({ frame: 9, isPlaying: false, isAtEnd: true });
    clock.play();
    expect(clock.cursor).toMatchObject({ frame: 0, isPlaying: true, isAtEnd: false });
  });

  it('shows whole steps, at the same pace, when motion is reduced', () => {
    const clock = newClock();
    clock.reduceMotion(true);
    clock.play();
    clock.tick(110);
    expect([clock.cursor.frame, clock.moment.progress]).toEqual([2, 1]);
  });

  it('shows the states either side of its frame, whatever is pressed', () => {
    const move = fc.oneof(fc.nat(400), fc.constantFrom(...Object.keys(commandsOf(newClock()))));
    const holds = fc.property(fc.array(move, { size: 'medium' }), (moves) => {
      const clock = newClock();
      for (const next of moves) {
        if (typeof next === 'number') clock.tick(next);
        else commandsOf(clock)[next].run();
        const { frame } = clock.cursor;
        expect(clock.moment.state).toEqual(playback.stateAt(frame));
        expect(clock.moment.previous).toEqual(playback.stateAt(Math.max(0, frame - 1)));
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 50 });
  });
});

describe('a command', () => {
  it.each([
    ['forward', 0, 1],
    ['forward', 9, 9],
    ['back', 5, 4],
    ['back', 0, 0],
    ['forwardStride', 1, 4],
    ['forwardStride', 7, 9],
    ['backStride', 6, 4],
    ['backStride', 4, 0],
    ['backStride', 0, 0],
    ['forwardMark', 0, 2],
    ['forwardMark', 2, 9],
    ['backMark', 9, 2],
    ['backMark', 2, 2],
    ['start', 5, 0],
    ['end', 5, 9],
  ])('%s goes from frame %i to %i', (name, from, to) => {
    const clock = newClock();
    clock.seek(from);
    commandsOf(clock)[name].run();
    expect(clock.cursor.frame).toBe(to);
  });

  it('changes speed no further than the slowest', () => {
    const clock = newClock();
    for (let press = 0; press < 5; press++) commandsOf(clock).slower.run();
    expect(clock.cursor.speed).toBe(0.25);
  });
});
