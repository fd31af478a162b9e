import { useComputedColorScheme } from '@mantine/core';
import type { Surface } from './board';

/** The window's theme, known from the first render, so that a canvas is painted only once. */
export function useScheme(): Surface['scheme'] {
  return useComputedColorScheme('dark', { getInitialValueInEffect: false });
}
