import { Tabs, Text } from '@mantine/core';
import type { Traffic } from '@shared/debugging/pack-check';
import type { CheckReport } from '@shared/ipc/games';
import { InputError } from '@shared/input-error';
import type { Playback } from '@shared/replay/playback';
import type { Replay } from '@shared/replay/replay';
import { useMemo } from 'react';
import { CodeView } from '@renderer/parts/source/CodeView';
import { openPlayback } from '@renderer/viewer/player/open-playback';
import { ClockedPlayer } from '@renderer/viewer/player/ReplayPlayer';
import { usePlaybackClock } from '@renderer/viewer/player/use-playback-clock';
import classes from './Check.module.css';
import { trafficOf, trafficText } from './traffic';

/** The sample match, and what the referee said: in the match that failed, or else in the sample. */
export function Evidence({ report }: { readonly report: CheckReport | null }) {
  const [fault] = report?.faults ?? [];
  const sample = report?.sample ?? report?.earlierSample;
  const traffic = fault ? fault.traffic : sample && trafficOf(sample);
  const stderr = fault ? fault.output : sample?.pack?.stderr;
  const isEarlier = sample && !report?.sample;
  return (
    <Tabs defaultValue="sample" keepMounted={false} className={classes.evidence}>
      <Tabs.List>
        <Tabs.Tab value="sample" fw={600}>
          Sample match{isEarlier && ' of an earlier save'}
        </Tabs.Tab>
        <Tabs.Tab value="traffic" fw={600}>
          Traffic
        </Tabs.Tab>
        <Tabs.Tab value="stderr" fw={600}>
          Stderr
        </Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="sample" className={classes.tab}>
        {sample ? (
          <Sample replay={sample} />
        ) : (
          <Absent text="A sample match plays here once the referee has finished one." />
        )}
      </Tabs.Panel>
      <Tabs.Panel value="traffic" className={`panel ${classes.tab}`}>
        {traffic ? (
          <TrafficView traffic={traffic} isFailed={fault !== undefined} />
        ) : (
          <Absent text="The referee has not been started." />
        )}
      </Tabs.Panel>
      <Tabs.Panel value="stderr" className={`panel ${classes.tab}`}>
        {stderr ? (
          <CodeView path="stderr.txt" text={stderr} />
        ) : (
          <Absent text="The referee has written nothing to stderr." />
        )}
      </Tabs.Panel>
    </Tabs>
  );
}

function TrafficView({
  traffic,
  isFailed,
}: {
  readonly traffic: Traffic;
  readonly isFailed: boolean;
}) {
  const text = trafficText(traffic);
  const marked = useMemo(() => {
    const last = text.split('\n').length;
    return isFailed ? [{ from: last, to: last }] : [];
  }, [isFailed, text]);
  return (
    <>
      <Text size="xs" c="dimmed" px="sm" py={6}>
        {isFailed ? 'The match that failed.' : 'The sample match.'} → is to the referee, and ← is
        from it.
      </Text>
      <CodeView path="traffic.txt" text={text} marked={marked} />
    </>
  );
}

function Sample({ replay }: { readonly replay: Replay }) {
  const playback = useMemo(() => openPlayback(replay), [replay]);
  if (playback instanceof InputError) return <Absent text={playback.message} />;
  return <SamplePlayer playback={playback} />;
}

function SamplePlayer({ playback }: { readonly playback: Playback }) {
  const clock = usePlaybackClock(playback, true);
  return <ClockedPlayer clock={clock} turnActions={undefined} hasDetails={false} />;
}

function Absent({ text }: { readonly text: string }) {
  return (
    <Text c="dimmed" ta="center" m="auto" p="md">
      {text}
    </Text>
  );
}
