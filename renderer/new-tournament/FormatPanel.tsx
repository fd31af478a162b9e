import { Group, NumberInput, Radio, SimpleGrid, Text } from '@mantine/core';
import { clamp } from '@mantine/hooks';
import type { Game } from '@shared/games/game';
import { limits } from '@shared/limits';
import { formatsFor } from '@shared/tournament/formats/registry';
import { Panel } from '../components/Panel';
import classes from '../setup/Choice.module.css';
import { formatOf, type TournamentDraft } from './draft';

interface FormatPanelProps {
  readonly game: Game;
  readonly entryCount: number;
  readonly draft: TournamentDraft;
  readonly onChange: (changes: Partial<TournamentDraft>) => void;
}

export function FormatPanel({ game, entryCount, draft, onChange }: FormatPanelProps) {
  const formats = formatsFor(game);
  const chosen = formatOf(game, draft);
  return (
    <Panel title="Format">
      <Radio.Group
        aria-label="Format"
        value={chosen.id}
        onChange={(format) => onChange({ format })}
      >
        <SimpleGrid cols={Math.min(formats.length, 2)} spacing="sm">
          {formats.map((format) => {
            const objection = format.objection(game, entryCount, draft);
            const isAtFault = objection !== null && format === chosen;
            return (
              <Radio.Card key={format.id} className={classes.choice} value={format.id}>
                <Group gap="xs" mb={4}>
                  <Radio.Indicator size="xs" />
                  <Text fw={700} c={objection ? 'dimmed' : undefined}>
                    {format.name}
                  </Text>
                </Group>
                <Text size="xs" c={isAtFault ? 'var(--live)' : 'dimmed'}>
                  {objection ?? format.summary}
                </Text>
              </Radio.Card>
            );
          })}
        </SimpleGrid>
      </Radio.Group>
      <Group wrap="nowrap" align="end">
        <NumberInput
          label={game.seats.max === 1 ? 'Runs' : 'Best of'}
          w="6rem"
          flex="none"
          min={1}
          max={limits.bestOf}
          allowDecimal={false}
          allowNegative={false}
          value={draft.bestOf}
          onChange={(value) => onChange({ bestOf: clamp(Number(value), 1, limits.bestOf) })}
        />
        <Text size="xs" c="dimmed">
          {chosen.bestOfMeaning}
        </Text>
      </Group>
    </Panel>
  );
}
