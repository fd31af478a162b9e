import { UnstyledButton } from '@mantine/core';
import { useOs } from '@mantine/hooks';
import { type Section, sectionGroups } from '@shared/ipc/sections';
import {
  type Icon,
  IconCalendarStats,
  IconDeviceGamepad2,
  IconFlask,
  IconHelp,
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
import { type ComponentProps, Fragment, type MouseEvent } from 'react';
import { call } from '@renderer/api/bridge';
import { showSection, useSection } from '@renderer/navigation/routes';
import { Logo } from '@renderer/ui/Logo';
import { NowPlaying } from './NowPlaying';
import classes from './Shell.module.css';

const icons: Record<Section, Icon> = {
  tournaments: IconTrophy,
  seasons: IconCalendarStats,
  entries: IconRobot,
  maps: IconMap2,
  games: IconDeviceGamepad2,
  room: IconUsersGroup,
  matches: IconSwords,
  lab: IconFlask,
  ladder: IconLadder,
  gradings: IconSchool,
  settings: IconSettings,
};

export function SideBar() {
  const isMenuBarHidden = useOs({ getValueInEffect: false }) === 'linux';
  return (
    <nav className={classes.sideBar} aria-label="Sections">
      <div className={classes.brand}>
        <Logo size={34} />
        Ringside
      </div>
      <div className={classes.sections}>
        {sectionGroups.map(({ people, sections }) => (
          <Fragment key={people}>
            <p className={`eyebrow ${classes.people}`}>{people}</p>
            {sections.map(({ section, label }) => (
              <SectionLink key={section} section={section} label={label} />
            ))}
          </Fragment>
        ))}
      </div>
      <div className={classes.status}>
        <NowPlaying />
      </div>
      <div className={classes.foot}>
        <SectionLink section="settings" label="Settings" title="Settings" />
        <Link
          icon={IconHelp}
          label="Help"
          title="Help (F1)"
          onClick={() => void call('showManual')}
        />
        {isMenuBarHidden && (
          <Link
            icon={IconMenu2}
            label="Menu"
            title="Menu"
            aria-haspopup="menu"
            onClick={showMenu}
          />
        )}
      </div>
    </nav>
  );
}

function SectionLink({
  section,
  ...link
}: Omit<LinkProps, 'icon'> & { readonly section: Section }) {
  return (
    <Link
      {...link}
      icon={icons[section]}
      aria-current={section === useSection() ? 'page' : undefined}
      onClick={() => showSection(section)}
    />
  );
}

interface LinkProps extends Omit<ComponentProps<'button'>, 'style'> {
  readonly icon: Icon;
  readonly label: string;
}

function Link({ icon: Symbol, label, ...button }: LinkProps) {
  return (
    <UnstyledButton className={classes.link} {...button}>
      <Symbol size={20} stroke={1.8} />
      {label}
    </UnstyledButton>
  );
}

function showMenu({ currentTarget }: MouseEvent): void {
  const { right, top } = currentTarget.getBoundingClientRect();
  void call('showMenu', { x: Math.round(right), y: Math.round(top) });
}
