import { itemAt, valueFor } from '../collections';
import type { Game } from '../games/game';
import type { PlayerResult } from '../records/result';
import { Bracket } from '../tournament/bracket';
import type { TournamentDetail } from '../tournament/followed-tournament';
import { findFormat } from '../tournament/formats/registry';
import type { EditMade, MatchPlayed } from '../tournament/log';
import { type Entrant, isPlayedAlone } from '../tournament/plan';
import { championsOf, type Standing, standingsOf, titleOf } from '../tournament/standings';
import type { MatchState, TieState } from '../tournament/tie-state';
import { counted, listed } from '../words';

/** A tournament as every export tells it. */
export interface Results {
  readonly name: string;
  readonly createdAt: number;
  readonly game: Game;
  readonly bracket: Bracket;
  readonly standings: readonly Standing[];
  readonly champions: readonly Entrant[];
  /** Those that count, in bracket order. */
  readonly matches: readonly ExportedMatch[];
  readonly edits: readonly (EditMade & { readonly isUndone: boolean })[];
}

export interface ExportedMatch extends MatchState {
  readonly played: MatchPlayed;
  readonly state: TieState;
  readonly mapName: string | null;
  /** In seat order. */
  readonly lines: readonly (PlayerResult & { readonly entrant: Entrant })[];
}

export function resultsOf(
  tournament: Pick<TournamentDetail, 'name' | 'createdAt' | 'plan' | 'log'>,
): Results {
  const { name, createdAt, plan, log } = tournament;
  const bracket = new Bracket(plan, log);
  return {
    name,
    createdAt,
    game: plan.game,
    bracket,
    standings: standingsOf(bracket),
    champions: championsOf(bracket),
    matches: bracket.ties.flatMap((state) => playedIn(bracket, state)),
    edits: log
      .filter((entry) => entry.type === 'edit')
      .map((made) => ({ ...made, isUndone: !bracket.edits.includes(made) })),
  };
}

function playedIn({ plan, entrants }: Bracket, state: TieState): ExportedMatch[] {
  return state.matches.flatMap(({ played, ...match }) => {
    if (!played) return [];
    const { seats, mapVersionId } = match.fixture;
    const mapName = plan.maps.find(({ versionId }) => versionId === mapVersionId)?.name ?? null;
    const lines = seats.map((id, seat) => ({
      ...itemAt(played.result.players, seat),
      entrant: valueFor(entrants, id),
    }));
    return [{ ...match, played, state, mapName, lines }];
  });
}

/** The game, then "Swiss · 8 entries · 12 matches". */
export function subtitleOf({ game, bracket: { plan }, matches }: Results): string {
  return [
    game.name,
    findFormat(plan.format).name,
    counted(plan.entrants.length, 'entry', 'entries'),
    isPlayedAlone(plan)
      ? counted(matches.length, 'run')
      : counted(matches.length, 'match', 'matches'),
  ].join(' · ');
}

export function describeOutcome({ champions, bracket }: Results): string {
  if (!bracket.isFinished) return 'Not finished: these are the results so far.';
  return `${titleOf(champions)}: ${listed(champions.map(({ name }) => name))}`;
}

/** Whatever sets a match apart from the others of its tie. */
export function remarksOn({ fixture, overruledBy }: ExportedMatch): string[] {
  return [
    ...(fixture.isSuddenDeath ? ['Sudden death'] : []),
    ...(overruledBy ? [overruledBy.note ? `Overruled: ${overruledBy.note}` : 'Overruled'] : []),
  ];
}
