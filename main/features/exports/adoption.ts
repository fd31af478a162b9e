import { valueFor } from '@shared/collections';
import type { PackedEntry, PackedMap } from '@shared/exports/tournament-file/manifest';
import type { IdKind } from '@shared/exports/tournament-file/remap-ids';
import { labelVersion } from '@main/features/entries/change-version';
import { type BotSource, hashOf } from '@main/files/bot-source';
import type { Library } from '@main/store/library';
import type { FinishedMatch, FixtureKey } from '@main/store/match-store';

/**
 * Finds a home in the library for each part of a tournament file. What is there already is used
 * again. Nothing there gets a new version: a namesake that differs is added beside it.
 */
export class Adoption {
  /** The names given to namesakes. */
  readonly renamed: string[] = [];
  /** From the file's ids to the library's. */
  private readonly ids: Record<IdKind, Map<number, number>> = {
    entry: new Map(),
    version: new Map(),
    map: new Map(),
    match: new Map(),
  };

  constructor(
    private readonly library: Library,
    private readonly game: string,
  ) {}

  readonly idFor = (kind: IdKind, id: number): number => valueFor(this.ids[kind], id);

  adoptEntry(packed: PackedEntry, sources: ReadonlyMap<number, BotSource>): void {
    const { entries } = this.library;
    const versions = packed.versions.map(({ id, label = '', note = '' }) => {
      const source = valueFor(sources, id);
      return { id, source, hash: hashOf(source), words: { label, note } };
    });
    const { author, description } = packed;
    for (const name of namesFor(packed.name)) {
      const identity = { game: this.game, author, name, description };
      let entry = entries.find(identity);
      if (!entry) {
        for (const { source, words } of versions) {
          const saved = entries.save(identity, source);
          if (saved.change !== 'unchanged') labelVersion(this.library, saved.version.id, words);
          ({ entry } = saved);
        }
        if (name !== packed.name) this.renamed.push(name);
      }
      if (!entry || this.isTaken('entry', entry.id)) continue;
      const held = new Map(entries.versionsOf(entry.id).map(({ hash, id }) => [hash, id]));
      if (!versions.every(({ hash }) => held.has(hash))) continue;
      this.ids.entry.set(packed.id, entry.id);
      for (const { id, hash } of versions) this.ids.version.set(id, valueFor(held, hash));
      return;
    }
  }

  adoptMap({ versionId, name: ownName, text }: PackedMap): void {
    const { maps } = this.library;
    for (const name of namesFor(ownName)) {
      const held = maps.versionsNamed(this.game, name);
      if (held.length === 0) {
        held.push(maps.save({ game: this.game, name, text, isBuiltIn: false }));
        if (name !== ownName) this.renamed.push(name);
      }
      // The log knows a map by its place in the pool, so two there must stay two.
      const same = held.find((map) => map.text === text && !this.isTaken('map', map.versionId));
      if (!same) continue;
      this.ids.map.set(versionId, same.versionId);
      return;
    }
  }

  adoptMatch(id: number, match: FinishedMatch, fixture: FixtureKey): void {
    const versionIds = match.versionIds.map((version) => this.idFor('version', version));
    const mapVersionId = match.mapVersionId === null ? null : this.idFor('map', match.mapVersionId);
    const saved = this.library.matches.save({ ...match, versionIds, mapVersionId }, fixture);
    this.ids.match.set(id, saved);
  }

  private isTaken(kind: IdKind, id: number): boolean {
    return [...this.ids[kind].values()].includes(id);
  }
}

/** A name, and then what to fall back on while each is taken. */
export function* namesFor(name: string): Generator<string, never> {
  yield name;
  yield `${name} (imported)`;
  for (let number = 2; ; number++) yield `${name} (imported ${number})`;
}
