import type { Fate, Row } from './rows';

/** What the previewed submissions are for: entries of a game, a class to grade, one student's redo. */
export interface Purpose {
  readonly title: string;
  readonly help: string;
  /** Names to offer as authors. */
  readonly authors?: readonly string[];
  /** What happens to the rows that are not bots: "will be left out". */
  readonly ofRefused: string;
  fatesOf(rows: readonly Row[]): Fate[];
  /** The button that ends the preview, and why it cannot be pressed yet. */
  actionFor(rows: readonly Row[]): { readonly label: string; readonly objection: string | null };
  /** The title of the notice, should saving fail. */
  readonly failure: string;
  save(rows: readonly Row[]): Promise<void>;
}
