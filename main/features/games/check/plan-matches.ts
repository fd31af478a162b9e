import { itemAt, range } from '@shared/collections';
import { mapFormatOf } from '@shared/games/game-tools';
import { deriveSeed } from '@shared/games/seeds';
import { gridFromText } from '@shared/maps/grid';
import type { PackSource } from '@main/files/pack-source';
import { answersOf, failures, inRotation, misbehaving, oddReplies, type Seat } from './line-ups';
import type { PlayedMatch, TestMatch } from './test-matches';

/** With three, a match can go on after one has failed, which is where many referees slip. */
const seatsForOneFailure = 3;
const latestFailure = 20;
const stepsAfterFailure = 40;

/** Chooses the matches of a check. The same pack always gets the same ones. */
export class MatchPlan {
  /** Those that the pack allows, and has a map for. */
  readonly seatCounts: readonly number[];
  readonly unseatedCounts: readonly number[];
  private readonly maps: { name: string; text: string; seats: number; uses: number }[];
  private planned = 0;

  constructor(private readonly source: PackSource) {
    const { game } = source;
    this.maps = source.maps.map((map) => {
      return { ...map, seats: mapFormatOf(game).seats(gridFromText(map.text)), uses: 0 };
    });
    const allowed = range(game.seats.max + 1).slice(game.seats.min);
    const fits = (count: number) => !game.maps || this.maps.some(({ seats }) => seats >= count);
    this.seatCounts = allowed.filter(fits);
    this.unseatedCounts = allowed.filter((count) => !fits(count));
  }

  /** One for each number of seats. The bots take turns to be in them. */
  betweenBots(bots: readonly Seat[], players: string): TestMatch[] {
    if (bots.length === 0) return [];
    return this.seatCounts.map((count, index) =>
      this.match(inRotation(bots, count, index), players),
    );
  }

  /** Each misbehaviour in every seat at once, and then a mixture for each number of seats. */
  withNoSoundBot(): TestMatch[] {
    const alike = [...failures, ...oddReplies].map((fault) =>
      this.match(
        inRotation([misbehaving(fault)], this.fewestSeats),
        `a bot that ${fault.does} in every seat`,
      ),
    );
    const mixed = this.seatCounts
      .filter((count) => count > 1)
      .map((count) => {
        const faults = inRotation(failures, count, count);
        const players = `bots of which, in seat order, ${faults.map(({ does }) => `one ${does}`).join(', ')}`;
        return this.match(
          faults.map((fault) => misbehaving(fault)),
          players,
        );
      });
    return [...alike, ...mixed];
  }

  /** One of those matches again, with a bot that fails: at once in the first seat, or later in the last. */
  withOneFailure(played: readonly PlayedMatch[]): TestMatch[] {
    const model = played.findLast(({ seats }) => seats.length <= seatsForOneFailure) ?? played[0];
    if (!model) return [];
    const { seed, map, seats, players, replay } = model;
    const last = seats.length - 1;
    const answers = answersOf(replay, last);
    const sound = answers.slice(0, Math.min(latestFailure, Math.ceil(answers.length / 2)));
    const maxSteps = sound.length * seats.length + stepsAfterFailure;
    return failures.flatMap((fault) =>
      [
        { seat: 0, bot: misbehaving(fault), when: 'at once' },
        { seat: last, bot: misbehaving(fault, sound), when: `after its reply ${sound.length}` },
      ].map(({ seat, bot, when }) => ({
        seed,
        map,
        maxSteps,
        seats: seats.with(seat, bot),
        players: `${players}, with a bot in seat ${seat} that ${fault.does} ${when}`,
      })),
    );
  }

  /** The opening of a match for a bot, as in a trial. */
  tryOut(bot: Seat, opponents: readonly Seat[]): TestMatch {
    const others = inRotation(opponents.length > 0 ? opponents : [bot], this.fewestSeats - 1);
    const { maxSteps } = this.source.game.trial;
    return { ...this.match([bot, ...others], `${bot.name} in seat 0`), maxSteps };
  }

  /** Call last. A match for each map that none so far has used. */
  onOtherMaps(): TestMatch[] {
    const fault = itemAt(failures, 0);
    const seats = inRotation([misbehaving(fault)], this.fewestSeats);
    return this.maps
      .filter((map) => map.uses === 0 && map.seats >= seats.length)
      .map(() => this.match(seats, `a bot that ${fault.does} in every seat`));
  }

  private get fewestSeats(): number {
    return itemAt(this.seatCounts, 0);
  }

  /** On the least used of the maps that fit, and of those the one with the fewest starts. */
  private match(seats: readonly Seat[], players: string): TestMatch {
    const [map] = this.maps
      .filter((each) => each.seats >= seats.length)
      .sort((one, other) => one.uses - other.uses || one.seats - other.seats);
    if (map) map.uses++;
    const seed = deriveSeed(this.source.game.seeds, String(this.planned++), 'check');
    return { seed, map: map ? { name: map.name, text: map.text } : null, seats, players };
  }
}
