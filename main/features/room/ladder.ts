import { itemAt, range, valueFor } from '@shared/collections';
import { rankByMerit } from '@shared/ranking';
import type { LadderRow, LadderTable } from '@shared/room/api';
import { type Contender, nextLineUp } from '@shared/room/ladder';
import { roomLimits } from '@shared/room/limits';
import { nameKey } from '@shared/room/names';
import { RoomRefusal } from '@shared/room/refusal';
import { listed } from '@shared/words';
import { playMatch } from '@main/play/play-match';
import { type Arena, freshRandom } from './arena';
import type { House } from './house';
import { LadderRatings } from './ladder-ratings';
import type { Night } from './night';

const [shortestRetryMs, longestRetryMs] = [1000, 15_000];
const setbackKey = 'ladder';

export interface Player extends Pick<LadderRow, 'name' | 'author' | 'version' | 'language'> {
  readonly versionId: number;
  /** Null for a house bot. */
  readonly memberId: number | null;
}

interface Climber extends Contender {
  player: Player;
  matches: number;
  readonly met: Map<Contender, number>;
  /** Matches that broke down. They move it back, so that one bot cannot hold up the rest. */
  breakdowns: number;
}

/** Plays everyone's current version and the house bots, on cores that nothing else wants. */
export class Ladder {
  private readonly ratings: LadderRatings;
  /** By version: matches that are saved. */
  private readonly played: Map<number, number>;
  private climbers: Climber[] = [];
  private standing: { players: Player[]; table: LadderTable } | null = null;
  private newWork = Promise.withResolvers<void>();
  private retryMs = shortestRetryMs;

  constructor(
    private readonly night: Night,
    private readonly arena: Arena,
    private readonly house: House,
  ) {
    this.ratings = new LadderRatings(night, arena.isSolo, () => this.announce());
    this.played = night.services.library.rooms.ladderCounts(night.record.id);
    this.followPlayers();
    night.job.signal.addEventListener('abort', () => this.newWork.resolve());
  }

  /** The same object for as long as nothing has changed. */
  table(): LadderTable {
    return this.stand().table;
  }

  /** Best first, with every match so far counted. */
  async order(): Promise<Player[]> {
    if (this.played.size > 0) await this.ratings.fit();
    this.followChoices();
    return this.stand().players;
  }

  versionCalled(name: string): number {
    const key = nameKey(name);
    const climber = this.climbers.find(({ player }) => nameKey(player.name) === key);
    if (climber) return climber.player.versionId;
    throw new RoomRefusal('not-found', 'Nobody on the ladder has this name.');
  }

  /** The organiser can make another version current in the library, also from another process. */
  followChoices(): void {
    const { record, services, changes } = this.night;
    const playing = new Map(this.climbers.map(({ player }) => [player.memberId, player.version]));
    const changed = services.library.roomMembers
      .list(record.id)
      .filter(({ id, currentNumber }) => currentNumber !== (playing.get(id) ?? null));
    for (const { id } of changed) changes.forMember(id);
    if (changed.length > 0) this.followPlayers();
  }

  /** Call it when someone's name or current version may have changed. */
  followPlayers(): void {
    const { record, services } = this.night;
    const people = services.library.roomMembers
      .current(record.id)
      .map(({ name, number, language, versionId, memberId }): Player => {
        return { name, author: name, version: number, language, versionId, memberId };
      });
    const house = this.house.playing.map(({ name, author, current: { id, language } }): Player => {
      return { name, author, version: null, language, versionId: id, memberId: null };
    });
    const known = new Map(this.climbers.map((climber) => [climber.player.versionId, climber]));
    this.climbers = [...people, ...house].map((player) => {
      const matches = this.played.get(player.versionId) ?? 0;
      const climber = known.get(player.versionId) ?? { matches, met: new Map(), breakdowns: 0 };
      known.delete(player.versionId);
      return Object.assign(climber, { player });
    });
    for (const gone of known.values()) {
      for (const opponent of gone.met.keys()) (opponent as Climber).met.delete(gone);
    }
    this.announce();
    this.wake();
  }

  /** Resolves once the room has closed. */
  async run(): Promise<void> {
    const { job, services } = this.night;
    let isPrepared = false;
    while (!isPrepared && !job.signal.aborted)
      isPrepared = await this.attempt('build the house bots', () => this.house.prepare());
    this.night.recover(setbackKey);
    this.followPlayers();
    await Promise.all(range(services.cores.count).map(() => this.runLane()));
  }

