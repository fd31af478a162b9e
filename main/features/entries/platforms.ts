import { wordsOf } from '@shared/grading/names';
import { withReceipts } from './blackboard-receipts';
import type { Label } from './hand-in-label';
import { isCodeFile } from './identify-bot';
import type { Item } from './item';

/** The things that lie side by side in what may be an export. */
export interface Place {
  readonly name: string;
  readonly items: readonly Item[];
  /** It is one of a class's folders, so it is far more likely one student's than an export. */
  readonly isInner: boolean;
}

interface Platform {
  readonly name: string;
  /** Its groups are the fields of a `Label`. */
  readonly pattern: RegExp;
  /** For a pattern that only the folder's name completes. */
  readonly narrow?: (labels: readonly Label[], place: Place) => Label[];
  /** For a pattern that ordinary names fit too. */
  readonly isExport?: (labels: readonly Label[], place: Place) => boolean;
  /** Settles what a name alone leaves open. */
  readonly refine?: (labels: readonly Label[]) => Promise<Label[]> | Label[];
  /** What stays the same when this author is in another export. */
  readonly aliasOf?: (label: Label) => string;
  /** What the platform adds to the name of a file that is handed in again. */
  readonly repeatMark?: RegExp;
  /** Each member of a team gets a copy of its files, under "Team-Member". */
  readonly repeatsTeams?: boolean;
  /** Some files may be named after nobody. */
  readonly leavesOutNames?: boolean;
}

export const driveCopyMark = / ?\((\d+)\)(?=\.\w+$)/;

