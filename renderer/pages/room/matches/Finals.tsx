import { Button, SegmentedControl, Table, Text } from '@mantine/core';
import type { Me, RevealedFinals } from '@shared/room/api';
import { Bracket } from '@shared/tournament/bracket';
import { isPlayedAlone } from '@shared/tournament/plan';
import { championsOf, standingsOf } from '@shared/tournament/standings';
import { matchTitle } from '@shared/tournament/titles';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { Competitor } from '@renderer/ui/Competitor';
import { InBatches } from '@renderer/ui/InBatches';
import { Loaded } from '@renderer/ui/Loaded';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { BracketDiagram } from '@renderer/viewer/bracket/BracketDiagram';
import { Champions } from '@renderer/viewer/bracket/Champions';
import { useFinals } from '../api/queries';
import { request } from '../api/request';
import { addressOf } from '../api/route';
import classes from './Matches.module.css';
import { MatchLink, Names } from './MatchLink';

interface FinalsProps {
  readonly me: Me;
  readonly isOver: boolean;
}

/** As far as the projector has revealed them. The room sends no more than that. */
export function Finals(props: FinalsProps) {
  return (
    <Loaded query={useFinals()}>
      {(finals) => finals && <Revealed {...props} finals={finals} />}
    </Loaded>
  );
}

function Revealed({ me, isOver, finals }: FinalsProps & { readonly finals: RevealedFinals }) {
  const bracket = useMemo(() => new Bracket(finals.plan, finals.log), [finals]);
  const views = [...(isPlayedAlone(bracket.plan) ? [] : ['Bracket']), 'Standings', 'Matches'];
  const [view, setView] = useState(views[0]);
  const ownId = bracket.plan.entrants.find(({ author }) => author === me.name)?.id;
  const [litId, setLitId] = useState(ownId);
  return (
    <div className={classes.finals}>
      {isOver && (
        <Champions champions={championsOf(bracket)}>
          <DownloadButton name={finals.name} />
        </Champions>
      )}
      <SegmentedControl aria-label="What to show" data={views} value={view} onChange={setView} />
      {view === 'Bracket' && (
        <BracketDiagram
          bracket={bracket}
          selectedEntrant={litId}
          onSelectEntrant={(id) => setLitId(id === litId ? undefined : id)}
        />
      )}
      {view === 'Standings' && <Standings bracket={bracket} ownId={ownId} />}
      {view === 'Matches' && <Played bracket={bracket} />}
    </div>
  );
}

function Standings({
  bracket,
  ownId,
}: {
  readonly bracket: Bracket;
  readonly ownId: number | undefined;
}) {
  const standings = useMemo(() => standingsOf(bracket), [bracket]);
  const head = (
    <>
      <Table.Th w={64}>Rank</Table.Th>
      <Table.Th>Name</Table.Th>
    </>
  );
  return (
    <div className={`panel ${classes.column} ${classes.table}`}>
      <VirtualTable label="Standings" head={head} rows={standings}>
        {({ entrant, rank, isStillIn, played, summary }) => {
          const hasRank = bracket.isFinished || (played > 0 && !isStillIn);
          return (
            <>
              <Table.Td
                className={classes.rank}
                data-rank={hasRank && rank}
                data-is-own={entrant.id === ownId || undefined}
              >
                {hasRank ? rank : '–'}
              </Table.Td>
              <Table.Td>
                <Competitor entry={entrant} size={34} detail={summary} />
              </Table.Td>
            </>
          );
        }}
      </VirtualTable>
    </div>
  );
}

/** The latest rounds first. */
function Played({ bracket }: { readonly bracket: Bracket }) {
  const matches = bracket.ties
    .flatMap((state) =>
      state.matches.flatMap(({ played, fixture }) => (played ? { state, played, fixture } : [])),
    )
    .toReversed();
  return (
    <div className={`panel ${classes.column} ${classes.played}`}>
      {matches.length === 0 && (
        <Text c="dimmed" p="md" ta="center">
          Each match appears here once the projector has shown it.
        </Text>
      )}
      <InBatches items={matches} size={40}>
        {(shown) =>
          shown.map(({ state, played: { matchId, result }, fixture }) => (
            <MatchLink
              key={matchId}
              href={addressOf('finals', matchId)}
              lead={result.players.map(({ score }) => score).join('–')}
              detail={matchTitle(bracket, state, fixture.number)}
            >
              <Names names={fixture.seats.map((id) => bracket.entrants.get(id)?.name ?? '')} />
            </MatchLink>
          ))
        }
      </InBatches>
    </div>
  );
}

/** A plain link could not carry the token. */
function DownloadButton({ name }: { readonly name: string }) {
  const download = useMutation({
    meta: { failure: 'Could not download the night’s page' },
    async mutationFn() {
      const href = URL.createObjectURL(await (await request('night')).blob());
      Object.assign(document.createElement('a'), { href, download: `${name}.html` }).click();
    },
  });
  return (
    <Button
      color="dark.8"
      size="compact-sm"
      leftSection={<IconDownload size={14} />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      Download the night’s page
    </Button>
  );
}
