import { itemAt } from '@shared/collections';
import type { HandIn } from '@shared/records/hand-in';
import { sha256 } from '@main/files/hash';
import { latestWork, type Work } from './attempts';
import { gatherFiles } from './gather-files';
import type { Label } from './hand-in-label';
import { type Export, isTeamName } from './platforms';

/** One student or team, and what they handed in. */
export interface Authored extends Pick<Work, 'lead' | 'items'> {
  readonly author: string;
  readonly handIn: HandIn;
}

interface Author extends Work, Pick<HandIn, 'aliases' | 'members'> {
  readonly person: string;
  readonly id: string;
}

/** Sorts an export by author. */
export async function readExport({ platform, labels: named }: Export) {
  const labels = (await platform.refine?.(named)) ?? named;
  const aliasesOf = (label: Label) => [
    ...(platform.aliasOf ? [platform.aliasOf(label)] : []),
    ...(label.account ? [`username:${label.account}`] : []),
  ];
  const people: Author[] = [];
  for (const own of Map.groupBy(labels, ({ person, id }) => `${id} ${person}`).values()) {
    const first = itemAt(own, 0);
    const members = new Set(own.flatMap(({ member }) => member || []));
    people.push({
      ...(await latestWork(own, platform.repeatMark)),
      person: first.person,
      id: first.id,
      aliases: aliasesOf(first),
      members: [...members].map((name) => ({ name, aliases: [] })),
    });
  }

  const authors = platform.repeatsTeams ? await withTeamsJoined(people) : people;
  const namesakes = Map.groupBy(authors, ({ person }) => person);
  return authors.map(({ person, id, lead, items, aliases, members, attempts }): Authored => {
    const isNameMissing = person === '';
    const isShared = namesakes.get(person)?.length !== 1;
    return {
      author: isNameMissing ? id : isShared ? `${person} (${id})` : person,
      lead,
      items,
      handIn: { platform: platform.name, aliases, members, attempts, isNameMissing },
    };
  });
}

/**
 * "Red-Ann Lee" is Ann Lee of team Red, but "Mary-Ann Lee" is one name. In an export of teams all
 * names have a hyphen, and those that begin alike have the same files.
 */
async function withTeamsJoined(people: readonly Author[]): Promise<readonly Author[]> {
  const beginnings = ({ person }: Author) =>
    [...person.matchAll(/(?<=.)-(?=.)/g)]
      .map(({ index }) => person.slice(0, index))
      .filter((start) => !/^(team|group)$/i.test(start));
  const sharers = Map.groupBy(
    people.flatMap((author) => beginnings(author).map((team) => ({ team, author }))),
    ({ team }) => team,
  );
  const possible = new Set<string>();
  for (const [team, members] of sharers)
    if (await holdTheSame(members.map(({ author }) => author))) possible.add(team);

  const teamOf = (author: Author) => {
    const starts = beginnings(author).filter((start) => possible.has(start));
    return starts.find(isTeamName) ?? starts[0];
  };
  const candidates = Map.groupBy(people, (author) => teamOf(author) ?? author);
  const isOfTeams =
    people.filter(teamOf).length > people.length / 2 &&
    [...candidates.values()].some(({ length }) => length > 1);
  return [...candidates].flatMap(([team, members]) => {
    if (typeof team !== 'string' || !(isOfTeams || isTeamName(team))) return members;
    return {
      ...itemAt(members, 0),
      person: team.trim(),
      aliases: [],
      members: members.map(({ person, aliases }) => ({
        name: person.slice(team.length + 1).trim(),
        aliases,
      })),
    };
  });
}

async function holdTheSame(authors: readonly Author[]): Promise<boolean> {
  if (authors.length === 1) return true;
  const seen = new Set<string>();
  for (const { items } of authors) {
    // What cannot be read is reported later, once for the team.
    const files = await gatherFiles(items).catch(() => []);
    const listing = files.map(({ path, content }) => `${sha256(content)} ${path}`);
    if (seen.add([...items.map(({ name }) => name), ...listing].join('\n')).size > 1) return false;
  }
  return true;
}
