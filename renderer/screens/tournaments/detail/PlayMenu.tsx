import { ActionIcon, Menu } from '@mantine/core';
import { tieTitle } from '@shared/tournament/titles';
import { IconChevronDown } from '@tabler/icons-react';
import { useCurrentTournament } from './current-tournament';

/** A league has all its rounds due at once. */
const mostRounds = 6;

/** Plays less than everything. */
export function PlayMenu() {
  const [due] = useCurrentTournament().bracket.dueMatches();
  if (!due) return null;
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="default" size={36} aria-label="Play part of the tournament">
          <IconChevronDown size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Choices />
      </Menu.Dropdown>
    </Menu>
  );
}

/** These take a look at every tie, so they are worked out only while the menu is open. */
function Choices() {
  const { bracket, play } = useCurrentTournament();
  const due = bracket.ties.filter(({ matches }) => matches.some(({ played }) => !played));
  const [next] = due;
  const fixture = next?.matches.find(({ played }) => !played)?.fixture.number;
  if (!next) return null;
  return (
    <>
      <Menu.Item onClick={() => play({ tie: next.tie.id, fixture })}>Play the next match</Menu.Item>
      <Menu.Item onClick={() => play({ tie: next.tie.id })}>
        Play {tieTitle(bracket, next)}
      </Menu.Item>
      <Menu.Label>Play one round</Menu.Label>
      {[...new Set(due.map(({ round }) => round))].slice(0, mostRounds).map(({ id, name }) => (
        <Menu.Item key={id} onClick={() => play({ round: id })}>
          {name}
        </Menu.Item>
      ))}
    </>
  );
}
