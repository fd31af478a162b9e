import { Button, CloseButton } from '@mantine/core';
import {
  type Icon,
  IconAlertTriangle,
  IconLock,
  IconPencil,
  IconSpeakerphone,
  IconTrophy,
  IconWifiOff,
} from '@tabler/icons-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useMe, useRoom } from '../api/queries';
import { addressOf, type Section } from '../api/route';
import { useSession } from '../api/session';
import classes from './Frame.module.css';

/** The newest things that the viewer needs. */
const isBrowserTooOld = !('groupBy' in Map && 'Segmenter' in Intl && 'any' in AbortSignal);

interface NoticesProps {
  readonly isOnline: boolean;
  readonly section: Section;
}

/** What everyone must know, whichever section they are in. */
export function Notices({ isOnline, section }: NoticesProps) {
  const { announcement, pause, phase } = useRoom().data ?? {};
  const me = useMe().data;
  const [dismissedAt, setDismissedAt] = useState<number>();
  const isShowOn = phase === 'finals' || phase === 'over';
  return (
    <section className={classes.notices} aria-label="Notices" aria-live="polite">
      {isBrowserTooOld ? (
        <Notice icon={IconAlertTriangle} tone="trouble" title="This browser is too old.">
          Use Safari 17.4, Firefox 125 or Chrome 120, or a newer one.
        </Notice>
      ) : (
        !isOnline && (
          <Notice icon={IconWifiOff} tone="trouble" title="You are offline.">
            Reconnecting… Check that you are on the room’s Wi-Fi. You can keep writing.
          </Notice>
        )
      )}
      {announcement && announcement.at !== dismissedAt && (
        <Notice
          icon={IconSpeakerphone}
          tone="news"
          title="From the organiser:"
          action={<Dismiss onClick={() => setDismissedAt(announcement.at)} />}
        >
          <bdi>{announcement.text}</bdi>
        </Notice>
      )}
      {me && <Renamed name={me.name} />}
      {pause && (
        <Notice icon={IconAlertTriangle} title="Paused.">
          {pause}
        </Notice>
      )}
      {phase === 'frozen' && me && (
        <Notice icon={IconLock} title="Hand-ins have closed.">
          {me.currentVersion === null
            ? 'You need a version that works to play in the finals.'
            : `Version ${me.currentVersion} is your bot for the finals.`}
        </Notice>
      )}
      {isShowOn && section !== 'finals' && (
        <Notice
          icon={IconTrophy}
          title={phase === 'over' ? 'The finals are over.' : 'The finals have begun.'}
          action={
            <Button component="a" href={addressOf('finals')} size="compact-sm">
              {phase === 'over' ? 'See the results' : 'Follow them'}
            </Button>
          }
        />
      )}
    </section>
  );
}

function Renamed({ name }: { readonly name: string }) {
  const known = useSession((session) => session.name);
  useEffect(() => {
    if (known === '') useSession.setState({ name });
  }, [known, name]);
  if (known === '' || known === name) return null;
  return (
    <Notice
      icon={IconPencil}
      title="The organiser changed your name."
      action={<Dismiss onClick={() => useSession.setState({ name })} />}
    >
      You are now <bdi>{name}</bdi>.
    </Notice>
  );
}

interface NoticeProps {
  readonly icon: Icon;
  readonly tone?: 'news' | 'trouble';
  readonly title: string;
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

function Notice({ icon: Symbol, tone, title, action, children }: NoticeProps) {
  return (
    <div className={classes.notice} data-tone={tone}>
      <Symbol size={19} aria-hidden />
      <p>
        <b>{title}</b> {children}
      </p>
      {action}
    </div>
  );
}

function Dismiss({ onClick }: { readonly onClick: () => void }) {
  return <CloseButton variant="transparent" c="inherit" aria-label="Dismiss" onClick={onClick} />;
}
