import type { ManualPlace } from '@shared/ipc/manual';

/** A place is the window's hash, so links, Back and Forward are the browser's own. */
export function addressOf(place: ManualPlace): string {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value !== undefined))}`;
}

export function placeAt(hash: string): ManualPlace {
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

/** Where a page's link or picture leads. Null if that is outside the project. */
export function follow(fromPath: string, link: string): { page: string; heading?: string } | null {
  const root = 'manual://project';
  const { href, pathname, hash } = new URL(link, `${root}/${fromPath}`);
  if (!href.startsWith(root)) return null;
  const page = decodeURI(pathname.slice(1));
  return hash ? { page, heading: decodeURI(hash.slice(1)) } : { page };
}
