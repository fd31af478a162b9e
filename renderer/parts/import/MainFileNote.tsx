import { Loader, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { describeChoice } from '@shared/records/main-choice';
import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { tryPrograms } from './import-store';
import type { Row } from './rows';

const typingPauseMs = 300;

/** The id of the game that the previewed bots are tried in. */
export const PreviewGame = createContext('');

/** Says which of a submission's programs is the bot. Only the rows in view are tried before saving. */
export function MainFileNote({ row }: { readonly row: Row }) {
  const game = use(PreviewGame);
  const { key, files, mainFile, choice } = row;
  // Another name may be an entry whose main file was chosen before.
  const [identity] = useDebouncedValue(`${row.author}\n${row.name}`, typingPauseMs);
  const { isFetching, error } = useQuery({
    queryKey: ['programs', game, key, identity, files.map(({ id }) => id), choice?.by === 'guess'],
    queryFn: () => tryPrograms(game, row).then(() => null),
    enabled: mainFile !== null && files.length > 1 && choice?.by !== 'person',
    gcTime: 0,
  });
  if (mainFile === null || !choice) return null;
  if (choice.others.length === 0 && choice.by === 'person') return null;
  const isTrying = isFetching && choice.by === 'guess';
  return (
    <Text fz="0.8rem" c="dimmed" m="0 0.75rem 0.6rem 2.5rem" style={{ overflowWrap: 'anywhere' }}>
      {isTrying && <Loader size="0.7rem" mr={6} display="inline-block" />}
      {isTrying
        ? `Trying ${choice.others.length + 1} programs, to see which is the bot…`
        : describeChoice(mainFile, choice)}
      {error && ` The trial could not be played: ${error.message}`}
    </Text>
  );
}