  private async runLane(): Promise<void> {
    const { signal } = this.night.job;
    while (!signal.aborted) {
      const lineUp = this.draw();
      if (!lineUp && this.table().isResting) this.night.recover(setbackKey);
      await (lineUp ? this.play(lineUp) : this.newWork.promise);
    }
  }

  private get canPlay(): boolean {
    return this.climbers.length > (this.arena.isSolo ? 0 : 1);
  }

  private draw(): Climber[] | null {
    const { climbers, arena } = this;
    const isDue = ({ matches, breakdowns }: Climber) =>
      matches - breakdowns < roomLimits.ladderMatches;
    if (!this.canPlay || !climbers.some(isDue)) return null;
    const counts = arena.seatCounts.filter((count) => count > 1 || arena.isSolo);
    const filled = counts.filter((count) => count <= climbers.length);
    const random = freshRandom();
    const seats = filled.length > 0 ? itemAt(filled, random.below(filled.length)) : counts[0];
    return nextLineUp(climbers, seats ?? 1, random, isDue);
  }

  private async play(lineUp: readonly Climber[]): Promise<void> {
    const climbers = new Set(lineUp);
    for (const climber of climbers) {
      climber.matches++;
      for (const other of climbers) climber.met.set(other, (climber.met.get(other) ?? 0) + 1);
    }
    const names = listed([...climbers].map(({ player }) => player.name));
    let isSaved = false;
    const isSound = await this.attempt(`play the ladder match of ${names}`, async () => {
      isSaved = await this.playAndSave(lineUp.map(({ player }) => player));
    });
    if (isSaved) return;
    for (const climber of climbers) {
      if (isSound) climber.matches--;
      else climber.breakdowns++;
    }
    this.wake();
  }

  /** False if the match gave way to something more urgent. */
  private async playAndSave(players: readonly Player[]): Promise<boolean> {
    const { services, job, record, changes } = this.night;
    const { library, cores } = services;
    const givingWay = new AbortController();
    const signal = AbortSignal.any([job.signal, givingWay.signal]);
    const order = this.arena.order(players.map(({ versionId }) => versionId));
    const match = await cores
      .claiming({ priority: 'spare', giveWay: () => givingWay.abort() }, () =>
        playMatch(services, order, { ...job, signal }),
      )
      .catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    if (!match) return false;

    library.transaction(() => {
      const id = library.matches.save({ ...match, purpose: 'ladder' });
      library.rooms.addMatch(record.id, id, null);
    });
    for (const { versionId, memberId } of new Set(players)) {
      this.played.set(versionId, (this.played.get(versionId) ?? 0) + 1);
      if (memberId !== null) changes.forMember(memberId);
    }
    changes.forOrganiser('matches');
    this.night.recover(setbackKey);
    this.retryMs = shortestRetryMs;
    this.standing = null;
    this.ratings.fitSoon();
    return true;
  }

  /** A failure is no result. It is told to the organiser, and waited out. */
  private async attempt(task: string, work: () => Promise<void>): Promise<boolean> {
    const { night } = this;
    try {
      await night.services.storage.persist(night.job.signal, work);
      return true;
    } catch (error) {
      if (night.job.signal.aborted) return false;
      night.setBack(setbackKey, `Ringside could not ${task}`, error);
      this.retryMs = Math.min(2 * this.retryMs, longestRetryMs);
      await night.wait(this.retryMs);
      return false;
    }
  }

  private wake(): void {
    this.newWork.resolve();
    if (!this.night.job.signal.aborted) this.newWork = Promise.withResolvers();
  }

  private announce(): void {
    this.standing = null;
    this.night.changes.forEveryone('ladder');
  }

  private stand() {
    if (this.standing) return this.standing;
    const ratings = new Map(
      this.climbers.map(({ player }) => [player, this.ratings.of(player.versionId)]),
    );
    const players = [...ratings.keys()].toSorted(
      (first, second) => valueFor(ratings, second) - valueFor(ratings, first),
    );
    const shown = players.map((player) => Math.round(valueFor(ratings, player)));
    const ranks = rankByMerit(shown.map((rating) => [rating]));
    const rows = players.map(({ name, author, version, language, versionId, memberId }, place) => ({
      name,
      author,
      rank: itemAt(ranks, place),
      rating: itemAt(shown, place),
      matches: this.played.get(versionId) ?? 0,
      isHouse: memberId === null,
      version,
      language,
    }));
    const isResting =
      !this.canPlay || rows.every(({ matches }) => matches >= roomLimits.ladderMatches);
    return (this.standing = { players, table: { rows, isResting } });
  }
}
