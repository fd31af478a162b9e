import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@shared/input-error';
import type { FollowedSource } from '@shared/records/entries';
import { readBot } from '@main/features/entries/read-bot';
import { type BotSource, hashOf, startingFrom } from '@main/files/bot-source';
import { type Follower, Saves } from '@main/play/saves';
import type { Library } from '@main/store/library';

/** Makes a new version of an entry whenever its source is saved. */
export class SourceFollower implements Follower {
  readonly topic = 'entries';
  private readonly saves = new Saves<number>();

  constructor(private readonly library: Library) {}

  /** Refuses a path that holds no bot. */
  async follow(entryId: number, given: string): Promise<void> {
    if (this.library.entries.get(entryId).isHouse) {
      throw new InputError('A house bot comes with Ringside, and cannot follow a source.');
    }
    const path = resolve(given);
    const { source } = await readBot(path);
    this.save({ entryId, path }, source);
    this.saves.forget(entryId);
  }

  /** Looks once at every followed source. True if a version was made or a problem came or went. */
  async look(): Promise<boolean> {
    let hasNews = false;
    for (const followed of this.library.followedSources.list()) {
      if (await this.lookAt(followed)) hasNews = true;
    }
    return hasNews;
  }

  private async lookAt(followed: FollowedSource): Promise<boolean> {
    const { entryId, path } = followed;
    if (this.library.entries.get(entryId).isArchived) return false;
    const paths = await this.pathsOf(followed);
    const reading = await this.saves.readNew(entryId, paths, () => readBot(path));
    if (!reading || !this.isStillFollowed(followed)) return false;
    if (reading instanceof InputError) {
      this.library.followedSources.put({ entryId, path, problem: reading.message });
      return reading.message !== followed.problem;
    }
    const { isNew, sameAsId } = this.save(followed, reading.source);
    return isNew || sameAsId !== followed.sameAsId || followed.problem !== null;
  }

  private isStillFollowed({ entryId, path }: FollowedSource): boolean {
    const all = this.library.followedSources.list();
    return all.some((each) => each.entryId === entryId && each.path === path);
  }

  /** A single file brings along the neighbours that it includes. */
  private async pathsOf({ entryId, path }: FollowedSource): Promise<string[]> {
    const { entries } = this.library;
    if (!(await stat(path).catch(() => null))?.isFile()) return [path];
    const files = entries.fileSummaries(entries.get(entryId).current.id);
    return [path, ...files.map((file) => join(dirname(path), file.path))];
  }

  /** A save with a typo in it must not hand the bot's place to an older attempt beside it. */
  private keepingMainFile(entryId: number, source: BotSource): BotSource {
    const { entries } = this.library;
    const { current } = entries.get(entryId);
    const by = entries.mainChoice(current.id)?.by;
    const programs = [source, ...(source.choice?.others ?? [])];
    const isThere = programs.some(({ mainFile }) => mainFile === current.mainFile);
    if (!source.choice || !isThere || (by !== 'trial' && by !== 'passed-before')) return source;
    const kept = startingFrom(source, current, 'passed-before');
    return hashOf(kept) === current.hash ? source : kept;
  }

  private save({ entryId, path }: Pick<FollowedSource, 'entryId' | 'path'>, read: BotSource) {
    const source = this.keepingMainFile(entryId, read);
    const { library } = this;
    return library.transaction(() => {
      const { change, version } = library.entries.addTo(entryId, source);
      const sameAsId = change === 'older-version' ? version.id : null;
      library.followedSources.put({ entryId, path, problem: null, sameAsId });
      return { isNew: change === 'new-version', sameAsId };
    });
  }
}
