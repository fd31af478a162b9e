import { Box, Checkbox, Group, Text } from '@mantine/core';
import { mapFormatOf } from '@shared/games/game-tools';
import { gridFromText } from '@shared/maps/grid';
import type { MapRecord } from '@shared/records/maps';
import { gameOf } from '@renderer/api/games';
import { CardGrid } from '@renderer/ui/CardGrid';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';
import classes from './Choice.module.css';

interface MapChoicesProps {
  readonly maps: readonly MapRecord[];
  readonly chosen: readonly MapRecord[];
  /** The bots in each match. A map with fewer starts cannot be chosen. */
  readonly seats?: number;
  readonly onToggle: (map: MapRecord, isChosen: boolean) => void;
}

export function startsOn({ game, text }: MapRecord): number {
  return mapFormatOf(gameOf(game)).seats(gridFromText(text));
}

export function MapChoices({ maps, chosen, seats, onToggle }: MapChoicesProps) {
  return (
    <CardGrid minCardWidth="8.5rem">
      {maps.map((map) => {
        const isChosen = chosen.includes(map);
        const isTooSmall = seats !== undefined && startsOn(map) < seats;
        const shortage = isTooSmall ? `Only ${startsOn(map)} starts` : undefined;
        return (
          <Checkbox.Card
            key={map.id}
            className={classes.choice}
            aria-label={map.name}
            aria-description={shortage}
            checked={isChosen}
            disabled={isTooSmall && !isChosen}
            style={{ cursor: isTooSmall && !isChosen ? 'not-allowed' : undefined }}
            onChange={(isNowChosen) => onToggle(map, isNowChosen)}
          >
            {/* A map is painted only once it is scrolled into view. */}
            <Box
              h="5.5rem"
              mb="xs"
              opacity={isTooSmall ? 0.35 : 1}
              style={{ contentVisibility: 'auto' }}
            >
              <MapPreview game={gameOf(map.game)} map={map.text} label={`The map ${map.name}`} />
            </Box>
            <Group gap="xs" wrap="nowrap">
              <Checkbox.Indicator size="xs" radius="sm" disabled={isTooSmall && !isChosen} />
              <Text
                size="sm"
                fw={600}
                lh={1.25}
                title={map.name}
                lineClamp={2}
                style={{ overflowWrap: 'anywhere' }}
              >
                {map.name}
              </Text>
            </Group>
            {shortage && (
              <Text size="xs" c={isChosen ? 'var(--live)' : 'dimmed'}>
                {shortage}
              </Text>
            )}
          </Checkbox.Card>
        );
      })}
    </CardGrid>
  );
}
