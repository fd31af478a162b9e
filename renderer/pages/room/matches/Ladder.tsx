import { Button, Table, Text } from '@mantine/core';
import type { LadderRow, Me, RoomGuide } from '@shared/room/api';
import { roomLimits } from '@shared/room/limits';
import { counted, ordinal } from '@shared/words';
import { IconSwords } from '@tabler/icons-react';
import { useState } from 'react';
import { Avatar } from '@renderer/ui/Avatar';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import { LiveMark } from '@renderer/ui/LiveMark';
import { Loaded } from '@renderer/ui/Loaded';
import { VirtualTable } from '@renderer/ui/VirtualTable';
import { showBench, usePractice } from '../api/actions';
import { useLadder, useLanguageName } from '../api/queries';
import classes from './Matches.module.css';

export function Ladder({ me, guide }: { readonly me: Me; readonly guide: RoomGuide }) {
  const languageName = useLanguageName();
  const practise = usePractice();
  const canPractise = guide.game.seats.max > 1 && me.currentVersion !== null;
  const ladder = useLadder();
  // While a Practise button is pointed at, the rows keep their order, or a click could hit another bot.
  const [held, setHeld] = useState<ReadonlyMap<string, number> | null>(null);
  const placeOf = ({ name }: LadderRow) => held?.get(name) ?? held?.size ?? 0;
  const shown = (ladder.data?.rows ?? []).toSorted((one, other) => placeOf(one) - placeOf(other));
  const hold = () => setHeld(new Map(shown.map(({ name }, place) => [name, place])));
  const head = (
    <>
      <Table.Th w={48}>Rank</Table.Th>
      <Table.Th>Name</Table.Th>
      <Table.Th w={84} ta="right">
        Rating
      </Table.Th>
      {canPractise && (
        <Table.Th w={64} ta="right" pl={0}>
          Practise
        </Table.Th>
      )}
    </>
  );
  const cellsOf = ({ name, author, rank, rating, matches, version, language }: LadderRow) => (
    <>
      <Table.Td
        className={classes.rank}
        data-rank={rank}
        data-is-own={name === me.name || undefined}
      >
        {rank}
      </Table.Td>
      <Table.Td>
        <Competitor
          entry={{ name, author }}
          size={34}
          detail={version === null ? 'House bot' : `Version ${version} · ${languageName(language)}`}
        />
      </Table.Td>
      <Table.Td ta="right" lh={1.25}>
        <b>{rating}</b>
        <Text size="xs" c="dimmed">
          {counted(matches, 'match', 'matches')}
        </Text>
      </Table.Td>
      {canPractise && (
        <Table.Td ta="right" onPointerEnter={hold} onPointerLeave={() => setHeld(null)}>
          {name !== me.name && (
            <IconButton
              icon={IconSwords}
              label={`Practise against ${name}`}
              onClick={() => practise({ opponent: name })}
            />
          )}
        </Table.Td>
      )}
    </>
  );

  return (
    <Loaded query={ladder}>
      {({ rows, isResting }) => (
        <div className={`${classes.column} ${classes.ladder}`}>
          <OwnPlace name={me.name} rows={rows} />
          <div className={`panel ${classes.table}`}>
            <VirtualTable label="Ladder" head={head} rows={shown}>
              {cellsOf}
            </VirtualTable>
            <footer>
              {isResting ? <span className="eyebrow">Resting</span> : <LiveMark />}
              Each version plays {roomLimits.ladderMatches} matches. Practice does not count.
            </footer>
          </div>
        </div>
      )}
    </Loaded>
  );
}

function OwnPlace({ name, rows }: { readonly name: string; readonly rows: readonly LadderRow[] }) {
  const own = rows.find((row) => row.name === name);
  return (
    <section className={`panel ${classes.place}`} aria-label="Your place">
      <Avatar name={name} author={name} size={56} />
      <div>
        <p className="eyebrow">Your place</p>
        {own ? (
          <h2>
            {ordinal(own.rank)} <small>of {rows.length}</small>
          </h2>
        ) : (
          <Text size="sm">Hand in a bot that works, and you join the ladder.</Text>
        )}
      </div>
      {own ? (
        <div className={classes.rating}>
          <p className="eyebrow">Rating</p>
          <b>{own.rating}</b>
        </div>
      ) : (
        <Button ml="auto" flex="none" onClick={() => showBench('code')}>
          My bot
        </Button>
      )}
    </section>
  );
}
