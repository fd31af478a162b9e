import { Text, UnstyledButton } from '@mantine/core';
import { itemAt, sum } from '@shared/collections';
import { type MatchRecord, occasionOf } from '@shared/records/matches';
import { winningSeat } from '@shared/records/result';
import { capitalised, counted, figureOf, ordinal } from '@shared/words';
import { IconPlayerPlayFilled } from '@tabler/icons-react';
import { memo } from 'react';
import { useGame } from '@renderer/api/games';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { formatMoment } from '@renderer/ui/dates';
import { statusBadges } from '@renderer/ui/StatusBadge';
import classes from './MatchList.module.css';

export const MatchRow = memo(function MatchRow({ match }: { readonly match: MatchRecord }) {
  const { id, mapName, playedAt, result, seats, editedTo } = match;
  const game = useGame(result.game);
  const isAlone = result.players.length === 1;
  const winner = isAlone ? null : winningSeat(result.players);
  const finishers = result.players
    .map((player, seat) => ({ ...player, seat }))
    .sort((first, second) => first.rank - second.rank);

  return (
    <UnstyledButton
      className={classes.row}
      style={{ '--seats': finishers.length > 2 ? game.seats.max : 2 }}
      onClick={() => openRoute({ screen: 'replay', matchId: id })}
    >
      <div className={classes.occasion}>
        <Text size="sm" fw={700} title={occasionOf(match)} truncate>
          {occasionOf(match)}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {game.name}
          {mapName && ` · ${mapName}`}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {editedTo && (
            <Text span inherit fw={700} c="var(--live)">
              {capitalised(editedTo)} ·{' '}
            </Text>
          )}
          {formatMoment(playedAt)}
        </Text>
      </div>
      {finishers.map(({ seat, ...player }) => (
        <div key={seat} className={classes.finisher} data-winner={seat === winner || undefined}>
          <Competitor
            entry={itemAt(seats, seat)}
            // A comparison's names say which version played.
            label={match.comparisonId === null ? itemAt(seats, seat).name : player.name}
            size={32}
            detail={
              <Showing
                player={player}
                seat={itemAt(seats, seat)}
                scoreWord={game.vocabulary.score}
                isAlone={isAlone}
              />
            }
          />
        </div>
      ))}
      <IconPlayerPlayFilled className={classes.play} size={16} />
    </UnstyledButton>
  );
});

interface ShowingProps {
  readonly player: MatchRecord['result']['players'][number];
  readonly seat: MatchRecord['seats'][number];
  readonly scoreWord: string;
  readonly isAlone: boolean;
}

/** How one bot did, on one line. A failure takes the place of the score that it explains. */
function Showing({
  player: { rank, score, status, warnings },
  seat: { versionNumber, versionLabel },
  scoreWord,
  isAlone,
}: ShowingProps) {
  const hasFailed = status !== 'ok';
  const facts = [
    `v${versionNumber}`,
    !isAlone && ordinal(rank),
    (isAlone || !hasFailed) && `${scoreWord} ${figureOf(score)}`,
    !hasFailed && warnings && counted(sum(Object.values(warnings)), 'warning'),
  ];
  return (
    <div className={classes.showing}>
      {facts.filter(Boolean).join(' · ')}
      {hasFailed && <b> {statusBadges[status].label}</b>}
      {/* Last, so that a long label never pushes the result out of sight. */}
      {versionLabel && <span title={versionLabel}> · “{versionLabel}”</span>}
    </div>
  );
}
