import { Box, Button, Stack, Text, UnstyledButton } from '@mantine/core';
import type { SeasonSummary } from '@shared/ipc/seasons';
import { describeScoring, roundedPoints } from '@shared/season/season';
import { describeNights } from '@shared/season/standings';
import { counted } from '@shared/words';
import { IconCalendarStats, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { openRoute } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { EmptyState } from '@renderer/ui/EmptyState';
import { Loaded } from '@renderer/ui/Loaded';
import classes from '@renderer/ui/OpenableRow.module.css';
import { Screen } from '@renderer/ui/Screen';
import { useSeasons } from './queries';
import { SeasonDialog } from './SeasonDialog';
import { SeasonMenu } from './SeasonMenu';

export function SeasonsScreen() {
  const query = useSeasons();
  const [isMaking, setIsMaking] = useState(false);
  const count = query.data?.length ?? 0;
  const newSeason = (
    <Button leftSection={<IconPlus size={18} />} onClick={() => setIsMaking(true)}>
      New season
    </Button>
  );
  return (
    <Screen
      title="Seasons"
      subtitle={count > 0 && counted(count, 'season')}
      actions={count > 0 && newSeason}
    >
      <Loaded query={query}>
        {(seasons) =>
          seasons.length === 0 ? (
            <EmptyState
              icon={IconCalendarStats}
              title="No seasons yet"
              text="A season joins tournaments of any games into one table. Each night, people earn points for their places."
            >
              {newSeason}
            </EmptyState>
          ) : (
            <Stack gap="sm">
              {seasons.map((season) => (
                <SeasonRow key={season.id} season={season} />
              ))}
            </Stack>
          )
        }
      </Loaded>
      {isMaking && <SeasonDialog season={null} onClose={() => setIsMaking(false)} />}
    </Screen>
  );
}

function SeasonRow({ season }: { readonly season: SeasonSummary }) {
  const { id, name, leaders } = season;
  const [leader] = leaders;
  const lead = leaders.length > 1 ? `Level with ${counted(leaders.length - 1, 'other')}` : 'Leads';
  return (
    <article className={`panel ${classes.row}`} aria-label={name}>
      <UnstyledButton className={classes.open} onClick={() => openRoute({ screen: 'season', id })}>
        <Text size="xl" fw={750} truncate>
          {name}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {describeNights(season)} · {describeScoring(season)}
        </Text>
      </UnstyledButton>
      {leader && (
        <Box w="max(15rem, 24%)">
          <Competitor
            entry={leader.contender}
            label={leader.contender.label}
            size={48}
            detail={`${lead} · ${counted(roundedPoints(leader.points), 'point')}`}
          />
        </Box>
      )}
      <SeasonMenu season={season} />
    </article>
  );
}
