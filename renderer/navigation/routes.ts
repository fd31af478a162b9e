import type { Section } from '@shared/ipc/sections';
import type { MatchFilter } from '@shared/ipc/matches';
import type { Selection } from '@shared/lab/selection';
import type { Side } from '@shared/records/people';
import type { Replay } from '@shared/replay/replay';
import { create } from 'zustand';

export type Route =
  | { readonly screen: Section | 'new-tournament' | 'quick-match' | 'people' }
  | { readonly screen: 'game' | 'game-check'; readonly game: string }
  | {
      readonly screen: 'tournament';
      readonly id: number;
      readonly tie?: string;
      readonly entrant?: number;
      readonly view?: string;
    }
  | {
      readonly screen: 'season';
      readonly id: number;
      readonly tab?: string;
      readonly page?: number;
    }
  | { readonly screen: 'entry' | 'show'; readonly id: number }
  | {
      readonly screen: 'designer';
      readonly game: string;
      readonly mapId?: number;
      readonly draftId?: string;
    }
  | { readonly screen: 'new-comparison' }
  | { readonly screen: 'comparison'; readonly id: number; readonly selection?: Selection }
  | { readonly screen: 'side-by-side'; readonly matchIds: readonly [number, number] }
  | { readonly screen: 'entry-matches'; readonly entryId: number }
  | { readonly screen: 'profile'; readonly side: Side; readonly game?: string }
  | {
      readonly screen: 'found-matches';
      readonly title: string;
      readonly subtitle: string;
      readonly filter: MatchFilter;
    }
  | { readonly screen: 'new-grading' }
  | {
      readonly screen: 'grading';
      readonly id: number;
      readonly tab?: string;
      readonly group?: number;
      readonly pair?: number;
    }
  | {
      readonly screen: 'replay-file';
      readonly key: string;
      readonly name: string;
      readonly replay: Replay;
    }
  | { readonly screen: 'test-play'; readonly replay: Replay }
  | { readonly screen: 'replay'; readonly matchId: number; readonly frame?: number };

interface Navigation {
  readonly section: Section;
  /** The screens opened on top of the section, with the visible one last. */
  readonly trail: readonly Route[];
}

const useNavigation = create<Navigation>(() => ({ section: 'tournaments', trail: [] }));

export function useSection(): Section {
  return useNavigation(({ section }) => section);
}

export function useRoute(): Route {
  return routeOf(useNavigation());
}

export function currentRoute(): Route {
  return routeOf(useNavigation.getState());
}

function routeOf({ section, trail }: Navigation): Route {
  return trail.at(-1) ?? { screen: section };
}

/** Starts afresh in a section, on one of its inner screens if that is given. */
export function showSection(section: Section, inner?: Route): void {
  useNavigation.setState({ section, trail: inner ? [inner] : [] });
}

export function openRoute(route: Route): void {
  useNavigation.setState(({ trail }) => ({ trail: [...trail, route] }));
}

/** Changes the visible screen without adding a step to go back through. */
export function replaceRoute(route: Route): void {
  useNavigation.setState(({ trail }) => ({ trail: [...trail.slice(0, -1), route] }));
}

export function goBack(): void {
  useNavigation.setState(({ trail }) => ({ trail: trail.slice(0, -1) }));
}
