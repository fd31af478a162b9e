import type { Bracket } from '@shared/tournament/bracket';
import { standingsOf } from '@shared/tournament/standings';
import { useVirtualRows } from '@renderer/ui/use-virtual-rows';
import classes from './Leaderboard.module.css';
import { LeaderboardRow } from './LeaderboardRow';

interface LeaderboardProps {
  readonly tournamentId: number;
  readonly bracket: Bracket;
  readonly onSelectEntrant: (entrant: number) => void;
}

export function Leaderboard({ tournamentId, bracket, onSelectEntrant }: LeaderboardProps) {
  const { game } = bracket.plan;
  const standings = standingsOf(bracket);
  const topScore = Math.max(...standings.map(({ score }) => score), 1);
  const { scroller, visible, before, after, measure } = useVirtualRows(standings, 78);
  return (
    <section className={`panel ${classes.board}`} aria-label="Leaderboard">
      <header className={classes.header}>
        <h2 className="eyebrow">Leaderboard</h2>
        <span className="eyebrow">
          {bracket.isFinished ? 'Final' : `${bracket.decidedCount} of ${standings.length} finished`}
        </span>
      </header>
      <div ref={scroller} className={classes.scroller}>
        <ol className={classes.rows} style={{ paddingTop: before, paddingBottom: after }}>
          {visible.map(({ item: standing, index }) => (
            <li key={standing.entrant.id} ref={measure} data-index={index}>
              <LeaderboardRow
                tournamentId={tournamentId}
                game={game}
                standing={standing}
                matches={bracket.tie(standing.tie).matches}
                share={Math.max(standing.score, 0) / topScore}
                onSelect={() => onSelectEntrant(standing.entrant.id)}
              />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
