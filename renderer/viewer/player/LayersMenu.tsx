import { ActionIcon, Checkbox, Code, Group, Popover, Stack, Switch, Text } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import { memo, useMemo } from 'react';
import { SeatBadge } from '../boards/SeatBadge';
import { layersOf } from './layers';
import { markLabels } from './marks';
import type { ReplayView } from './replay-view';
import classes from './Transport.module.css';
import { useChoice } from './use-lens';

type LayersProps = Pick<ReplayView, 'clock' | 'lens'>;

export const LayersMenu = memo(function LayersMenu({ clock, lens }: LayersProps) {
  return (
    <Popover position="top-end" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="default"
          size={30}
          aria-label="Layers and marks"
          title="Layers and marks"
        >
          <IconStack2 size={18} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        <Group align="start" gap="xl">
          <DrawingSwitches clock={clock} lens={lens} />
          <MarkSwitches lens={lens} />
        </Group>
      </Popover.Dropdown>
    </Popover>
  );
});

function DrawingSwitches({ clock, lens }: LayersProps) {
  const layers = useMemo(() => layersOf(clock.playback.replay), [clock]);
  const areShown = useChoice(lens, 'areDrawingsShown');
  const hidden = useChoice(lens, 'hiddenLayers');
  const isCameraOn = useChoice(lens, 'isCameraOn');
  return (
    <Stack gap={8} maw="16rem">
      <Switch
        label="Follow the action"
        fw={700}
        checked={isCameraOn}
        onChange={() => lens.choose({ isCameraOn: !isCameraOn })}
      />
      <Switch
        label="Bots’ drawings"
        fw={700}
        checked={areShown}
        onChange={() => lens.choose({ areDrawingsShown: !areShown })}
      />
      {layers.map(({ key, seat, name }) => (
        <Checkbox
          key={key}
          label={
            <>
              <SeatBadge seat={seat} size={15} /> {name}
            </>
          }
          checked={!hidden.includes(key)}
          onChange={() => lens.choose({ hiddenLayers: toggled(hidden, key) })}
        />
      ))}
      {layers.length === 0 && (
        <Text size="xs" c="dimmed">
          No bot drew in this match. To draw, write a line such as this to stderr:
          <Code block mt={4} fz={11}>
            @draw plan:red circle 3 2 1
          </Code>
        </Text>
      )}
    </Stack>
  );
}

function MarkSwitches({ lens }: Pick<ReplayView, 'lens'>) {
  const hidden = useChoice(lens, 'hiddenMarks');
  const groups = useMemo(() => Map.groupBy(lens.marks, ({ kind }) => kind), [lens]);
  return (
    <Stack gap={8}>
      <Text size="sm" fw={700}>
        Marks (N: next, P: previous)
      </Text>
      {[...groups].map(([kind, { length }]) => (
        <Checkbox
          key={kind}
          label={
            <>
              <span className={classes.glyph} data-kind={kind} /> {markLabels[kind]} ({length})
            </>
          }
          checked={!hidden.includes(kind)}
          onChange={() => lens.choose({ hiddenMarks: toggled(hidden, kind) })}
        />
      ))}
      {groups.size === 0 && (
        <Text size="xs" c="dimmed">
          This match has no marks.
        </Text>
      )}
    </Stack>
  );
}

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
