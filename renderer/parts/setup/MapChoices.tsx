import { Box, Checkbox, Group, Text } from '@mantine/core';
import type { MapRecord } from '@shared/records/maps';
import { gameOf } from '@renderer/api/games';
import { CardGrid } from '@renderer/ui/CardGrid';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';
import classes from './Choice.module.css';

interface MapChoicesProps {
  readonly maps: readonly MapRecord[];
  readonly chosen: readonly MapRecord[];
  readonly onToggle: (map: MapRecord, isChosen: boolean) => void;
}

export function MapChoices({ maps, chosen, onToggle }: MapChoicesProps) {
  return (
    <CardGrid minCardWidth="8.5rem">
      {maps.map((map) => (
        <Checkbox.Card
          key={map.id}
          className={classes.choice}
          aria-label={map.name}
          checked={chosen.includes(map)}
          onChange={(isChosen) => onToggle(map, isChosen)}
        >
          <Box h="5.5rem" mb="xs">
            <MapPreview game={gameOf(map.game)} map={map.text} label={`The map ${map.name}`} />
          </Box>
          <Group gap="xs" wrap="nowrap">
            <Checkbox.Indicator size="xs" radius="sm" />
            <Text size="sm" fw={600} title={map.name} truncate>
              {map.name}
            </Text>
          </Group>
        </Checkbox.Card>
      ))}
    </CardGrid>
  );
}
