import { UnstyledButton } from '@mantine/core';
import { useOs } from '@mantine/hooks';
import {
  IconDeviceGamepad2,
  IconFlask,
  IconLadder,
  IconMap2,
  IconMenu2,
  IconRobot,
  IconSchool,
  IconSettings,
  IconSwords,
  IconTrophy,
  IconUsersGroup,
} from '@tabler/icons-react';
import { call } from '@renderer/api/bridge';
import { showSection, useSection } from '@renderer/navigation/routes';
import { Logo } from '@renderer/ui/Logo';
import { NowPlaying } from './NowPlaying';
import classes from './Shell.module.css';

const links = [
  { section: 'tournaments', label: 'Tournaments', Icon: IconTrophy },
  { section: 'entries', label: 'Entries', Icon: IconRobot },
  { section: 'maps', label: 'Maps', Icon: IconMap2 },
  { section: 'matches', label: 'Matches', Icon: IconSwords },
  { section: 'lab', label: 'Lab', Icon: IconFlask },
  { section: 'ladder', label: 'Ladder', Icon: IconLadder },
  { section: 'gradings', label: 'Grading', Icon: IconSchool },
  { section: 'games', label: 'Games', Icon: IconDeviceGamepad2 },
  { section: 'room', label: 'Room', Icon: IconUsersGroup },
  { section: 'settings', label: 'Settings', Icon: IconSettings },
] as const;

export function SideBar() {
  const current = useSection();
  const isMenuBarHidden = useOs({ getValueInEffect: false }) === 'linux';
  return (
    <nav className={classes.sideBar} aria-label="Sections">
      <div className={classes.brand}>
        <Logo size={34} />
        Ringside
      </div>
      {links.map(({ section, label, Icon }) => (
        <UnstyledButton
          key={section}
          className={classes.link}
          aria-current={section === current ? 'page' : undefined}
          onClick={() => showSection(section)}
        >
          <Icon size={20} stroke={1.8} />
          {label}
        </UnstyledButton>
      ))}
      {isMenuBarHidden && <MenuButton />}
      <NowPlaying />
    </nav>
  );
}

function MenuButton() {
  return (
    <UnstyledButton
      className={classes.link}
      aria-haspopup="menu"
      onClick={({ currentTarget }) => {
        const { right, top } = currentTarget.getBoundingClientRect();
        void call('showMenu', { x: Math.round(right), y: Math.round(top) });
      }}
    >
      <IconMenu2 size={20} stroke={1.8} />
      Menu
    </UnstyledButton>
  );
}
