import {
  Button,
  Group,
  Input,
  NumberInput,
  Popover,
  SegmentedControl,
  Select,
  Slider,
  Stack,
} from '@mantine/core';
import type { Game } from '@shared/games/game';
import { mapFormatOf } from '@shared/games/game-tools';
import { symmetries, symmetryNames } from '@shared/maps/editing/symmetry';
import {
  generatedSides,
  generateMap,
  mostPercent,
  type Recipe,
  recipeObjection,
} from '@shared/maps/generator/generate-map';
import type { Grid, Size } from '@shared/maps/grid';
import { IconDice5, IconWand } from '@tabler/icons-react';
import { useState } from 'react';
import { createDraft } from '@renderer/parts/setup/drafts';
import { GuardedButton } from '@renderer/ui/GuardedButton';

const seedBound = 1e6;
const usualWalls = { open: 15, maze: 40 };

const useRecipe = createDraft<Omit<Recipe, keyof Size>>({
  seed: 1,
  style: 'open',
  symmetry: 'half-turn',
  wallPercent: usualWalls.open,
  featurePercent: 3,
});

interface GeneratorButtonProps extends Size {
  readonly game: Game;
  readonly onGenerate: (grid: Grid) => void;
}

/** Makes up a map of the drawing's size. It stays open, so that one map after another can be tried. */
export function GeneratorButton({ game, width, height, onGenerate }: GeneratorButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  const [choices, change] = useRecipe(game);
  const format = mapFormatOf(game);

  const { wall, feature } = format.judging.terrain;
  const { ground } = format.palette;
  const { min } = generatedSides(format.palette);
  const recipe = { ...choices, width: Math.max(width, min), height: Math.max(height, min) };
  const objection = recipeObjection(format.palette, recipe);
  const generate = (seed: number) => {
    change({ seed });
    onGenerate(generateMap(format, { ...recipe, seed }));
  };
  return (
    <Popover
      opened={isOpen}
      onChange={setIsOpen}
      width="17rem"
      middlewares={{ flip: false }}
      position="bottom-start"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <Button
          variant="default"
          leftSection={<IconWand size={16} />}
          onClick={() => setIsOpen(!isOpen)}
        >
          Generate
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Stack gap="sm">
          {wall !== ground && (
            <>
              <SegmentedControl
                aria-label="Style"
                data={[
                  { value: 'open', label: 'Open' },
                  { value: 'maze', label: 'Maze' },
                ]}
                value={recipe.style}
                onChange={(style) => change({ style, wallPercent: usualWalls[style] })}
              />
              <Density
                name="Walls"
                most={mostPercent.walls}
                percent={recipe.wallPercent}
                onChange={(wallPercent) => change({ wallPercent })}
              />
            </>
          )}
          {feature.tile !== ground && (
            <Density
              name={feature.name}
              most={mostPercent.features}
              percent={recipe.featurePercent}
              onChange={(featurePercent) => change({ featurePercent })}
            />
          )}
          <Group wrap="nowrap" align="start" gap="xs">
            <Select
              label="Symmetry"
              flex={3}
              allowDeselect={false}
              comboboxProps={{ withinPortal: false }}
              data={symmetries.map((value) => ({ value, label: symmetryNames[value] }))}
              value={recipe.symmetry}
              error={objection}
              onChange={(symmetry) => symmetry && change({ symmetry })}
            />
            <NumberInput
              label="Seed"
              flex={2}
              min={0}
              max={seedBound}
              clampBehavior="strict"
              allowDecimal={false}
              allowNegative={false}
              value={recipe.seed}
              onChange={(seed) => change({ seed: Number(seed) })}
            />
          </Group>
          <Group gap="xs" grow preventGrowOverflow={false}>
            <GuardedButton
              variant="default"
              objection={objection}
              onClick={() => generate(recipe.seed)}
            >
              Use this seed
            </GuardedButton>
            <GuardedButton
              objection={objection}
              leftSection={<IconDice5 size={16} />}
              onClick={() => generate(Math.floor(Math.random() * seedBound))}
            >
              Random map
            </GuardedButton>
          </Group>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}

interface DensityProps {
  readonly name: string;
  readonly most: number;
  readonly percent: number;
  readonly onChange: (percent: number) => void;
}

function Density({ name, most, percent, onChange }: DensityProps) {
  return (
    <div>
      <Input.Label labelElement="div">
        {name}: about {percent}%
      </Input.Label>
      <Slider thumbLabel={name} label={null} max={most} value={percent} onChange={onChange} />
    </div>
  );
}
