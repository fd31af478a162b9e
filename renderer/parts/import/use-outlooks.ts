import type { Game } from '@shared/games/game';
import type { Prospect } from '@shared/ipc/people';
import type { EntryRecord } from '@shared/records/entries';
import { distinctNames } from '@shared/records/people';
import { describeVersion } from '@shared/records/version-labels';
import { capitalised, listed } from '@shared/words';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { usePeople } from '@renderer/api/people';
import { useEntries } from '@renderer/api/queries';
import { useImport } from './import-store';
import { type Fate, isWanted, newEntry, type Outlook, type Row } from './rows';

/** Asks the library where each row of the preview would be saved. */
export function useOutlooks(game: Game) {
  const rows = useImport((state) => state.rows).filter(isWanted);
  const isForEntries = useImport(({ purpose }) => purpose === null);
  const entries = new Map(useEntries().data?.map((entry) => [entry.id, entry]));
  const names = distinctNames(usePeople().data ?? []);
  const bots = rows.map(({ key, name, author, handIn, hash }) => ({
    key,
    name,
    author,
    handIn,
    hash,
  }));
  const { data: prospects } = useQuery({
    queryKey: ['entries', 'prospects', game.id, bots],
    async queryFn() {
      const found = await call('foreseeImport', { game: game.id, bots });
      return new Map(bots.map(({ key }, index) => [key, found[index]]));
    },
    enabled: isForEntries,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function outlookOf(row: Row): Outlook {
    const prospect = prospects?.get(row.key);
    if (!prospect) return { fate: { kind: 'unchanged', label: 'Checking…' }, entryId: null };
    const entry = entries.get(prospect.entryId ?? 0);
    const notes = [...creditNotes(row, prospect, entry, names), ...versionNotes(prospect, entry)];
    return {
      fate: { ...fateOf(prospect, entry), note: notes.join(' ') },
      entryId: prospect.entryId,
    };
  }
  return { outlookOf, authors: [...names.values()] };
}

function fateOf({ sameAs }: Prospect, entry: EntryRecord | undefined): Fate {
  if (!entry) return newEntry.fate;
  const { current, versionCount } = entry;
  if (sameAs === null) return { kind: 'new-version', label: `New version (${versionCount + 1})` };
  return {
    kind: 'unchanged',
    label: sameAs.id === current.id ? 'Already here' : `Same as version ${sameAs.number}`,
  };
}

function versionNotes({ sameAs }: Prospect, entry: EntryRecord | undefined): string[] {
  if (!entry || sameAs === null || sameAs.id === entry.current.id) return [];
  return [
    ...(sameAs.label ? [`These files are ${describeVersion(sameAs)}.`] : []),
    `${capitalised(describeVersion(entry.current))} stays current. You can change that on the entry’s page.`,
  ];
}

/** Says what the row itself does not show: another name, or a choice among namesakes. */
function creditNotes(
  row: Row,
  { personId, namesakeIds }: Prospect,
  entry: EntryRecord | undefined,
  names: ReadonlyMap<number, string>,
): string[] {
  const typed = row.author.trim().normalize();
  const author = names.get(entry?.personId ?? personId ?? 0) ?? entry?.author ?? typed;
  const notes: string[] = [];
  if (entry && (entry.name !== row.name.trim().normalize() || author !== typed))
    notes.push(`This is the entry ${entry.name}${author && `, by ${author}`}.`);
  else if (author !== typed) notes.push(`This is credited to ${author}.`);
  const others = namesakeIds.flatMap((id) => (id === personId ? [] : (names.get(id) ?? [])));
  if (others.length > 0) notes.push(`If the author is ${listed(others, 'or')}, choose that name.`);
  return notes;
}
