import type { Problem } from '@shared/tournament/diagram/problems';
import type { LayoutEdit } from '@shared/tournament/edits/edit';
import type { Entrant, Plan } from '@shared/tournament/plan';
import { createContext, use } from 'react';
import type { LiveFeed } from './live-feed';
import type { Mover } from './use-mover';

/** What every card needs. Neither scrolling nor a result changes it, so neither redraws them all. */
export interface Diagram {
  readonly plan: Plan;
  readonly entrants: ReadonlyMap<number, Entrant>;
  readonly feed: LiveFeed;
  /** Each entrant's place in the seeding, from 1. */
  readonly seeds: ReadonlyMap<number, number>;
  readonly selectedTie: string | undefined;
  readonly litEntrant: number | undefined;
  readonly problems: readonly Problem[];
  readonly onSelectTie: (tie: string) => void;
  readonly onSelectEntrant: (entrant: number) => void;
  readonly onEdit: ((edit: LayoutEdit) => void) | undefined;
  readonly mover: Mover;
}

export const DiagramContext = createContext<Diagram | null>(null);

export function useDiagram(): Diagram {
  const diagram = use(DiagramContext);
  if (!diagram) throw new Error('A card was drawn outside a diagram');
  return diagram;
}