/** In order: a name belongs to the first that fits. */
const platforms: readonly Platform[] = [
  {
    // Ana Núñez_1234_assignsubmission_file/bot.py, or …_file_bot.py
    name: 'Moodle',
    pattern: /^(?<person>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<fileName>.*)$/,
    refine: (labels) =>
      labels.map((label) => (label.person === 'Participant' ? { ...label, person: '' } : label)),
    // Students and groups are numbered apart, so a number alone may be either.
    aliasOf: ({ person, id }) => `moodle:${person}_${id}`,
    repeatsTeams: true,
  },
  {
    // 41001-7700 - Ana Núñez - Mar 3, 2026 915 AM/bot.py, or … 915 AM - bot.py
    name: 'Brightspace',
    pattern:
      /^(?<id>\d+)-\d+ - (?<person>.+?) - (?<attempt>(?:(?! - ).)*?\b20\d\d(?!\d)(?:(?! - ).)*?\d\d(?:\s?[ap]\.?\s?m\.?)?)(?: - (?<fileName>.+))?$/i,
    refine: (labels) => labels.map(withBrightspaceParts),
    aliasOf: ({ id, member }) => `brightspace:${member ? 'group ' : ''}${id}`,
  },
  {
    // Bots_anunez_attempt_2026-03-01-10-00-00_bot.py, beside a receipt that ends in …-00.txt
    name: 'Blackboard',
    pattern:
      /^(?<person>.+_.+)_\p{L}+_(?<attempt>\d{4}(?:-\d\d){5})(?:_|(?=\.)|$)(?<fileName>.*)$/u,
    // The word "attempt" may be translated.
    isExport: (labels) =>
      labels.some(({ item }) => item.name.includes('_attempt_')) ||
      (labels.some(({ fileName }) => fileName === '.txt') && labels.some(isBot)),
    refine: withReceipts,
    aliasOf: ({ id }) => `blackboard:${id}`,
  },
  {
    // nunezana_LATE_1234_56789_bot-1.py, _1234_text.html, anon_x7Fq2_56789_bot.py
    name: 'Canvas',
    pattern:
      /^(?:(?<person>(?:team|group)_\d\d?(?=_(?:LATE_)?\d+_\d{3,}_)|[\p{Ll}\p{Lo}\p{M}\d'_-]*?)_)??(?:(?:LATE|late)_)?(?<id>(?<=_)[1-9]\d*|anon_[A-Za-z\d]{5})_(?:(?<upload>[1-9]\d*)_|(?=(?:text|link)\.html$))(?<fileName>.+)$/u,
    isExport: isCanvasExport,
    // A team's files carry the number of one of its members.
    aliasOf: ({ person, id }) => `canvas:${isTeamName(person) ? `${person}_${id}` : id}`,
    repeatMark: /(-\d{1,2})+(?=\.\w+$)/,
  },
  {
    // bots-submissions/bots-anunez/bot.py
    name: 'GitHub Classroom',
    pattern: /^(?<person>[\w.-]+-[\w-]+)$/,
    narrow: repositoriesIn,
    aliasOf: ({ id }) => `github:${id.toLowerCase()}`,
  },
  {
    // bot - Ana Núñez.py from a form. Classroom's own folder has bot.py and bot(1).py
    name: 'Google',
    pattern:
      /^(?<fileName>.+?)(?: - Copy)* - (?!Copy\b)(?<person>(?:(?! - ).)+?) ?(?<upload>\(\d+\))?(?<extension>(?:\.tar)?\.\w+)$/,
    isExport: isGoogleFolder,
    repeatMark: / ?(\(\d+\))+(?=\.\w+$)/,
    leavesOutNames: true,
  },
];

export interface Export {
  readonly platform: Platform;
  readonly labels: readonly Label[];
}

/** The exports among some neighbours. There is usually one, or none. */
export function exportsIn(whole: Place): Export[] {
  const found: Export[] = [];
  let { items } = whole;
  for (const platform of platforms) {
    const place = { ...whole, items };
    const fitting = items.flatMap((item) => labelOf(item, platform) ?? []);
    const labels = platform.narrow?.(fitting, place) ?? fitting;
    if (!(platform.isExport?.(labels, place) ?? labels.length > 0)) continue;
    found.push({ platform, labels });
    const taken = new Set(labels.map(({ item }) => item));
    items = items.filter((item) => !taken.has(item));
  }
  return found;
}

function labelOf(item: Item, { pattern }: Platform): Label | null {
  const parts = pattern.exec(item.name)?.groups;
  if (!parts) return null;
  const { person = '', id = '', attempt = '', upload = '', fileName = '', extension } = parts;
  const own = extension ? fileName + upload + extension : fileName;
  return {
    item,
    person: person.trim(),
    id,
    account: '',
    member: '',
    attempt,
    upload,
    fileName: own,
  };
}

export function isTeamName(name: string): boolean {
  const teamWord = /^(team|gr[ou]+p|gruppe|gruppo|groep|equip[eo]|nhom|kelompok|группа|команда)/;
  return wordsOf(name).some((word) => teamWord.test(word) || /^\d/.test(word));
}

const mayBeBot = ({ kind, name }: Item) => kind !== 'file' || isCodeFile(name);

function isBot({ item }: Label): boolean {
  return mayBeBot(item);
}

/** A school may put a username before the name, and a team's name stands before its member's. */
function withBrightspaceParts(label: Label): Label {
  const [first = '', ...rest] = label.person.split(' - ');
  const [, account, name] = /^([a-z]+\d+|[A-Za-z]?\d{5,})(?: -)? (.+)$/.exec(label.person) ?? [];
  if (account && name && !/^(team|group)/.test(account)) return { ...label, account, person: name };
  if (rest.length === 0) return label;
  return { ...label, person: [first, ...rest.slice(0, -1)].join(' - '), member: rest.at(-1) ?? '' };
}

/** Short numbers also fit `map_1_2_small.txt`, so they count only for most of a folder. */
function isCanvasExport(labels: readonly Label[], { items, isInner }: Place): boolean {
  const isLong = ({ person, id, upload }: Label) =>
    id.length >= 3 && upload.length >= 3 && !person.includes('_');
  if (labels.some((label) => isLong(label) && isBot(label))) return true;
  const people = new Set(labels.map(({ person }) => person));
  const ids = new Set(labels.map(({ id }) => id));
  const isPlausible =
    (people.size > 1 && ids.size >= people.size) ||
    (!isInner && labels.some(({ upload }) => upload.length >= 5));
  const bots = labels.filter(isBot).length;
  const isMost = bots > items.filter(mayBeBot).length / 2;
  return isPlausible && (isMost || labels.length === items.length);
}

/** The folder is named after the assignment, and so is each repository in it. */
function repositoriesIn(labels: readonly Label[], { name }: Place): Label[] {
  const assignment = /^(.+-)submissions\b/.exec(name)?.[1];
  if (!assignment) return [];
  return labels
    .filter(({ item, person }) => item.kind === 'folder' && person.startsWith(assignment))
    .map((label) => {
      const account = label.person.slice(assignment.length);
      return { ...label, person: account, id: account };
    });
}

function isGoogleFolder(labels: readonly Label[], { name, items, isInner }: Place): boolean {
  if (name.includes('(File responses)') && labels.length > 0) return true;
  if (isInner) return false;
  // In "Ana Núñez - Final Bot.py" the person comes first.
  const isPerson = (text: string) =>
    /^(\p{Lu}\S* (\S+ )*\p{Lu}\S*|\p{Lo}[\p{Lo}\p{M} ]+)$/u.test(text);
  const signed = labels.filter(
    (label) => isBot(label) && isPerson(label.person) && !isPerson(label.fileName),
  );
  const names = new Set(items.map((item) => item.name));
  const copies = items.filter(
    (item) =>
      mayBeBot(item) &&
      /\S\(\d+\)\.\w+$/.test(item.name) &&
      names.has(item.name.replace(driveCopyMark, '')),
  );
  return signed.length > 1 || copies.length > 0;
}
