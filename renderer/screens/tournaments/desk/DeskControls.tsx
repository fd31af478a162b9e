import { Button, Group, Modal, SegmentedControl, Stack, Switch, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ShowView } from '@shared/ipc/show';
import type { Scene } from '@shared/show/scene';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { call } from '@renderer/api/bridge';
import { useJob } from '@renderer/api/jobs';
import { ReadinessButton } from '@renderer/parts/readiness/ReadinessButton';
import { GuardedButton } from '@renderer/ui/GuardedButton';
import { ShortcutList } from '@renderer/ui/keys/ShortcutList';
import { Panel } from '@renderer/ui/Panel';
import { RunningTimeNote } from '../show/RunningTimeNote';
import { clickerKeys } from '../show/use-clicker';
import { direct } from '../show/use-show';

const replayLengths = [
  { value: '10', label: '10 s' },
  { value: '30', label: '30 s' },
  { value: '60', label: '1 min' },
  { value: '120', label: '2 min' },
];

const nextLabels: Partial<Record<Scene['kind'], string>> = {
  opening: 'Begin',
  'line-up': 'Play the match',
  waiting: 'Resume the matches',
  replay: 'Skip to the result',
};

export function Transport({ view }: { readonly view: ShowView }) {
  const { scene, isAtEnd, isBlank, isPaused, tournamentId } = view;
  const { runner } = useJob({ kind: 'tournament', id: tournamentId });
  const isWaiting = runner !== 'nobody' && scene.kind === 'waiting';
  const wait = isWaiting ? 'The replay starts as soon as the match has been played.' : null;
  return (
    <Group gap="sm" wrap="nowrap">
      <GuardedButton
        size="md"
        variant="default"
        objection={scene.kind === 'opening' ? 'This is the start of the show.' : null}
        leftSection={<IconChevronLeft size={18} />}
        onClick={() => direct('previous')}
      >
        Previous
      </GuardedButton>
      <GuardedButton
        size="md"
        flex={1}
        objection={isAtEnd ? 'This is the end of the show.' : wait}
        rightSection={<IconChevronRight size={18} />}
        onClick={() => direct('next')}
      >
        {isWaiting ? 'Waiting for the match' : (nextLabels[scene.kind] ?? 'Next')}
      </GuardedButton>
      <Button size="md" variant="default" onClick={() => direct('toggle-pause')}>
        {isPaused ? 'Continue' : 'Pause'}
      </Button>
      <Button size="md" variant="default" onClick={() => direct('toggle-blank')}>
        {isBlank ? 'Show again' : 'Blank'}
      </Button>
    </Group>
  );
}

export function DeskSettings({ view }: { readonly view: ShowView }) {
  const { scene, isAutoplaying, replaySeconds, timeLeft } = view;
  const [isAsking, question] = useDisclosure();
  const restart = () => {
    direct('restart');
    question.close();
  };
  return (
    <Stack>
      <Panel title="Pace">
        <Switch
          label="Autoplay"
          checked={isAutoplaying}
          onChange={() => direct('toggle-autoplay')}
        />
        <Text size="sm">Longest replay</Text>
        <SegmentedControl
          aria-label="Longest replay"
          size="xs"
          data={replayLengths}
          value={String(replaySeconds)}
          onChange={(seconds) => void call('setReplaySeconds', { seconds: Number(seconds) })}
        />
        <RunningTimeNote label="Time left" time={timeLeft} replaySeconds={replaySeconds} />
        <GuardedButton
          variant="default"
          objection={scene.kind === 'line-up' ? null : 'Go to a line-up scene first.'}
          onClick={() => direct('skip-round')}
        >
          Reveal the rest of the round
        </GuardedButton>
        <Button variant="default" onClick={question.open}>
          Start again…
        </Button>
      </Panel>
      <ReadinessButton occasion={{ kind: 'tournament', id: view.tournamentId }} />
      <Panel title="Keys, in either window">
        <ShortcutList shortcuts={clickerKeys} />
      </Panel>
      <Modal opened={isAsking} onClose={question.close} title="Start the show again?">
        <Text>Every result is hidden again. No match is lost or played twice.</Text>
        <Group justify="end" mt="md" gap="sm">
          <Button variant="default" onClick={question.close}>
            Continue the show
          </Button>
          <Button onClick={restart}>Start again</Button>
        </Group>
      </Modal>
    </Stack>
  );
}
