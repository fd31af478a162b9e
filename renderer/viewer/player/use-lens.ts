import { useSyncExternalStore } from 'react';
import type { Choices, Focus, Lens } from './lens';

export function useChoice<Name extends keyof Choices>(lens: Lens, name: Name): Choices[Name] {
  return useSyncExternalStore(lens.subscribe, () => lens.choices[name]);
}

export function useFocus(lens: Lens): Focus {
  return useSyncExternalStore(lens.subscribe, () => lens.focus);
}
