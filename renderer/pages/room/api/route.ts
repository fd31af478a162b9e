import { useSyncExternalStore } from 'react';

export type Section = 'bot' | 'versions' | 'ladder' | 'rules' | 'finals';

/** A match opens over its section. All of it is in the address, so that Back and Reload work. */
interface Route {
  readonly section: string;
  readonly matchId: number | null;
}

export function addressOf(section: string, matchId?: number): string {
  return `#/${section}${matchId === undefined ? '' : `/${matchId}`}`;
}

export function openSection(section: Section): void {
  location.hash = addressOf(section);
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [, section = 'bot', matchId] = /^#\/(\w+)(?:\/(\d+))?$/.exec(hash) ?? [];
  return { section, matchId: matchId ? Number(matchId) : null };
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}
