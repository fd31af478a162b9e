import { SimpleGrid, TextInput, type TextInputProps } from '@mantine/core';
import type { Game } from '@shared/games/game';
import { Panel } from '@renderer/ui/Panel';
import { type TermsDraft, termsProblems } from './terms';

interface TermsPanelProps {
  readonly game: Game;
  readonly terms: TermsDraft;
  /** For matches that each draw their own. */
  readonly withoutSeed?: boolean;
  readonly onChange: (terms: TermsDraft) => void;
}

export function TermsPanel({ game, terms, withoutSeed = false, onChange }: TermsPanelProps) {
  const problems = termsProblems(game, terms);
  return (
    <Panel title="Match settings">
      <SimpleGrid cols={2} spacing="sm">
        {game.settings.map((setting) => (
          <Field
            key={setting.key}
            label={setting.label}
            description={setting.help}
            placeholder={setting.kind === 'number' ? String(setting.standard) : undefined}
            value={terms.settings[setting.key] ?? ''}
            error={problems.settings.get(setting.key)}
            onType={(text) =>
              onChange({ ...terms, settings: { ...terms.settings, [setting.key]: text } })
            }
          />
        ))}
        {!withoutSeed && (
          <Field
            label="Seed"
            description="The same seed gives the same random choices."
            placeholder={game.seeds.standard ?? 'Random'}
            value={terms.seed}
            error={problems.seed}
            onType={(seed) => onChange({ ...terms, seed })}
          />
        )}
        <Field
          label="Time limit"
          description="For each reply, in milliseconds."
          placeholder={String(game.protocol.timeLimitMs)}
          value={terms.timeLimit}
          error={problems.timeLimit}
          onType={(timeLimit) => onChange({ ...terms, timeLimit })}
        />
      </SimpleGrid>
    </Panel>
  );
}

function Field({ onType, ...props }: TextInputProps & { onType: (text: string) => void }) {
  return (
    <TextInput
      {...props}
      inputWrapperOrder={['label', 'input', 'error', 'description']}
      onChange={(event) => onType(event.currentTarget.value)}
    />
  );
}
