import { useDocumentTitle } from '@mantine/hooks';
import type { Me, RoomGuide, RoomState } from '@shared/room/api';
import { IconBook, IconCode, IconHistory, IconLadder, IconTournament } from '@tabler/icons-react';
import { lazy } from 'react';
import { Loaded } from '@renderer/ui/Loaded';
import { Logo } from '@renderer/ui/Logo';
import { Name } from '@renderer/ui/Name';
import { useConnection } from '../api/events';
import { useGuide, useMe, useRoom } from '../api/queries';
import { addressOf, type Section, useRoute } from '../api/route';
import { Bench } from '../code/Bench';
import { DropToHandIn } from '../code/Upload';
import { OnDemand } from '../OnDemand';
import { Countdown } from './Countdown';
import classes from './Frame.module.css';
import { Notices } from './Notices';
import { PersonMenu } from './PersonMenu';
import { ThemeButton } from './ThemeButton';

const Finals = lazy(async () => ({ default: (await import('../matches/Finals')).Finals }));
const Ladder = lazy(async () => ({ default: (await import('../matches/Ladder')).Ladder }));
const Versions = lazy(async () => ({ default: (await import('../matches/Versions')).Versions }));
const Match = lazy(async () => ({ default: (await import('../matches/Match')).MatchScreen }));
const Rules = lazy(async () => ({ default: (await import('../rules/Rules')).Rules }));

const sections = [
  { key: 'bot', label: 'My bot', icon: IconCode },
  { key: 'versions', label: 'Versions', icon: IconHistory },
  { key: 'ladder', label: 'Ladder', icon: IconLadder },
  { key: 'rules', label: 'Rules', icon: IconBook },
  { key: 'finals', label: 'Finals', icon: IconTournament },
] as const;

/** The page of someone who has joined. */
export function Frame() {
  const isOnline = useConnection();
  const [room, me, guide] = [useRoom(), useMe(), useGuide()];
  const route = useRoute();
  const hasFinals = room.data?.phase === 'finals' || room.data?.phase === 'over';
  const offered = sections.filter(({ key }) => key !== 'finals' || hasFinals);
  const section = offered.find(({ key }) => key === route.section)?.key ?? 'bot';
  useDocumentTitle(room.data ? `${room.data.name} · Ringside` : 'Ringside');

  const data = room.data &&
    me.data &&
    guide.data && { room: room.data, me: me.data, guide: guide.data };
  const failed = [room, me, guide].find(({ error }) => error) ?? room;
  return (
    <div className={classes.frame}>
      <header className={classes.header}>
        <Logo size={34} />
        <h1 className={classes.title}>
          <Name name={room.data?.name ?? 'Ringside'} />
        </h1>
        {room.data && <Countdown room={room.data} receivedAt={room.dataUpdatedAt} />}
        {me.data && <PersonMenu name={me.data.name} />}
        <ThemeButton />
      </header>
      <nav className={classes.sections} aria-label="Sections">
        {offered.map(({ key, label, icon: Symbol }) => (
          <a key={key} href={addressOf(key)} aria-current={key === section ? 'page' : undefined}>
            <Symbol size={19} aria-hidden />
            {label}
          </a>
        ))}
      </nav>
      <Notices isOnline={isOnline} section={section} />
      <main className={classes.main}>
        <Loaded query={{ data, error: failed.error, refetch: failed.refetch }}>
          {(night) => (
            <OnDemand key={`${section} ${route.matchId}`}>
              {route.matchId === null ? (
                <Content section={section} {...night} />
              ) : (
                <Match matchId={route.matchId} section={section} name={night.me.name} />
              )}
            </OnDemand>
          )}
        </Loaded>
      </main>
      <DropToHandIn />
    </div>
  );
}

interface ContentProps {
  readonly section: Section;
  readonly room: RoomState;
  readonly me: Me;
  readonly guide: RoomGuide;
}

function Content({ section, room, me, guide }: ContentProps) {
  switch (section) {
    case 'bot':
      return <Bench me={me} guide={guide} />;
    case 'versions':
      return <Versions me={me} guide={guide} />;
    case 'ladder':
      return <Ladder me={me} guide={guide} />;
    case 'rules':
      return <Rules guide={guide} />;
    case 'finals':
      return <Finals me={me} isOver={room.phase === 'over'} />;
  }
}
