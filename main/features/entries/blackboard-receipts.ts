import { kilobyte } from '@shared/limits';
import { decodeText } from '@main/files/decode-text';
import type { Label } from './hand-in-label';

const largestReceipt = 256 * kilobyte;

const isReceipt = ({ fileName }: Label) => fileName === '.txt';

/**
 * Blackboard joins the assignment's title to a username with an underscore, which either may hold
 * too. The receipt beside each attempt says which is which, and has the student's name.
 */
export async function withReceipts(labels: readonly Label[]): Promise<Label[]> {
  const students = new Map<string, { person: string; id: string }>();
  const fileNames = new Map<string, string>();
  for (const receipt of labels.filter(isReceipt)) {
    const text = await textOf(receipt);
    const [, person, id] = /^[^:\n]*: *(.+?) *\(([^()\n]+)\)\s*\n/.exec(`${text}\n`) ?? [];
    if (person && id && receipt.person.endsWith(`_${id}`))
      students.set(receipt.person, { person, id });
    const renamings = text.matchAll(/^\s*Original filename: *(.+)\s+Filename: *(.+)$/gm);
    for (const [, own = '', given = ''] of renamings)
      if (!/[/\\]/.test(own)) fileNames.set(given.trim(), own.trim());
  }

  const vouched = [...students].map(([stem, { id }]) => stem.slice(0, -id.length));
  const titles = [...new Set([...vouched, sharedTitle(labels.map(({ person }) => person))])];
  const attemptOf = ({ person, attempt }: Label) => `${person} ${attempt}`;
  const withFiles = new Set(labels.filter((label) => !isReceipt(label)).map(attemptOf));
  return labels
    .filter((label) => !isReceipt(label) || !withFiles.has(attemptOf(label)))
    .map((label) => {
      const title = titles.find((known) => known && label.person.startsWith(known));
      const id = title ? label.person.slice(title.length) : label.person.replace(/^[^_]*_/, '');
      return {
        ...label,
        ...(students.get(label.person) ?? { person: id, id }),
        attempt: label.attempt.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3'),
        fileName: fileNames.get(label.item.name) ?? label.fileName,
      };
    });
}

/** A receipt that cannot be read costs only the name. */
async function textOf({ item }: Label): Promise<string> {
  if (item.kind !== 'file' || item.size > largestReceipt) return '';
  return item.read().then(decodeText, () => '');
}

/** What all begin with, up to an underscore. */
function sharedTitle(stems: readonly string[]): string {
  const upToLast = (text: string) => text.slice(0, text.slice(0, -1).lastIndexOf('_') + 1);
  let title = upToLast(stems[0] ?? '');
  for (const stem of stems) while (!stem.startsWith(title)) title = upToLast(title);
  return title;
}
