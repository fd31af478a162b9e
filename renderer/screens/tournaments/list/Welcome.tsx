import { Group, SimpleGrid, Text, UnstyledButton } from '@mantine/core';
import { IconRobot, IconSwords, IconTournament } from '@tabler/icons-react';
import { showSection } from '@renderer/navigation/routes';
import { DemoNightButton } from '@renderer/parts/playing/DemoNightButton';
import { ImportButton } from '../exports/ImportButton';
import { Ring } from './Ring';
import classes from './Welcome.module.css';

const steps = [
  {
    Icon: IconRobot,
    title: 'Add your bots',
    text: 'Drop in source files, folders or zips. The language is detected.',
    take: () => showSection('entries'),
  },
  {
    Icon: IconSwords,
    title: 'Play a quick match',
    text: 'Pick bots and a map, then watch the replay move by move.',
    take: () => showSection('matches', { screen: 'quick-match' }),
  },
  {
    Icon: IconTournament,
    title: 'New tournament',
    text: 'Choose a format and watch the bracket fill in.',
    take: () => showSection('tournaments', { screen: 'new-tournament' }),
  },
];

/** The first screen of a library with no tournaments. */
export function Welcome() {
  return (
    <div className={classes.welcome}>
      <div className={classes.hero}>
        <div>
          <p className="eyebrow">Welcome to Ringside</p>
          <h1 className={classes.headline}>
            Bring the bots.
            <br />
            <em>Crown a champion.</em>
          </h1>
          <Text size="lg" c="dimmed" maw="28rem" mb="xl">
            See a whole tournament first: the house bots play their heats and a final, here on this
            computer.
          </Text>
          <Group>
            <DemoNightButton size="lg" />
            <ImportButton size="lg" />
          </Group>
        </div>
        <Ring />
      </div>
      <SimpleGrid cols={3}>
        {steps.map(({ Icon, title, text, take }) => (
          <UnstyledButton key={title} className="panel" p="lg" onClick={take}>
            <Icon size={26} stroke={1.6} color="var(--accent)" />
            <Text fw={700}>{title}</Text>
            <Text size="sm" c="dimmed" mih="2lh">
              {text}
            </Text>
          </UnstyledButton>
        ))}
      </SimpleGrid>
    </div>
  );
}
