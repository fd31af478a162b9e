/** A place in the manual. With nothing given, it is the list of pages. */
export interface ManualPlace {
  /** Its path from the project's root. */
  readonly page?: string;
  /** As a link gives it, after `#`. */
  readonly heading?: string;
  /** The words to mark on the page or, with no page, to look for. */
  readonly search?: string;
}

/** Where the Help menu starts each kind of reader. */
export const guides: readonly { readonly label: string; readonly place: ManualPlace }[] = [
  { label: 'Running a Night', place: { page: 'docs/running-a-night.md' } },
  { label: 'Entering a Bot', place: { page: 'docs/room.md', heading: 'for-entrants' } },
  { label: 'Writing a Bot', place: { page: 'docs/bots.md' } },
  { label: 'Grading a Class', place: { page: 'docs/grading.md' } },
];
