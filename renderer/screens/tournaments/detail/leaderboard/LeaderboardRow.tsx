import { Button, Group, UnstyledButton } from '@mantine/core';
import { itemAt, sum } from '@shared/collections';
import type { Game } from '@shared/games/game';
import { statHeadings } from '@shared/games/stat-headings';
import type { PlayerResult } from '@shared/records/result';
import type { MatchState } from '@shared/tournament/tie-state';
import type { Standing } from '@shared/tournament/standings';
import { figureOf } from '@shared/words';
import { IconDots, IconPlayerPlayFilled } from '@tabler/icons-react';
import { useLiveFixtures } from '@renderer/api/jobs';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import { LiveMark } from '@renderer/ui/LiveMark';
import { StatusBadge } from '@renderer/ui/StatusBadge';
import classes from './Leaderboard.module.css';

interface LeaderboardRowProps {
  readonly tournamentId: number;
  readonly game: Game;
  readonly standing: Standing;
  readonly matches: readonly MatchState[];
  /** Its score as a part of the leader's, from 0 to 1. */
  readonly share: number;
  readonly onSelect: () => void;
}

const watch = (matchId: number) => openRoute({ screen: 'replay', matchId });

export function LeaderboardRow({
  tournamentId,
  game,
  standing,
  matches,
  share,
  onSelect,
}: LeaderboardRowProps) {
  const { entrant, rank, score, tie } = standing;
  const [live] = useLiveFixtures(tournamentId, tie);
  const runs = matches.flatMap(({ played }) =>
    played ? [{ ...played, player: itemAt(played.result.players, 0) }] : [],
  );
  const [firstRun] = runs;
  const { turn, score: scoreLabel } = game.vocabulary;

  return (
    <div className={classes.row} data-leader={(firstRun && rank === 1) || undefined}>
      <Group gap={0} pr="sm" wrap="nowrap">
        <UnstyledButton
          className={classes.entry}
          disabled={!firstRun}
          onClick={() => firstRun && watch(firstRun.matchId)}
        >
          <span className={classes.rank}>{firstRun ? rank : '–'}</span>
          <Competitor
            entry={entrant}
            size={44}
            detail={firstRun && <Record game={game} players={runs.map(({ player }) => player)} />}
          />
          {live && <LiveMark label={live.turn > 0 ? `${turn} ${live.turn}` : 'Starting'} />}
          {!live && (!firstRun || entrant.exit) && (
            <span className="eyebrow">{entrant.exit ?? 'Waiting'}</span>
          )}
          {matches.some(({ overruledBy }) => overruledBy) && (
            <span className="eyebrow">Overruled</span>
          )}
          {firstRun && (
            <>
              <span className={classes.score}>
                <small>{scoreLabel}</small> {figureOf(score)}
              </span>
              <IconPlayerPlayFilled className={classes.play} size={16} title="Watch" />
            </>
          )}
        </UnstyledButton>
        <IconButton icon={IconDots} label={`Details of ${entrant.name}`} onClick={onSelect} />
      </Group>
      {firstRun && matches.length > 1 && (
        <Group className={classes.runs} gap={6}>
          {runs.map(({ fixture, matchId, player }) => (
            <Button
              key={fixture}
              variant="default"
              size="compact-xs"
              onClick={() => watch(matchId)}
            >
              Run {fixture}: {figureOf(player.score)}
            </Button>
          ))}
        </Group>
      )}
      <span className={classes.bar} style={{ scale: `${share} 1` }} />
    </div>
  );
}

/** What first went wrong, or else the game's own figures, totalled over the runs. */
function Record({
  game,
  players,
}: {
  readonly game: Game;
  readonly players: readonly PlayerResult[];
}) {
  const failed = players.find(({ status }) => status !== 'ok');
  if (failed) {
    return (
      <>
        <StatusBadge status={failed.status} /> {failed.problem?.reason}
      </>
    );
  }
  return statHeadings(game, players)
    .map(([key, label]) => `${label} ${figureOf(sum(players.map(({ stats }) => stats[key] ?? 0)))}`)
    .join(' · ');
}
