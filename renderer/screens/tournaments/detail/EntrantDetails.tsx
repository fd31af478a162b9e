import { Button, CloseButton, Group, Table, Text, UnstyledButton } from '@mantine/core';
import { valueFor } from '@shared/collections';
import { describeVersion } from '@shared/records/version-labels';
import { type Entrant, isPlayedAlone } from '@shared/tournament/plan';
import { standingsOf } from '@shared/tournament/standings';
import type { TieState } from '@shared/tournament/tie-state';
import { capitalised, listed, ordinal } from '@shared/words';
import { useVersions } from '@renderer/api/queries';
import { openRoute } from '@renderer/navigation/routes';
import { ProfileButton } from '@renderer/parts/entries/ProfileButton';
import { Competitor } from '@renderer/ui/Competitor';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { Panel } from '@renderer/ui/Panel';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { FixtureCard } from './FixtureCard';
import { useCurrentTournament } from './current-tournament';
import classes from './Tournament.module.css';

/** An entrant's way through the tournament, and what can be done about it. */
export function EntrantDetails({ entrant }: { readonly entrant: Entrant }) {
  const { bracket, select, propose } = useCurrentTournament();
  const { id, entryId, versionId, author, exit } = entrant;
  const standing = standingsOf(bracket).find((each) => each.entrant.id === id);
  const version = useVersions(entryId).data?.find((each) => each.id === versionId);
  const path = bracket.ties.filter(({ occupants }) => occupants.includes(id));
  const facts = [
    author && `By ${author}`,
    version && capitalised(describeVersion(version)),
    standing?.summary,
  ];
  const hasLeft = exit ? `This entrant is already ${exit}. To undo that, open Changes.` : null;
  const leave = (how: NonNullable<Entrant['exit']>) =>
    propose({ kind: 'edit', edit: { kind: 'exit', entrant: id, exit: how, isRetroactive: false } });
  const look = { variant: 'default', size: 'compact-xs' };

  return (
    <Panel
      title="Entrant"
      actions={
        <>
          <ProfileButton {...look} entryId={entryId} />
          <Button {...look} onClick={() => openRoute({ screen: 'entry', id: entryId })}>
            Source
          </Button>
          <CloseButton size="sm" aria-label="Back to the standings" onClick={() => select({})} />
        </>
      }
    >
      <Group wrap="nowrap">
        <Competitor entry={entrant} size={48} detail={facts.filter(Boolean).join(' · ')} />
      </Group>
      {version?.note && (
        <Text size="xs" c="dimmed" lineClamp={3} flex="none" dir="auto" title={version.note}>
          {version.note}
        </Text>
      )}
      <Group gap={6}>
        <GuardedButton
          {...look}
          objection={hasLeft}
          onClick={() => propose({ kind: 'swap', entrant: id })}
        >
          Swap version…
        </GuardedButton>
        <GuardedButton {...look} objection={hasLeft} onClick={() => leave('withdrawn')}>
          Withdraw…
        </GuardedButton>
        <GuardedButton
          {...look}
          objection={exit === 'disqualified' ? hasLeft : null}
          onClick={() => leave('disqualified')}
        >
          Disqualify…
        </GuardedButton>
      </Group>
      {isPlayedAlone(bracket.plan) ? (
        path.flatMap(({ tie, matches }) =>
          matches.map((match) => (
            <FixtureCard key={match.fixture.number} tie={tie.id} match={match} />
          )),
        )
      ) : (
        <VirtualTable
          label="Ties"
          rows={path}
          head={
            <>
              <Table.Th>Tie</Table.Th>
              <Table.Th w={64} ta="right">
                Place
              </Table.Th>
            </>
          }
        >
          {(state) => <PathCells entrant={id} state={state} />}
        </VirtualTable>
      )}
    </Panel>
  );
}

function PathCells({ entrant, state }: { readonly entrant: number; readonly state: TieState }) {
  const { bracket, select } = useCurrentTournament();
  const place = state.places?.find((each) => each.entrant === entrant);
  const opponents = state.occupants.flatMap((id) =>
    typeof id === 'number' && id !== entrant ? [valueFor(bracket.entrants, id).name] : [],
  );
  const story = [opponents.length > 0 && `Against ${listed(opponents)}`, place?.reason];
  return (
    <>
      <Table.Td>
        <UnstyledButton className={classes.link} onClick={() => select({ tie: state.tie.id })}>
          <div className={classes.prose}>
            <Text size="sm" fw={650}>
              {state.tie.name}
            </Text>
            <Text size="xs" c="dimmed">
              {story.filter(Boolean).join(' · ')}
            </Text>
          </div>
        </UnstyledButton>
      </Table.Td>
      <Table.Td ta="right" fw={750} c={place?.rank === 1 ? 'var(--accent)' : 'dimmed'}>
        {place ? ordinal(place.rank) : 'To play'}
      </Table.Td>
    </>
  );
}
