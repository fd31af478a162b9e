import { itemAt } from '@shared/collections';
import type { LobbyMatch, LobbyView } from '@shared/ipc/room';
import type { RoomServices } from './night';
import type { Room } from './room';

const listedHandIns = 5;
const matchesToChooseFrom = 40;
const matchMs = 40_000;

/** All that the projector is told of the room. */
export class Lobby {
  /** The matches that it was last given, oldest first. */
  private shown: number[] = [];

  constructor(
    private readonly services: RoomServices,
    private readonly room: Room,
  ) {}

  view(url: string): LobbyView {
    const { room } = this;
    return {
      ...room.state(),
      gameName: this.services.library.games.get(room.record.game).name,
      url,
      code: room.record.code,
      ladder: room.ladder.table(),
      handIns: room.handIns.recent(listedHandIns),
    };
  }

  /** People before house bots, and then the newest that has not been shown, or the longest ago. */
  async nextMatch(): Promise<LobbyMatch | null> {
    const { library, analyst } = this.services;
    const onLadder = new Set(this.room.ladder.table().rows.map(({ name }) => name));
    const matches = this.room.matches
      .recent(matchesToChooseFrom)
      .map((id) => ({ id, seats: library.rooms.seatsOf(id) }))
      .filter(({ seats }) => seats.every(({ name }) => onLadder.has(name)));
    const ofPeople = matches.filter(({ seats }) => seats.some(({ memberId }) => memberId !== null));
    const [next] = (ofPeople.length > 0 ? ofPeople : matches).toSorted(
      (first, second) => this.shown.indexOf(first.id) - this.shown.indexOf(second.id),
    );
    if (!next) return null;
    const { id, seats } = next;
    this.shown = [...this.shown.filter((other) => other !== id), id].slice(-matchesToChooseFrom);
    const reel = await analyst.ask('wholeReel', id, matchMs);
    const named = seats.map(({ name, memberId }, seat) => {
      return { ...itemAt(reel.seats, seat), name, ...(memberId !== null && { author: name }) };
    });
    return { ...reel, seats: named };
  }
}
