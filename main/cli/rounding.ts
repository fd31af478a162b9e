import { say } from './output';

/** Matches are played in whole seeds, which may come to more than were asked for. */
export function sayIfRounded(wanted: number, perSeed: number): void {
  const played = perSeed * Math.ceil(wanted / perSeed);
  if (played !== wanted)
    say(`Each seed takes ${perSeed} matches, so ${wanted} is rounded up to ${played}.`);
}
