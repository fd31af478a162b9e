import { ActionIcon, Group, Text, Tooltip } from '@mantine/core';
import {
  type Icon,
  IconChevronLeft,
  IconChevronRight,
  IconChevronsLeft,
  IconChevronsRight,
  IconPlayerPauseFilled,
  IconPlayerPlayFilled,
  IconPlayerSkipBack,
  IconPlayerSkipForward,
  IconRotate,
} from '@tabler/icons-react';
import { memo } from 'react';
import { Chart, ChartChooser } from './Chart';
import type { ReplayCommand, ReplayCommands } from './commands';
import { KeysButton } from './KeysButton';
import { LayersMenu } from './LayersMenu';
import type { ReplayView } from './replay-view';
import { Scrubber } from './Scrubber';
import { SpeedMenu } from './SpeedMenu';
import { placeOf } from './timeline';
import classes from './Transport.module.css';
import { useCursorField } from './use-playback-clock';

interface TransportProps extends ReplayView {
  readonly commands: ReplayCommands;
}

export function Transport({ commands, ...view }: TransportProps) {
  const { clock, lens } = view;
  // The frame is left to the few parts that show it, so that a seek does not render the controls.
  const isPlaying = useCursorField(clock, 'isPlaying');
  const isAtEnd = useCursorField(clock, 'isAtEnd');
  const speed = useCursorField(clock, 'speed');
  const idleIcon = isAtEnd ? IconRotate : IconPlayerPlayFilled;

  return (
    <section className={`panel ${classes.transport}`} aria-label="Playback">
      <div className={classes.timeline}>
        <ChartChooser {...view} />
        <div>
          <Chart {...view} />
          <Scrubber {...view} />
        </div>
      </div>
      <div className={classes.controls}>
        <Text className={classes.place} truncate>
          <Place clock={clock} />
        </Text>
        <Group gap={2} wrap="nowrap">
          <CommandButton command={commands.start} icon={IconPlayerSkipBack} />
          <CommandButton command={commands.backStride} icon={IconChevronsLeft} />
          <CommandButton command={commands.back} icon={IconChevronLeft} />
          <CommandButton
            command={commands.toggle}
            icon={isPlaying ? IconPlayerPauseFilled : idleIcon}
            label={isPlaying ? 'Pause' : 'Play'}
            isMain
          />
          <CommandButton command={commands.forward} icon={IconChevronRight} />
          <CommandButton command={commands.forwardStride} icon={IconChevronsRight} />
          <CommandButton command={commands.end} icon={IconPlayerSkipForward} />
        </Group>
        <Group gap={6} justify="end" wrap="nowrap">
          <SpeedMenu clock={clock} speed={speed} />
          <LayersMenu clock={clock} lens={lens} />
          <KeysButton commands={commands} />
        </Group>
      </div>
    </section>
  );
}

function Place({ clock }: Pick<ReplayView, 'clock'>) {
  return placeOf(clock.playback, useCursorField(clock, 'frame'));
}

interface CommandButtonProps {
  readonly command: ReplayCommand;
  readonly icon: Icon;
  readonly label?: string;
  readonly isMain?: boolean;
}

const CommandButton = memo(function CommandButton(props: CommandButtonProps) {
  const { command, icon: Glyph, label = command.label, isMain = false } = props;
  return (
    <Tooltip label={`${label} (${command.keys.join(', ')})`} openDelay={400}>
      <ActionIcon
        aria-label={label}
        variant={isMain ? 'filled' : 'subtle'}
        color={isMain ? undefined : 'gray'}
        size={isMain ? 38 : 34}
        radius="xl"
        onClick={command.run}
        // A click leaves the focus where it was, so that Space still plays and pauses.
        onMouseDown={(event) => event.preventDefault()}
      >
        <Glyph size={20} />
      </ActionIcon>
    </Tooltip>
  );
});
