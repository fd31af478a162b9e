import { InputError } from '@shared/input-error';
import { friendliestLanguages } from '@shared/languages';
import type { RoomGuide, SourceText } from '@shared/room/api';
import { createStored } from './stored';

/** What is in the editor: a starter or a version, with whatever was typed since. */
export interface Draft {
  readonly key: string;
  readonly label: string;
  readonly mainFile: string;
  /** Each file's text, by path. */
  readonly files: Readonly<Record<string, string>>;
}

interface Desk {
  readonly chosenKey?: string;
  /** By key. Choosing another starter leaves the last one's text here. */
  readonly drafts?: Readonly<Record<string, Draft>>;
}

/** By game, as next week's room may be at the same address. */
const useDesks = createStored<Readonly<Record<string, Desk>>>('ringside-drafts', {});

export function draftOf(key: string, label: string, { mainFile, files }: SourceText): Draft {
  const texts = files.map(({ path, text, isCut }) => {
    if (text !== null && !isCut) return [path, text] as const;
    throw new InputError(
      `The editor cannot hold ${path}, which is ${isCut ? 'too long' : 'not text'}. Edit this bot on your own computer, and upload it.`,
    );
  });
  return { key, label, mainFile, files: Object.fromEntries(texts) };
}

/** One for each language that the room runs. Where the game has no starter, that is an empty file. */
function startersOf({ languages, starters }: RoomGuide): Draft[] {
  const editable = starters.filter(({ files }) =>
    files.every(({ text, isCut }) => text !== null && !isCut),
  );
  const rankOf = (id: string) => [...friendliestLanguages, id].indexOf(id);
  const sorted = languages.toSorted((first, second) => rankOf(first.id) - rankOf(second.id));
  const made = sorted.flatMap(({ id, name }) => {
    const starter = editable.find(({ language }) => language === id);
    return starter ? draftOf(id, name, starter) : [];
  });
  const blanks = sorted
    // One with no extension is a compiled program, which nobody types.
    .filter(({ id, extensions }) => extensions.length > 0 && !made.some(({ key }) => key === id))
    .map(({ id, name, extensions: [extension = ''] }) => {
      const mainFile = `bot${extension}`;
      return { key: id, label: `${name} (no starter)`, mainFile, files: { [mainFile]: '' } };
    });
  return [...made, ...blanks];
}

export function useDrafts(guide: RoomGuide) {
  const { chosenKey, drafts = {} } = useDesks((desks) => desks[guide.game.id]) ?? {};
  const starters = startersOf(guide);
  const all = [...new Map([...starters, ...Object.values(drafts)].map((d) => [d.key, d])).values()];
  const draft = all.find(({ key }) => key === chosenKey) ?? all[0];
  return { all, draft, starter: starters.find(({ key }) => key === draft?.key) };
}

/** Saves a draft, and puts it in the editor. */
export function keepDraft(game: string, draft: Draft): void {
  useDesks.setState((desks) => ({
    [game]: { chosenKey: draft.key, drafts: { ...desks[game]?.drafts, [draft.key]: draft } },
  }));
}
