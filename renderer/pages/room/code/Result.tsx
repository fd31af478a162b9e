import { Anchor, Center, Loader, Stack, Text } from '@mantine/core';
import type { Me, OwnVersion, RoomGuide } from '@shared/room/api';
import { IconHourglass, IconSwords } from '@tabler/icons-react';
import { lazy } from 'react';
import { EmptyState } from '@renderer/ui/EmptyState';
import { useBench } from '../api/actions';
import { useLanguageName } from '../api/queries';
import { addressOf } from '../api/route';
import { Problem, StatusIcon, statusOf } from '../matches/VersionStatus';
import { OnDemand } from '../OnDemand';
import classes from './Bench.module.css';
import { PracticeControl } from './PracticeControl';

const Opening = lazy(async () => ({ default: (await import('../rules/Opening')).Opening }));
const MatchPlayer = lazy(async () => ({ default: (await import('../matches/Match')).MatchPlayer }));

interface ResultProps {
  readonly me: Me;
  readonly guide: RoomGuide;
}

/** What came of the newest hand-in: its error, or its latest practice match. */
export function Result({ me, guide }: ResultProps) {
  const languageName = useLanguageName();
  const [newest] = me.versions;
  const playing = me.currentVersion && `Version ${me.currentVersion} is on the ladder`;
  return (
    <section className={classes.result} aria-label="Result">
      {newest && (
        <div className={`panel ${classes.bar}`}>
          <div className={classes.verdict} aria-live="polite">
            <StatusIcon version={newest} />
            <div>
              <h2>
                Version {newest.version} {statusOf(newest).words}
              </h2>
              <p>
                {[languageName(newest.language), newest.mainFile, playing]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
          </div>
          {me.currentVersion !== null && <PracticeControl me={me} game={guide.game} />}
        </div>
      )}
      <div className={classes.body}>
        {newest ? <Outcome me={me} newest={newest} /> : <Welcome guide={guide} />}
      </div>
    </section>
  );
}

function Outcome({ me, newest }: { readonly me: Me; readonly newest: OwnVersion }) {
  const isPractised = useBench(({ practisedAt }) => practisedAt === newest.version);
  if (newest.status === 'ready' || isPractised)
    return <Practice me={me} since={newest.handedInAt} />;
  switch (newest.status) {
    case 'waiting':
      return <Waiting text="Building your bot and trying it…" />;
    case 'needs-approval':
      return (
        <EmptyState
          icon={IconHourglass}
          title="The organiser will read it first"
          text="The room’s computer has no sandbox, so each version must be approved before it runs. The result will appear here."
        />
      );
    case 'failed':
      return (
        <div className={`panel ${classes.sheet}`}>
          <Problem version={newest} />
        </div>
      );
  }
}

function Practice({ me, since }: { readonly me: Me; readonly since: number }) {
  const match = me.matches.find(({ kind, playedAt }) => kind === 'practice' && playedAt >= since);
  if (me.isPractising) return <Waiting text="Playing a practice match…" />;
  if (!match) {
    const text = 'Choose Practise to watch your bot play. Practice does not change your rating.';
    return <EmptyState icon={IconSwords} title="No practice match to show" text={text} />;
  }
  return (
    <OnDemand>
      <MatchPlayer matchId={match.id} name={me.name} />
    </OnDemand>
  );
}

function Waiting({ text }: { readonly text: string }) {
  return (
    <Center className="panel" h="100%">
      <Stack align="center">
        <Loader type="bars" aria-hidden />
        <Text c="dimmed">{text}</Text>
      </Stack>
    </Center>
  );
}

function Welcome({ guide }: { readonly guide: RoomGuide }) {
  const { name, summary } = guide.game;
  const hasStarter = guide.starters.length > 0;
  return (
    <div className={`panel ${classes.welcome}`}>
      <div>
        <p className="eyebrow">The game</p>
        <h2>{name}</h2>
        <Text c="dimmed">{summary}</Text>
      </div>
      <div className={classes.poster}>
        <OnDemand>
          <Opening guide={guide} map={guide.maps[0]} />
        </OnDemand>
      </div>
      <ol>
        {hasStarter && (
          <li>
            <span>
              Press <b>Hand in</b>. The starter already plays, and its match appears here.
            </span>
          </li>
        )}
        <li>
          <span>
            Read{' '}
            <Anchor href={addressOf('rules')} inherit underline="always">
              the rules
            </Anchor>
            , {hasStarter ? 'change the code, and hand in again.' : 'write a bot, and hand it in.'}
          </span>
        </li>
        <li>Climb the ladder. A version that fails never replaces one that works.</li>
      </ol>
    </div>
  );
}
