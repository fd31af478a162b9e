import { useSyncExternalStore } from 'react';
import { placeAt } from './place';

function subscribe(onChange: () => void): () => void {
  navigation.addEventListener('currententrychange', onChange);
  return () => navigation.removeEventListener('currententrychange', onChange);
}

/** The window's place in its history. Following the same link again is a new visit. */
export function useVisit() {
  const id = useSyncExternalStore(subscribe, () => navigation.currentEntry?.id ?? '');
  const { canGoBack, canGoForward } = navigation;
  return { id, place: placeAt(location.hash), canGoBack, canGoForward };
}
