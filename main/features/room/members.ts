import { randomBytes, timingSafeEqual } from 'node:crypto';
import { roomLimits } from '@shared/room/limits';
import { cleanName, nameKey } from '@shared/room/names';
import { RoomRefusal } from '@shared/room/refusal';
import { sha256 } from '@main/files/hash';
import type { House } from './house';
import type { Ladder } from './ladder';
import { relabelEntry } from './member-entries';
import type { Night } from './night';
import type { TrialLine } from './trial-line';

/** Who is in the room, and the tokens that say so. */
export class Members {
  private readonly store;
  /** By member: how many of their pages are listening. */
  private readonly connections = new Map<number, number>();

  constructor(
    private readonly night: Night,
    private readonly house: House,
    private readonly ladder: Ladder,
    private readonly line: TrialLine,
  ) {
    this.store = night.services.library.roomMembers;
  }

  /** The code is read out and typed on phones, so it is compared as names are. */
  join(code: string, typedName: string): { memberId: number; token: string } {
    const { record, changes } = this.night;
    const digest = (text: string) => Buffer.from(sha256(nameKey(text).replaceAll(' ', '')));
    if (!timingSafeEqual(digest(code), digest(record.code)))
      throw new RoomRefusal('wrong-code', 'This is not the room’s code. Check the projector.');
    const name = this.freeName(typedName, null);
    this.refuseIfFull();
    const token = newToken();
    const memberId = this.store.add(record.id, name, nameKey(name), sha256(token));
    changes.forEveryone('room');
    return { memberId, token };
  }

  /** The member's id, or null for a token that is nobody's. */
  withToken(token: string): number | null {
    return this.store.withToken(this.night.record.id, sha256(token))?.id ?? null;
  }

  /** Counts a member as being there, until the function that it returns is called once. */
  connect(id: number): () => void {
    const count = (step: number) => {
      this.connections.set(id, (this.connections.get(id) ?? 0) + step);
      this.night.changes.forOrganiser();
    };
    count(1);
    return () => count(-1);
  }

  isConnected(id: number): boolean {
    return (this.connections.get(id) ?? 0) > 0;
  }

  rename(id: number, typedName: string): void {
    const { library } = this.night.services;
    const { entryId } = this.night.member(id);
    const name = this.freeName(typedName, id);
    library.transaction(() => {
      this.store.rename(id, name, nameKey(name));
      if (entryId !== null) relabelEntry(library, entryId, name);
    });
    this.announce(id);
  }

  /** Their token stops working, their name is free, and their entry is archived. */
  remove(id: number): void {
    this.setRemoved(this.night.member(id), true);
    this.night.changes.signOut(id);
  }

  /** Undoes `remove`. Their old token works again. */
  restore(id: number): void {
    const member = this.store.removed(this.night.record.id).find((one) => one.id === id);
    if (!member) return;
    this.freeName(member.name, id);
    this.refuseIfFull();
    this.setRemoved(member, false);
  }

  /** For someone who has lost theirs. The old one stops working. */
  replaceToken(id: number): string {
    const token = newToken();
    this.store.setToken(this.night.member(id).id, sha256(token));
    this.night.changes.signOut(id);
    return token;
  }

  private setRemoved({ id, entryId }: { id: number; entryId: number | null }, isRemoved: boolean) {
    const { library } = this.night.services;
    library.transaction(() => {
      this.store.setRemoved(id, isRemoved);
      if (entryId !== null) library.entries.setArchived(entryId, isRemoved);
    });

    this.line.wake(id);
    this.announce(id);
  }

  private announce(id: number): void {
    const { changes } = this.night;
    changes.forMember(id);
    changes.forEveryone('room');
    changes.forOrganiser('entries', 'matches', 'tournaments');
    this.ladder.followPlayers();
  }

  private freeName(typedName: string, ownId: number | null): string {
    const name = cleanName(typedName);
    const key = nameKey(name);
    if (this.house.hasName(key))
      throw new RoomRefusal('name-taken', 'This name belongs to a house bot. Choose another.');
    const holder = this.store.withName(this.night.record.id, key);
    if (!holder || holder.id === ownId) return name;
    throw new RoomRefusal(
      'name-taken',
      'This name is taken. Choose another. If the name is yours, ask the organiser for a new link.',
    );
  }

  private refuseIfFull(): void {
    if (this.store.count(this.night.record.id) >= roomLimits.people)
      throw new RoomRefusal('full', `The room is full. The limit is ${roomLimits.people} people.`);
  }
}

function newToken(): string {
  return randomBytes(24).toString('hex');
}
