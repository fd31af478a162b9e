import { Box, Button, Group, Stack, TextInput } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { parseSeed } from '@shared/games/seeds';
import { InputError } from '@shared/input-error';
import { IconDice5 } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { showSection } from '@renderer/navigation/routes';
import { useMatchDraft } from '@renderer/parts/setup/match-draft';
import { soundSettings } from '@renderer/parts/setup/terms';
import { MapPreview } from '@renderer/viewer/boards/MapPreview';

/** Short enough to read out and type again. */
const drawnSeedBound = 1e6;

/** Stands in for the gallery, in a game whose world grows from the seed. */
export function SeedExplorer({ game }: { readonly game: Game }) {
  const [typed, setTyped] = useState(game.seeds.standard ?? '1');
  const [seed, setSeed] = useState(typed);
  const [problem, setProblem] = useState<string | null>(null);
  const [{ terms }, changeMatch] = useMatchDraft(game);
  const settings = useMemo(() => soundSettings(game, terms), [game, terms]);
  const play = () => {
    changeMatch({ terms: { ...terms, seed } });
    showSection('matches', { screen: 'quick-match' });
  };
  const show = (text: string) => {
    setTyped(text);
    try {
      setSeed(parseSeed(game.seeds, text.trim()));
      setProblem(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <Stack className="panel" h="100%" p="md">
      <Group align="start" gap="sm">
        <TextInput
          aria-label="Seed"
          leftSection="Seed"
          leftSectionWidth="3.5rem"
          w="18rem"
          value={typed}
          error={problem}
          onChange={({ target }) => show(target.value)}
        />
        <Button
          variant="default"
          leftSection={<IconDice5 size={18} />}
          onClick={() => show(String(Math.floor(Math.random() * drawnSeedBound)))}
        >
          Another seed
        </Button>
        <Button ml="auto" onClick={play}>
          Play this seed
        </Button>
      </Group>
      <Box flex={1} mih={0}>
        <MapPreview
          game={game}
          map={null}
          seed={seed}
          settings={settings}
          label={`The start with seed ${seed}`}
        />
      </Box>
    </Stack>
  );
}
