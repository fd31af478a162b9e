import type { EntryRecord } from '@shared/records/entries';
import { distinctNames, nameOfSide, sideOf } from '@shared/records/people';
import type { Contender } from '@shared/season/standings';
import type { Library } from '@main/store/library';

/** Whom each entry stands for, by its id. */
export function contendersFor(
  library: Pick<Library, 'games' | 'people'>,
  entries: readonly EntryRecord[],
): Map<number, Contender> {
  const groups = [
    ...Map.groupBy(entries, (entry) => {
      const { kind, id } = sideOf(entry);
      return `${kind} ${id}`;
    }).values(),
  ].flatMap((own) =>
    own[0]
      ? {
          ...sideOf(own[0]),
          name: nameOfSide(own[0]),
          author: own[0].author,
          game: own[0].game,
          own,
        }
      : [],
  );
  const byName = Map.groupBy(groups, ({ name }) => name);
  const people = byName.size < groups.length ? distinctNames(library.people.list()) : null;

  const contenders = new Map<number, Contender>();
  for (const namesakes of byName.values()) {
    for (const { game, own, ...who } of namesakes) {
      const distinct = () =>
        who.kind === 'person'
          ? (people?.get(who.id) ?? who.name)
          : `${who.name} (${who.author || library.games.get(game).name})`;
      const contender = { ...who, label: namesakes.length > 1 ? distinct() : who.name };
      for (const { id } of own) contenders.set(id, contender);
    }
  }
  return contenders;
}
