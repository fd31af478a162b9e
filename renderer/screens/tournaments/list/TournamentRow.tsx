import { Group, Text, UnstyledButton } from '@mantine/core';
import type { TournamentRecord } from '@shared/records/tournaments';
import { counted } from '@shared/words';
import { IconTrophyFilled } from '@tabler/icons-react';
import { useJob } from '@renderer/api/jobs';
import { openRoute } from '@renderer/navigation/routes';
import { PlayMark } from '@renderer/parts/playing/PlayMark';
import { Competitor } from '@renderer/ui/Competitor';
import { formatMoment } from '@renderer/ui/dates';
import { LiveMark } from '@renderer/ui/LiveMark';
import classes from '@renderer/ui/OpenableRow.module.css';
import { describeTournament } from '../describe-tournament';
import { RunControl } from '../RunControl';
import { ShowButton } from '../show/ShowButton';
import { TournamentMenu } from './TournamentMenu';

export function TournamentRow({ tournament }: { readonly tournament: TournamentRecord }) {
  const { id, name, champions, isShowUnderWay } = tournament;
  const [champion] = champions;
  const { isRunning } = useJob({ kind: 'tournament', id }, { mayRunElsewhere: false });
  return (
    <article className={`panel ${classes.row}`} aria-label={name}>
      <UnstyledButton
        className={classes.open}
        onClick={() => openRoute({ screen: 'tournament', id })}
      >
        <Text size="xl" fw={750} truncate>
          {name}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {describeTournament(tournament)} · {formatMoment(tournament.createdAt)}
        </Text>
      </UnstyledButton>
      {isShowUnderWay ? (
        <>
          <LiveMark label="Show under way" />
          <ShowButton tournament={tournament} />
        </>
      ) : champion ? (
        <Group w="max(17rem, 24%)" wrap="nowrap">
          <Competitor
            entry={champion}
            size={48}
            detail={
              champions.length > 1
                ? `Shares the title with ${counted(champions.length - 1, 'other')}`
                : 'Champion'
            }
          />
          <IconTrophyFilled size={26} color="var(--accent)" />
        </Group>
      ) : (
        <>
          {isRunning && <PlayMark />}
          <RunControl id={id} isUnstarted={tournament.matchCount === 0} />
        </>
      )}
      <TournamentMenu tournament={tournament} />
    </article>
  );
}
