import { Box, Stack, Text } from '@mantine/core';
import type { MapRecord } from '@shared/ipc/records';
import { gridWidth } from '@shared/maps/grid';
import type { MapFormat } from '@shared/maps/map-format';
import { counted } from '@shared/words';
import { useMemo } from 'react';
import { MapPreview } from '../boards/MapPreview';

interface MapCardProps {
  readonly map: MapRecord;
  readonly format: MapFormat;
}

export function MapCard({ map: { game, name, text, isBuiltIn }, format }: MapCardProps) {
  const grid = useMemo(() => format.read(text), [format, text]);
  return (
    <Stack component="article" className="panel" aria-label={name} gap={0} p="md" miw={0}>
      <Box h="15rem" mb="sm">
        <MapPreview game={game} map={text} label={`The map ${name}`} />
      </Box>
      <Text size="lg" fw={750} title={name} truncate>
        {name}
      </Text>
      <Text size="sm" c="dimmed">
        {gridWidth(grid)} × {grid.length} · up to {counted(format.seats(grid), 'bot')}
        {isBuiltIn && ' · built in'}
      </Text>
    </Stack>
  );
}
