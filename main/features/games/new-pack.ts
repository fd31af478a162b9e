import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { manifestFile, manifestSchema } from '@shared/games/packs/manifest';
import { InputError } from '@shared/input-error';
import { capitalised, listed } from '@shared/words';
import type { BotFile } from '@main/files/bot-source';
import { decodeText } from '@main/files/decode-text';
import { withDestination } from '@main/files/storage-faults';
import type { Installation } from '@main/files/installation';
import { readFolder } from '@main/files/read-folder';
import { writeFolder } from '@main/files/write-folder';
import { shippedPackFolders } from './shipped-packs';

export const newPackLanguages = ['javascript', 'python3'] as const;
export type NewPackLanguage = (typeof newPackLanguages)[number];

export interface NewPack {
  readonly id: string;
  readonly name: string;
  /** From the folder. */
  readonly paths: readonly string[];
}

/** Writes a small working game, named after its folder. If a file is in the way, nothing is written. */
export async function newPack(
  installation: Installation,
  folder: string,
  language: NewPackLanguage,
): Promise<NewPack> {
  const { id, name } = namesFor(installation, basename(resolve(folder)));
  const templates = join(installation.resources, 'new-game');
  const files = ['common', language]
    .flatMap((part) => readFolder(join(templates, part)))
    .map((file) => filledIn(file, { id, name }));
  const paths = files.map(({ path }) => path).sort();

  await withDestination(folder, () => {
    const taken = paths.filter((path) => existsSync(join(folder, path)));
    if (taken.length > 0)
      throw new InputError(`The folder already has ${listed(taken)}. Choose a new folder.`);
    return writeFolder(folder, files);
  });
  return { id, name, paths };
}

/** The folder `gold_rush` holds Gold Rush, whose id is `gold-rush`. */
function namesFor(installation: Installation, folderName: string) {
  const words = folderName.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['my', 'game'];
  const plain = words.join('-').toLowerCase().replace(/\p{M}/gu, '');
  const id = Array.from(plain).slice(0, 60).join('');
  const isTaken =
    !manifestSchema.shape.id.safeParse(id).success || shippedPackFolders(installation).has(id);
  const name = Array.from(words.map(capitalised).join(' ')).slice(0, 45).join('');
  return isTaken ? { id: `my-${id}`, name: `My ${name}` } : { id, name };
}

/** The names hold only letters, digits, spaces and hyphens, so JSON and Markdown take them as they are. */
function filledIn(file: BotFile, { id, name }: Pick<NewPack, 'id' | 'name'>): BotFile {
  if (file.path !== manifestFile && file.path !== 'rules.md') return file;
  const text = decodeText(file.content).replace(/GAME_(ID|NAME)/g, (_, part) =>
    part === 'ID' ? id : name,
  );
  return { ...file, content: Buffer.from(text) };
}
