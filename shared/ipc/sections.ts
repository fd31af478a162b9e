/**
 * The side bar and the View menu: the screens, under the people who use them most.
 * `key` goes with Ctrl. People learn these keys, so a screen keeps its own when it moves.
 */
export const sectionGroups = [
  {
    people: 'Organisers',
    sections: [
      { section: 'tournaments', label: 'Tournaments', key: '1' },
      { section: 'seasons', label: 'Seasons', key: null },
      { section: 'entries', label: 'Entries', key: '2' },
      { section: 'maps', label: 'Maps', key: '3' },
    ],
  },
  {
    people: 'Entrants',
    sections: [
      { section: 'games', label: 'Games', key: '6' },
      { section: 'room', label: 'Room', key: '7' },
    ],
  },
  {
    people: 'Bot authors',
    sections: [
      { section: 'matches', label: 'Matches', key: '4' },
      { section: 'lab', label: 'Lab', key: '5' },
      { section: 'ladder', label: 'Ladder', key: '8' },
    ],
  },
  { people: 'Teachers', sections: [{ section: 'gradings', label: 'Grading', key: '9' }] },
] as const satisfies readonly SectionGroup[];

interface SectionGroup {
  readonly people: string;
  readonly sections: readonly {
    readonly section: string;
    readonly label: string;
    readonly key: string | null;
  }[];
}

/** The screens that the side bar leads to. */
export type Section = (typeof sectionGroups)[number]['sections'][number]['section'] | 'settings';
