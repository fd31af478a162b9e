import { powerSaveBlocker } from 'electron';
import log from 'electron-log/main.js';
import { InputError, messageOf } from '@shared/input-error';
import type { RoomAddress, RoomView } from '@shared/ipc/room';
import type { RoomRequest } from '@shared/room/overview';
import { Lobby } from '@main/features/room/lobby';
import { Room } from '@main/features/room/room';
import type { Services } from '@main/services';
import { isRoomLocked } from '@main/store/locks';
import { urlOf } from '@main/web/address';
import { hasLostAddress } from '@main/web/networks';
import { serveRoom } from '@main/web/serve-room';
import { hasSecondDisplay, takeProjector } from './projector';

interface Hosted {
  readonly room: Room;
  readonly lobby: Lobby;
  /** Resolves once nothing listens any more. */
  readonly ended: Promise<void>;
}

/** The window's room: opens and closes it, keeps the computer awake, and puts up its lobby. */
export class RoomHost {
  private hosted: Hosted | null = null;
  private isOpening = false;
  private failure: string | null = null;
  private releaseProjector: (() => void) | null = null;

  constructor(private readonly services: Services) {}

  get room(): Room {
    if (this.hosted) return this.hosted.room;
    throw new InputError('The room is not open in this window.');
  }

  /** Not kept, as a room on every network follows the computer from one to the next. */
  get url(): string {
    const { host, port } = this.room.record;
    return urlOf(host, port);
  }

  /** Null unless it is on the projector. */
  get lobby(): Lobby | null {
    return this.releaseProjector && (this.hosted?.lobby ?? null);
  }

  view(): RoomView {
    const { rooms, roomMembers } = this.services.library;
    if (this.hosted) {
      const { room } = this.hosted;
      return {
        kind: 'open',
        ...room.overview(),
        url: this.url,
        ladder: room.ladder.table(),
        hasLostAddress: hasLostAddress(room.record.host),
        isLobbyShown: this.lobby !== null,
      };
    }
    if (this.isOpening) return { kind: 'opening' };
    const record = rooms.latest();
    if (record && this.isHeldElsewhere())
      return { kind: 'elsewhere', record, url: urlOf(record.host, record.port) };
    const last = record && { record, peopleCount: roomMembers.count(record.id) };
    return { kind: 'closed', last, failure: this.failure };
  }

  open(request: RoomRequest): Promise<void> {
    const start = () => Room.open(this.services, request);
    return this.host(start, request, (room) => room.discard());
  }

  resume(address: RoomAddress): Promise<void> {
    const start = () => Room.resume(this.services);
    return this.host(start, address, (room) => room.close());
  }

  /** Opens the room that quitting or a crash cut off. Nobody waits, so a failure is kept to show. */
  async recover(): Promise<void> {
    try {
      const record = this.services.library.rooms.latest();
      if (record?.isOpen && !this.isHeldElsewhere()) await this.resume(record);
    } catch (error) {
      if (!(error instanceof InputError)) log.error('room', error);
      this.failure = messageOf(error);
      this.announce();
    }
  }

  async close(): Promise<void> {
    const { hosted } = this;
    await hosted?.room.close();
    await hosted?.ended;
  }

  showLobby(): void {
    if (!this.hosted || this.releaseProjector) return;
    this.releaseProjector = takeProjector(() => this.closeLobby());
    this.announce();
  }

  closeLobby(): void {
    const release = this.releaseProjector;
    this.releaseProjector = null;
    release?.();
    this.announce();
  }

  private async host(
    start: () => Promise<Room>,
    { host, port }: RoomAddress,
    giveUp: (room: Room) => Promise<void>,
  ): Promise<void> {
    if (this.hosted || this.isOpening) throw new InputError('The room is open already.');
    const { installation, library } = this.services;
    this.isOpening = true;
    try {
      const room = await start();
      const onFailure = (error: unknown) => log.error('room', error);
      const options = { host, port, page: installation.roomPage, onFailure };
      const { ended } = await serveRoom(room, options).catch(async (error: unknown) => {
        await giveUp(room);
        throw error;
      });
      this.keep(room, ended);
      // On the only display, the lobby would cover the organiser's screen unasked.
      if (hasSecondDisplay() && library.shows.onAir === null) this.showLobby();
    } finally {
      this.isOpening = false;
      this.announce();
    }
  }

  private keep(room: Room, served: Promise<void>): void {
    const blocker = powerSaveBlocker.start('prevent-app-suspension');
    const ended = served.finally(() => {
      powerSaveBlocker.stop(blocker);
      this.hosted = null;
      this.closeLobby();
    });
    this.hosted = { room, lobby: new Lobby(this.services, room), ended };
    this.failure = null;
  }

  private isHeldElsewhere(): boolean {
    return isRoomLocked(this.services.library.folder);
  }

  private announce(): void {
    this.services.jobs.announceChanged('room');
  }
}
