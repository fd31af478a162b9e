import { InputError } from '@shared/input-error';
import type { OwnVersion, SourceText } from '@shared/room/api';
import type { QueuedHandIn, RecentHandIn } from '@shared/room/overview';
import { RoomRefusal } from '@shared/room/refusal';
import { OverLimit } from '@main/features/entries/intake';
import { readUpload } from '@main/features/entries/read-upload';
import type { BotFile } from '@main/files/bot-source';
import { sourceText } from './guide';
import type { Ladder } from './ladder';
import { addEntry, keepCurrentVersion } from './member-entries';
import type { Night } from './night';
import { handInOf, ownVersion, workingHandIn } from './own-versions';
import type { TrialLine } from './trial-line';

/** Each person's versions: taking them in, showing them, and choosing among them. */
export class HandIns {
  private readonly store;

  constructor(
    private readonly night: Night,
    private readonly ladder: Ladder,
    private readonly line: TrialLine,
  ) {
    this.store = night.services.library.roomMembers;
  }

  /** Resolves to the version's number once it is on the disk. A path may hold folders. */
  async add(memberId: number, files: readonly BotFile[]): Promise<number> {
    const { night } = this;
    const { library } = night.services;
    night.refuseIfFrozen();
    const source = await readUpload(files).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      throw new RoomRefusal(error instanceof OverLimit ? 'too-large' : 'no-source', error.message);
    });
    // The finals may have been drawn while a zip was being read.
    night.refuseIfFrozen();
    const number = library.transaction(() => {
      const member = night.member(memberId);
      const entryId = member.entryId ?? addEntry(library, night.record.game, member.name);
      this.store.setEntry(memberId, entryId);
      for (const earlier of this.store.untriedOf(memberId)) {
        if (!this.line.isTrying(earlier)) this.store.saveHandIn({ ...earlier, stage: 'replaced' });
      }
      return this.store.addHandIn(memberId, library.entries.append(entryId, source));
    });
    night.changes.forOrganiser('entries');
    this.line.wake(memberId);
    return number;
  }

  /** Newest first. */
  versionsOf(memberId: number): OwnVersion[] {
    return this.store.handInsOf(memberId).map(ownVersion);
  }

  source(memberId: number, version: number): SourceText {
    const { versionId } = handInOf(this.night, memberId, version);
    return sourceText(this.night.services.library.entries.source(versionId));
  }

  /** Makes a version that works the one that plays, until a later hand-in passes its trial. */
  goBack(memberId: number, version: number): void {
    const { night } = this;
    const { library } = night.services;
    night.refuseIfFrozen();
    library.transaction(() => {
      this.store.choose(workingHandIn(night, memberId, version));
      keepCurrentVersion(library, night.member(memberId));
    });
    night.changes.forMember(memberId);
    night.changes.forOrganiser('entries');
    this.ladder.followPlayers();
  }

  /** Lets these versions of the library run with no sandbox. */
  approve(versionIds: readonly number[]): void {
    this.night.services.library.trials.approve(versionIds);
    this.night.changes.forOrganiser('entries');
    this.line.followApprovals();
  }

  /** Takes a version out of the queue. Its author is told `reason`, if there is one. */
  reject(versionId: number, reason = ''): void {
    const handIn = this.store
      .untried(this.night.record.id)
      .find((one) => one.versionId === versionId);
    if (!handIn) throw new InputError('This hand-in is no longer in the queue.');
    const problem = `The organiser did not accept this version.\n${reason}`.trim();
    this.store.saveHandIn({ ...handIn, stage: 'rejected', problem });
    this.line.wake(handIn.memberId);
  }

  /** Oldest first. */
  queue(): QueuedHandIn[] {
    return this.store.untried(this.night.record.id).map((handIn) => {
      const { memberId, name, number, versionId, language, handedInAt, stage } = handIn;
      const waiting = this.line.isTrying(handIn) ? 'being-tried' : 'waiting';
      return {
        memberId,
        name,
        version: number,
        versionId,
        earlierVersionId: this.store.lastTried(memberId),
        language,
        handedInAt,
        stage: stage === 'needs-approval' ? stage : waiting,
      };
    });
  }

  /** Newest first, and one for each person at most. */
  recent(most: number): RecentHandIn[] {
    const newest = this.store.latest(this.night.record.id).slice(0, most);
    return newest.map(({ name, number, handedInAt }) => ({ name, version: number, handedInAt }));
  }
}
