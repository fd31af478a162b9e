import { itemAt } from '@shared/collections';
import { limits } from '@shared/limits';
import { decodeText } from '@main/files/decode-text';
import { timeOfAttempt } from './attempt-time';
import type { Label } from './hand-in-label';
import { isCodeFile } from './identify-bot';
import { type Item, stemOf } from './item';

/** What plays of all that one author handed in. */
export interface Work {
  /** The export's own name for it, or for its first file. */
  readonly lead: Item;
  readonly items: readonly Item[];
  /** As a `HandIn` lists them. */
  readonly attempts: readonly string[];
}

const paperwork = /\.(pdf|docx?|odt|rtf|pptx?|txt|md|html?|png|jpe?g)$/i;

/** The latest attempt, unless that holds only a report or a comment. */
export async function latestWork(labels: readonly Label[], repeatMark?: RegExp): Promise<Work> {
  if (repeatMark) return latestUploads(labels, repeatMark);
  const groups = [...Map.groupBy(labels, ({ attempt }) => attempt)];
  const attempts = [];
  for (const [when, own] of groups.sort(
    ([one], [other]) => timeOfAttempt(other) - timeOfAttempt(one),
  )) {
    const items = await contentsOf(own);
    const isPaperwork = items.every(({ name }) => paperwork.test(name));
    attempts.push({ when, lead: itemAt(own, 0).item, items, isPaperwork });
  }
  const played = attempts.find(({ isPaperwork }) => !isPaperwork) ?? itemAt(attempts, 0);
  const others = attempts
    .filter((attempt) => attempt !== played)
    .map(({ when, isPaperwork }) => (isPaperwork ? `${when} (no bot)` : when));
  const { lead, items, when } = played;
  return { lead, items, attempts: when ? [when, ...others] : [] };
}

async function contentsOf(labels: readonly Label[]): Promise<Item[]> {
  const contents: Item[] = [];
  for (const { item, fileName } of labels) {
    const isOwnFolder = item.kind === 'folder' && fileName === '';
    const listed = isOwnFolder ? await item.list().catch(() => null) : null;
    const name = fileName.startsWith('.') ? `submission${fileName}` : fileName || item.name;
    contents.push(...(listed ?? [{ ...item, name }]));
  }
  return contents;
}

/** A file that is handed in again gets a number, which would break its imports. The last one plays. */
async function latestUploads(labels: readonly Label[], repeatMark: RegExp): Promise<Work> {
  const isMarked = ({ fileName }: Label) => repeatMark.test(fileName);
  const code = labels.length > 1 && labels.some(isMarked) ? await codeIn(labels) : '';
  const plainName = (label: Label) => {
    // A number that the bot itself uses, as in `level-2.txt`, is the author's own.
    const isOwn = isMarked(label) && code.includes(stemOf({ ...label.item, name: label.fileName }));
    return isOwn ? label.fileName : label.fileName.replace(repeatMark, '');
  };
  const rankOf = ({ upload, fileName }: Label) =>
    Number(
      /^\d+$/.test(upload) ? upload : (repeatMark.exec(fileName)?.[0].replace(/\D/g, '') ?? 0),
    );

  const files = [...Map.groupBy(labels, plainName)].map(([fileName, uploads]) => {
    const [latest, ...earlier] = uploads.toSorted((one, other) => rankOf(other) - rankOf(one));
    return { fileName, latest: latest ?? itemAt(uploads, 0), earlier };
  });
  const repeated = files.filter(({ earlier }) => earlier.length > 0);
  const attempts = [
    repeated.map(({ latest }) => latest.item.name).join(', '),
    ...repeated.flatMap(({ earlier }) => earlier.map(({ item }) => item.name)),
  ];
  return {
    lead: itemAt(files, 0).latest.item,
    items: await contentsOf(files.map(({ latest, fileName }) => ({ ...latest, fileName }))),
    attempts: attempts.filter(Boolean),
  };
}

/** A file that cannot be read is reported when its submission is gathered. */
async function codeIn(labels: readonly Label[]): Promise<string> {
  let code = '';
  for (const { item } of labels) {
    if (item.kind === 'file' && isCodeFile(item.name) && item.size <= limits.entryBytes)
      code += await item.read().then(decodeText, () => '');
  }
  return code;
}
