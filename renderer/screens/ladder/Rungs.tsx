import { Stack, Table, Text, UnstyledButton } from '@mantine/core';
import {
  type Climber,
  labelOfClimber,
  type Ladder,
  type Rung,
  type Unrated,
  whyUnrated,
} from '@shared/lab/ladder';
import { averageElo, reachOf } from '@shared/stats/ratings';
import { IconLadder } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { openRoute } from '@renderer/navigation/routes';
import { Figure } from '@renderer/parts/lab/Figure';
import { IntervalBar } from '@renderer/parts/lab/IntervalBar';
import { Competitor } from '@renderer/ui/Competitor';
import { EmptyState } from '@renderer/ui/EmptyState';
import { VirtualTable } from '@renderer/ui/VirtualTable';

const head = (
  <>
    <Table.Th w="3rem">Rank</Table.Th>
    <Table.Th>Bot</Table.Th>
    <Table.Th w="7.5rem">Rating</Table.Th>
    <Table.Th w="28%" ta="center">
      95% range (average 1500)
    </Table.Th>
    <Table.Th w="5rem" ta="right">
      Matches
    </Table.Th>
  </>
);

/** The rated bots, and then those that have no rating, each with the reason. */
export function Rungs({ ladder: { rungs, unrated, saved } }: { readonly ladder: Ladder }) {
  if (rungs.length === 0 && unrated.every(({ problem }) => problem === null)) {
    const hasMatches = Object.values(saved).some((count) => count > 0);
    return (
      <EmptyState
        icon={IconLadder}
        title="Nobody is rated yet"
        text={`Choose Play more to rate your bots now${hasMatches ? ', or count other matches or versions above' : ''}.`}
      />
    );
  }
  const span =
    2 * Math.max(...rungs.map((rung) => Math.abs(rung.elo - averageElo) + reachOf(rung)));
  return (
    <Stack className="panel" flex={1} p="sm">
      <VirtualTable label="Ladder" head={head} rows={[...rungs, ...unrated]}>
        {(row) =>
          'rank' in row ? <RungCells rung={row} span={span} /> : <UnratedCells bot={row} />
        }
      </VirtualTable>
    </Stack>
  );
}

/** `span` is the width of the bar, in Elo. */
function RungCells({ rung, span }: { readonly rung: Rung; readonly span: number }) {
  const { entryId, name, rank, elo, matches, alwaysCrashes } = rung;
  const reach = reachOf(rung);
  const along = (value: number) => 0.5 + (value - averageElo) / span;
  const warning = alwaysCrashes && (
    <Text span inherit c="var(--live)">
      Crashes in every match
    </Text>
  );
  return (
    <>
      <Table.Td fw={700}>{rank}</Table.Td>
      <BotCell bot={rung} detail={warning} />
      <Table.Td>
        <b>{Math.round(elo)}</b>{' '}
        <Text span size="sm" c="dimmed">
          ± {Math.round(reach)}
        </Text>
      </Table.Td>
      <Table.Td>
        <IntervalBar low={along(elo - reach)} share={along(elo)} high={along(elo + reach)} />
      </Table.Td>
      <Table.Td ta="right">
        <Figure of={name} onOpen={() => openRoute({ screen: 'entry-matches', entryId })}>
          {matches.toLocaleString('en')}
        </Figure>
      </Table.Td>
    </>
  );
}

function UnratedCells({ bot }: { readonly bot: Unrated }) {
  const reason = `Not rated. ${whyUnrated(bot)}`;
  return (
    <>
      <Table.Td c="dimmed">–</Table.Td>
      <BotCell bot={bot} />
      <Table.Td colSpan={3}>
        <Text size="sm" c={bot.problem === null ? 'dimmed' : 'var(--live)'} title={reason} truncate>
          {reason}
        </Text>
      </Table.Td>
    </>
  );
}

function BotCell({ bot, detail }: { readonly bot: Climber; readonly detail?: ReactNode }) {
  return (
    <Table.Td>
      <UnstyledButton
        display="flex"
        maw="100%"
        onClick={() => openRoute({ screen: 'entry', id: bot.entryId })}
      >
        <Competitor entry={bot} label={labelOfClimber(bot)} detail={detail} />
      </UnstyledButton>
    </Table.Td>
  );
}
