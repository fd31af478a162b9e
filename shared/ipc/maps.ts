import { z } from 'zod';
import type { FoundMap } from '../games/game-tools';
import { limits } from '../limits';
import { idSchema } from '../records/id';
import type { MapRecord } from '../records/maps';
import { byGame, byId, nothing, takes } from './operation';

export const longestMapName = 200;

export function copyName(name: string): string {
  return `${name.slice(0, longestMapName - ' copy'.length)} copy`;
}

const mapNameSchema = z.string().trim().min(1).max(longestMapName);
const drawingSchema = z.string().max(limits.mapFileBytes);

/** The window makes it up, so that its first autosave is like any other. */
const mapDraftIdSchema = z.string().min(1).max(100);

const mapSaveSchema = z.object({
  /** Null for a new map. A built-in map stays as it is, and a copy is saved. */
  id: idSchema.nullable(),
  game: z.string(),
  name: mapNameSchema,
  /** The grid as `gridToText` writes it. */
  text: drawingSchema,
  /** The unsaved work that this replaces. */
  draftId: mapDraftIdSchema.optional(),
});
export type MapSave = z.output<typeof mapSaveSchema>;

const mapDraftSchema = z.object({
  id: mapDraftIdSchema,
  game: z.string(),
  /** The map that it changes, or null for a new one. */
  mapId: idSchema.nullable(),
  name: z.string().max(longestMapName),
  /** The grid as `gridToText` writes it. */
  text: drawingSchema,
  /** What the text pane held, if that could not be read as a map. */
  unreadText: drawingSchema.nullable().optional(),
});

/** What was on the designer's canvas when it was left without saving. */
export type MapDraft = z.output<typeof mapDraftSchema>;
export type MapDraftRecord = MapDraft & { readonly updatedAt: number };

/** With no picture, the game's own text is saved. A PNG is drawn by the window. */
const mapExportSchema = z.object({
  id: idSchema,
  png: z.instanceof(Uint8Array).nullable(),
});

const mapFileSchema = byGame.extend({ path: z.string().min(1) });

export const mapOperations = {
  /** Drafts and archived maps included. */
  listMaps: takes(nothing).gives<MapRecord[]>(),
  addMap: takes(mapFileSchema).gives<{
    map: MapRecord;
    isNew: boolean;
    warnings: string[];
    note?: string;
  }>(),
  /** Adds nothing to the library. */
  readMap: takes(mapFileSchema).gives<FoundMap & { name: string }>(),
  saveMap: takes(mapSaveSchema).gives<MapRecord>(),
  duplicateMap: takes(byId).gives<MapRecord>(),
  renameMap: takes(byId.extend({ name: mapNameSchema })).gives<MapRecord>(),
  archiveMap: takes(byId.extend({ isArchived: z.boolean() })).gives<void>(),
  /** Asks where to save, and answers with the path. Null when that is dismissed. */
  exportMap: takes(mapExportSchema).gives<string | null>(),
  /** The latest first. */
  listMapDrafts: takes(nothing).gives<MapDraftRecord[]>(),
  putMapDraft: takes(mapDraftSchema).gives<void>(),
  discardMapDraft: takes(z.object({ id: mapDraftIdSchema })).gives<void>(),
};
