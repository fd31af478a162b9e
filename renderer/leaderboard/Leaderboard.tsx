import { findGame } from '@shared/games/registry';
import type { Bracket } from '@shared/tournament/bracket';
import { standingsOf } from '@shared/tournament/standings';
import classes from './Leaderboard.module.css';
import { LeaderboardRow } from './LeaderboardRow';

interface LeaderboardProps {
  readonly tournamentId: number;
  readonly bracket: Bracket;
}

export function Leaderboard({ tournamentId, bracket }: LeaderboardProps) {
  const game = findGame(bracket.plan.game);
  const standings = standingsOf(bracket);
  const topScore = Math.max(...standings.map(({ score }) => score), 1);
  return (
    <section className={`panel ${classes.board}`} aria-label="Leaderboard">
      <header className={classes.header}>
        <h2 className="eyebrow">Leaderboard</h2>
        <span className="eyebrow">
          {bracket.isFinished ? 'Final' : `${bracket.decidedCount} of ${standings.length} finished`}
        </span>
      </header>
      <ol className={classes.rows}>
        {standings.map((standing) => (
          <LeaderboardRow
            key={standing.entrant.id}
            tournamentId={tournamentId}
            game={game}
            standing={standing}
            matches={bracket.tie(standing.tie).matches}
            share={Math.max(standing.score, 0) / topScore}
          />
        ))}
      </ol>
    </section>
  );
}
