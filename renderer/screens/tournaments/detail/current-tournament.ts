import type { RunScope } from '@shared/ipc/tournaments';
import type { Bracket } from '@shared/tournament/bracket';
import { createContext, use } from 'react';
import type { Intent } from './edits/intent';

/** What the side panel shows. With neither, it shows the standings. */
export interface Selection {
  readonly tie?: string | undefined;
  readonly entrant?: number | undefined;
}

/** The tournament on screen, and what can be done to it. */
export interface CurrentTournament {
  readonly id: number;
  readonly bracket: Bracket;
  readonly isRunning: boolean;
  readonly isRunElsewhere: boolean;
  readonly isShowUnderWay: boolean;
  readonly select: (selection: Selection) => void;
  readonly play: (scope: RunScope) => void;
  /** Opens the preview of an edit. */
  readonly propose: (intent: Intent) => void;
}

export const CurrentTournamentContext = createContext<CurrentTournament | null>(null);

export function useCurrentTournament(): CurrentTournament {
  const current = use(CurrentTournamentContext);
  if (!current) throw new Error('There is no tournament on screen.');
  return current;
}
