import { Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { Game } from '@shared/games/game';
import {
  type Ladder,
  type LadderRules,
  matchKindNames,
  matchKinds,
  versionChoices,
} from '@shared/lab/ladder';
import { useActiveEntries, useChosenGame } from '@renderer/parts/setup/chosen-game';
import { GameSelect } from '@renderer/parts/setup/GamePicker';
import { NoEntries } from '@renderer/parts/setup/NoEntries';
import { Loaded } from '@renderer/ui/Loaded';
import { Screen } from '@renderer/ui/Screen';
import { PlayControls } from './PlayControls';
import { useLadder, useLadderRules } from './queries';
import { Rungs } from './Rungs';

const versionLabels: Record<LadderRules['versions'], string> = {
  current: 'Current versions',
  each: 'Every version',
  pooled: 'All versions as one',
};

export function LadderScreen() {
  return (
    <Screen
      title="Ladder"
      subtitle="A rating for each bot, from the game’s saved matches."
      actions={<GameSelect />}
    >
      <GameLadder game={useChosenGame()} />
    </Screen>
  );
}

function GameLadder({ game }: { readonly game: Game }) {
  const [rules, change] = useLadderRules(game);
  const entries = useActiveEntries(game).data;
  const query = useLadder(game, rules);
  if (entries?.length === 0) return <NoEntries game={game} />;

  return (
    <Stack h="100%" gap="sm">
      <Group justify="space-between" p={4}>
        <PlayControls game={game} entryCount={entries?.length ?? 0} />
        <NativeSelect
          aria-label="Versions to rate"
          data={versionChoices.map((value) => ({ value, label: versionLabels[value] }))}
          value={rules.versions}
          onChange={({ currentTarget }) =>
            change({ versions: currentTarget.value as LadderRules['versions'] })
          }
        />
      </Group>
      <CountedKinds game={game} saved={query.data?.saved} />
      <Loaded query={query}>{(ladder) => <Rungs ladder={ladder} />}</Loaded>
    </Stack>
  );
}

function CountedKinds({ game, saved }: { readonly game: Game; readonly saved?: Ladder['saved'] }) {
  const [{ counted }, change] = useLadderRules(game);
  return (
    <Checkbox.Group
      aria-label="Matches that count"
      value={[...counted]}
      onChange={(chosen) => change({ counted: matchKinds.filter((kind) => chosen.includes(kind)) })}
    >
      <Group px={4} style={{ rowGap: 6 }}>
        <span className="eyebrow">Count</span>
        {matchKinds.map((kind) => (
          <Checkbox
            key={kind}
            value={kind}
            size="xs"
            styles={{ label: { paddingInlineStart: 6, fontSize: 'var(--mantine-font-size-sm)' } }}
            label={
              <>
                {matchKindNames[kind]}{' '}
                <Text span size="xs" c="dimmed">
                  {saved?.[kind].toLocaleString('en')}
                </Text>
              </>
            }
          />
        ))}
      </Group>
    </Checkbox.Group>
  );
}
