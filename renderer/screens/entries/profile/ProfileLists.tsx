import { Text } from '@mantine/core';
import type { Profile, ProfileNight } from '@shared/profile/profile';
import { capitalised, ordinal } from '@shared/words';
import type { ReactNode } from 'react';
import { gameOf } from '@renderer/api/games';
import { openRoute, type Route } from '@renderer/navigation/routes';
import { Competitor } from '@renderer/ui/Competitor';
import { formatDay } from '@renderer/ui/dates';
import { InBatches } from '@renderer/ui/InBatches';
import { Name } from '@renderer/ui/Name';
import { Panel } from '@renderer/ui/Panel';
import classes from './Profile.module.css';
import { RecordFigures } from './RecordFigures';

interface PanelProps {
  readonly profile: Profile;
}

const isAlone = (game: string) => gameOf(game).seats.max === 1;
const idsOf = ({ entries }: Profile) => entries.map(({ id }) => id);

export function EntriesPanel({ profile }: PanelProps) {
  return (
    <List
      title="Entries"
      columns={['All matches']}
      items={profile.entries.toReversed()}
      empty="No entries."
    >
      {(entry) => {
        const { id, name, game, isTeam, isArchived, record } = entry;
        const facts = [gameOf(game).name, isTeam && 'in a team', isArchived && 'archived'];
        return (
          <li key={id}>
            <Link route={{ screen: 'entry', id }}>
              <Competitor entry={entry} detail={facts.filter(Boolean).join(' · ')} />
            </Link>
            <RecordFigures
              {...{ record, name }}
              scope="in any version"
              filter={{ side: { entryIds: [id] } }}
              isAlone={isAlone(game)}
            />
          </li>
        );
      }}
    </List>
  );
}

export function NightsPanel({ profile }: PanelProps) {
  const side = { entryIds: idsOf(profile) };
  return (
    <List
      title="Tournaments"
      columns={['Matches']}
      items={profile.nights}
      empty="No tournament played yet."
    >
      {(night) => {
        const { tournamentId, name, game, place, record } = night;
        return (
          <li key={tournamentId}>
            <Link route={{ screen: 'tournament', id: tournamentId }}>
              <span className={classes.place} data-rank={place?.rank}>
                {place && place.exit !== 'disqualified' ? ordinal(place.rank) : '–'}
              </span>
              <span className={classes.night}>
                <Name name={name} />
                <small>{describeNight(night)}</small>
              </span>
            </Link>
            <RecordFigures
              record={record}
              name={profile.name}
              scope={`in ${name}`}
              filter={{ side, tournament: tournamentId }}
              isAlone={isAlone(game)}
            />
          </li>
        );
      }}
    </List>
  );
}

function describeNight({ createdAt, game, entrantCount, place }: ProfileNight): string {
  const state = place ? place.exit && capitalised(place.exit) : 'Not finished';
  return [state, formatDay(createdAt), gameOf(game).name, `${entrantCount} entries`]
    .filter(Boolean)
    .join(' · ');
}

export function RivalsPanel({ profile }: PanelProps) {
  const entryIds = idsOf(profile);
  return (
    <List
      title="Rivals"
      columns={['Tournaments', 'All matches']}
      items={profile.rivals}
      empty="Nobody met yet."
    >
      {(rival) => {
        const side = { entryIds, rivalIds: rival.entryIds };
        const scope = `against ${rival.label}`;
        return (
          <li key={`${rival.kind} ${rival.id}`}>
            <Link route={{ screen: 'profile', side: { kind: rival.kind, id: rival.id } }}>
              <Competitor entry={rival} label={rival.label} />
            </Link>
            <RecordFigures
              record={rival.inTournaments}
              name={profile.name}
              scope={`${scope}, in tournaments`}
              filter={{ side, tournament: 'any' }}
            />
            <RecordFigures
              record={rival.inAll}
              name={profile.name}
              scope={scope}
              filter={{ side }}
            />
          </li>
        );
      }}
    </List>
  );
}

interface ListProps<Item> {
  readonly title: string;
  /** A heading for each record of a row. */
  readonly columns: readonly string[];
  readonly items: readonly Item[];
  readonly empty: string;
  readonly children: (item: Item) => ReactNode;
}

function List<Item>({ title, columns, items, empty, children }: ListProps<Item>) {
  return (
    <Panel title={title}>
      {items.length === 0 ? (
        <Text size="sm" c="dimmed">
          {empty}
        </Text>
      ) : (
        <div className={classes.scroller}>
          <InBatches items={items} size={10}>
            {(shown) => (
              <ul
                className={classes.list}
                style={{ gridTemplateColumns: `minmax(0, 1fr) repeat(${columns.length}, auto)` }}
              >
                <li className={classes.heading} aria-hidden>
                  <span />
                  {columns.map((column) => (
                    <span key={column}>
                      <b>{column}</b>
                      won–drawn–lost
                    </span>
                  ))}
                </li>
                {shown.map(children)}
              </ul>
            )}
          </InBatches>
        </div>
      )}
    </Panel>
  );
}

function Link({ route, children }: { readonly route: Route; readonly children: ReactNode }) {
  return (
    <button type="button" className={classes.link} onClick={() => openRoute(route)}>
      {children}
    </button>
  );
}
