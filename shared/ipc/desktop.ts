import { z } from 'zod';
import { nothing, takes } from './operation';

/** An opaque colour, as `getComputedStyle` writes it. */
export const backdropSchema = z.string().regex(/^rgb\(\d{1,3}, \d{1,3}, \d{1,3}\)$/);

export const desktopOperations = {
  /** The files that the system has asked Ringside to open. Each is given once. */
  takeOpenedFiles: takes(nothing).gives<string[]>(),
  /** Opens the app's menu at a point of the window. */
  showMenu: takes(z.object({ x: z.int(), y: z.int() })).gives<void>(),
  showManual: takes(nothing).gives<void>(),
  /** Paints the window behind the page, now and at the next launch, and themes its menus. */
  setBackdrop: takes(
    z.object({ colour: backdropSchema, theme: z.enum(['dark', 'light', 'system']) }),
  ).gives<void>(),
};
