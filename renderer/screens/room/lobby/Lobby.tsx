import { Box } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { LobbyView } from '@shared/ipc/room';
import type { Phase } from '@shared/room/api';
import { joinLink } from '@shared/room/links';
import { counted } from '@shared/words';
import { useQuery } from '@tanstack/react-query';
import { call } from '@renderer/api/bridge';
import { FittedText } from '@renderer/parts/stage/FittedText';
import { StageFrame } from '@renderer/parts/stage/StageFrame';
import { clockFace } from '@renderer/ui/dates';
import { useShortcuts } from '@renderer/ui/keys/use-shortcuts';
import { QrCode } from '../QrCode';
import { minuteMs } from '../times';
import { useNow } from '@renderer/ui/use-now';
import { HandIns } from './HandIns';
import { Ladder } from './Ladder';
import classes from './Lobby.module.css';
import { RecentMatch, useRecentMatch } from './RecentMatch';

const refreshMs = 1000;
const urgentMs = 5 * minuteMs;
const longAnnouncement = 200;

const rowsThatFit = {
  wide: { ladder: 9, ladderOverMatch: 6, handIns: 3 },
  tall: { ladder: 12, ladderOverMatch: 9, handIns: 5 },
};

const invitations: Record<Phase, string> = {
  open: 'Join at',
  frozen: 'Follow the finals at',
  finals: 'Follow the finals at',
  over: 'Download the night’s page at',
};

/** What the projector shows while people write their bots. */
export function Lobby() {
  const { data: view } = useQuery({
    queryKey: ['lobby'],
    queryFn: () => call('getLobby'),
    refetchInterval: refreshMs,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
  useShortcuts([
    { label: 'Close the projector', keys: ['Esc'], run: () => void call('closeLobby') },
  ]);
  return view && <Scene view={view} />;
}

function Scene({ view }: { readonly view: LobbyView }) {
  const { name, gameName, phase, ladder, handIns, announcement, peopleCount } = view;
  const { match, next } = useRecentMatch(ladder);
  // Until the first hand-in, the way in is what people are looking for.
  const isInviting = !match || (phase === 'open' && handIns.length === 0);
  const isTall = useMediaQuery('(max-aspect-ratio: 4/3)');
  const fitting = isTall ? rowsThatFit.tall : rowsThatFit.wide;
  const banner = (
    <>
      <h1>{name}</h1>
      <p className={classes.facts}>
        {[
          ...(name.includes(gameName) ? [] : [gameName]),
          ...(peopleCount > 0 ? [counted(peopleCount, 'person', 'people')] : []),
        ].join(' · ')}
      </p>
      <Countdown view={view} />
    </>
  );
  return (
    <StageFrame scene="lobby" banner={banner}>
      <Box className={classes.lobby} mod={{ inviting: isInviting, tall: isTall }}>
        {announcement && (
          <output
            key={announcement.at}
            className={classes.announcement}
            data-long={announcement.text.length > longAnnouncement || undefined}
          >
            <FittedText text={announcement.text} />
          </output>
        )}
        {match && <RecentMatch key={match.key} match={match} onDone={next} />}
        <Invitation key={`${isInviting}`} view={view} />
        <Ladder
          ladder={ladder}
          places={isInviting && match ? fitting.ladderOverMatch : fitting.ladder}
        />
        {!(isInviting && match) && (
          <HandIns handIns={handIns.slice(0, fitting.handIns)} now={view.now} />
        )}
      </Box>
    </StageFrame>
  );
}

function Invitation({ view: { url, code, phase } }: { readonly view: LobbyView }) {
  return (
    <section className={classes.invitation} aria-label="How to join">
      <QrCode link={joinLink(url, code)} />
      <div>
        <h2>{invitations[phase]}</h2>
        <p className={classes.address}>
          <FittedText text={url.replace('http://', '')} />
        </p>
        <div className={classes.code}>
          <h2>Code</h2>
          <p>
            <FittedText text={code} />
          </p>
        </div>
      </div>
    </section>
  );
}

function Countdown({ view: { phase, deadline } }: { readonly view: LobbyView }) {
  const now = useNow();
  if (phase !== 'open') return <strong className={classes.frozen}>Hand-ins are closed</strong>;
  if (deadline === null) return null;
  const leftMs = Math.max(0, deadline - now);
  return (
    <Box role="timer" className={classes.countdown} mod={{ urgent: leftMs < urgentMs }}>
      <small>Time left</small> {clockFace(leftMs)}
    </Box>
  );
}
