import type { Plan } from '../plan';

export type Finding = { readonly entrant: number } | { readonly tie: string };

/** Entrants by name or author, a whole name first, and then ties. Case and accents do not count. */
export function searchPlan({ entrants, ties }: Plan, text: string): Finding[] {
  const wanted = plain(text.trim());
  if (wanted === '') return [];
  const isExact = ({ name }: { readonly name: string }) => Number(plain(name) === wanted);
  return [
    ...entrants
      .filter(({ name, author }) => plain(`${name}\n${author}`).includes(wanted))
      .toSorted((first, second) => isExact(second) - isExact(first))
      .map(({ id }) => ({ entrant: id })),
    ...ties
      .filter(({ name }) => name.toLowerCase().startsWith(wanted))
      .map(({ id }) => ({ tie: id })),
  ];
}

function plain(text: string): string {
  return text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
}
