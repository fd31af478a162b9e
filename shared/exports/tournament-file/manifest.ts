import { z } from 'zod';
import { InputError } from '../../input-error';
import { languageSchema } from '../../languages';
import { limits } from '../../limits';
import { idSchema } from '../../records/id';
import type { PlanAndLog } from '../../tournament/followed-tournament';
import { logEntrySchema, timeSchema } from '../../tournament/log';
import { nameSchema, packHashSchema, planSchema } from '../../tournament/plan';
import { quoted } from '../../words';

/** Version 2 adds `packs`. A built-in game's tournament needs none, and stays at version 1. */
export const tournamentFormat = { name: 'ringside-tournament', version: 2 } as const;

/** Where things are in the zip. */
export const members = {
  manifest: 'manifest.json',
  /** Of a bot or a pack. */
  file: (hash: string) => `files/${hash}`,
  replay: (matchId: number) => `replays/${matchId}.json.gz`,
};

const filesSchema = z
  .array(z.object({ path: z.string(), hash: z.string().regex(/^[0-9a-f]{64}$/) }))
  .max(limits.entryFiles);

const versionSchema = z.object({
  id: idSchema,
  language: languageSchema,
  mainFile: z.string(),
  files: filesSchema,
  label: z.string().optional(),
  note: z.string().optional(),
});

const entrySchema = z.object({
  id: idSchema,
  name: nameSchema.min(1),
  author: nameSchema,
  description: z.string(),
  /** Oldest first. */
  versions: z.array(versionSchema).min(1),
});

const mapSchema = z.object({
  versionId: idSchema,
  name: nameSchema.min(1),
  text: z.string().max(limits.mapFileBytes),
});

const matchSchema = z.object({
  id: idSchema,
  playedAt: timeSchema,
  versionIds: z.array(idSchema).min(1).max(limits.seats),
  mapVersionId: idSchema.nullable(),
});

const manifestSchema = z.object({
  format: z.literal(tournamentFormat.name),
  formatVersion: z.int().min(1),
  /** Of the game, so that a tournament is never carried on under older rules than it began with. */
  rulesVersion: idSchema,
  name: nameSchema.min(1),
  createdAt: timeSchema,
  entries: z.array(entrySchema),
  maps: z.array(mapSchema),
  matches: z.array(matchSchema),
  /** Each version of the game's pack that was played, beginning with the plan's. */
  packs: z.array(z.object({ hash: packHashSchema, files: filesSchema })).default([]),
  plan: planSchema,
  log: z.array(logEntrySchema),
});

/** A manifest whose game is still only named. */
export type ParsedManifest = z.infer<typeof manifestSchema>;
/** Its ids are those of the library that wrote it, and mean nothing outside the file. */
export type Manifest = Omit<ParsedManifest, keyof PlanAndLog> & PlanAndLog;
export type PackedEntry = Manifest['entries'][number];
export type PackedVersion = PackedEntry['versions'][number];
export type PackedMap = Manifest['maps'][number];

const headerSchema = z.object({ format: z.literal(tournamentFormat.name), formatVersion: z.int() });

export function notATournament(): InputError {
  return new InputError('This is not a Ringside tournament file.');
}

export function tooNew(): InputError {
  return new InputError('This tournament was saved by a newer Ringside. Update to open it.');
}

export function unknownHere(what: string, id: string): InputError {
  return new InputError(
    `This version of Ringside has no ${what} ${quoted(id)}. A newer version may have it.`,
  );
}

export function damaged(fault: string): InputError {
  return new InputError(`This tournament file is damaged: ${fault.replace(/\.$/, '')}.`);
}

/** Checks the shape of a manifest. `checkManifest` checks that it makes sense. */
export function parseManifest(value: unknown): ParsedManifest {
  const header = headerSchema.safeParse(value);
  if (!header.success) throw notATournament();
  if (header.data.formatVersion > tournamentFormat.version) throw tooNew();
  const manifest = manifestSchema.safeParse(value);
  if (!manifest.success)
    throw damaged(`"${manifest.error.issues[0]?.path.join('.')}" is missing or wrong`);
  return manifest.data;
}
