import { Button, Menu } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { memo } from 'react';
import { type PlaybackClock, speeds } from './playback-clock';

interface SpeedMenuProps {
  readonly clock: PlaybackClock;
  readonly speed: number;
}

export const SpeedMenu = memo(function SpeedMenu({ clock, speed }: SpeedMenuProps) {
  return (
    <Menu position="top">
      <Menu.Target>
        <Button variant="default" size="compact-sm" h={30} w={60} aria-label={`Speed: ${speed}×`}>
          {speed}×
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {speeds.map((choice) => (
          <Menu.Item
            key={choice}
            rightSection={choice === speed && <IconCheck size={14} />}
            onClick={() => clock.setSpeed(choice)}
          >
            {choice}×
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
});
