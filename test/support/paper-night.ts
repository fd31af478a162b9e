import { rankByMerit } from '@shared/ranking';
import { Bracket } from '@shared/tournament/bracket';
import { fixtureKeyOf } from '@shared/tournament/fixture-key';
import { recordOutcome } from '@main/features/tournaments/record-outcome';
import type { Library } from '@main/store/library';
import { resultOf } from './brackets';
import { type Scorer, topSeedWins } from './paper-tournament';

interface Night {
  readonly scorer?: Scorer;
  readonly playedAt?: number;
  readonly packedReplay?: Uint8Array;
}

/** Plays what is due of a library's tournament on paper, and saves each match as a real one is. */
export function playOnPaper(library: Library, id: number, night: Night = {}): void {
  const { scorer = topSeedWins, playedAt, packedReplay = new Uint8Array() } = night;
  const { plan, log } = library.withHidden.tournaments.get(id);
  const bracket = new Bracket(plan, log);
  library.transaction(() => {
    for (;;) {
      library.tournaments.append(id, bracket.makeRulings());
      const [match] = bracket.dueMatches();
      if (!match) return recordOutcome(library, id, bracket);
      const scores = scorer(match);
      const entry = resultOf(match, rankByMerit(scores.map((score) => [score])), scores);
      const result = { ...entry.result, game: plan.game.id };
      const matchId = library.matches.save(
        { versionIds: match.versionIds, mapVersionId: null, result, packedReplay, playedAt },
        { tournamentId: id, key: fixtureKeyOf(match) },
      );
      bracket.apply({ ...entry, result, matchId });
      library.tournaments.append(id, [{ ...entry, result, matchId }]);
    }
  });
}
