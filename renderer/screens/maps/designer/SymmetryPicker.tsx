import {
  fitsSymmetry,
  imagesOf,
  symmetries,
  type Symmetry,
  symmetryNames,
} from '@shared/maps/editing/symmetry';
import { gridSize } from '@shared/maps/grid';
import classes from './Designer.module.css';
import { type Editor, useEditor, useGrid } from './editor';
import { ToolButton } from './ToolButton';

const icon = { width: 7, height: 7 };
const [upright, level, pivot] = ['M3.3 0h.4v7h-.4z', 'M0 3.3h7v.4H0z', 'M3 3h1v1H3z'];
const axes: Record<Symmetry, string> = {
  none: '',
  'left-right': upright,
  'top-bottom': level,
  'both-ways': upright + level,
  'half-turn': pivot,
  'quarter-turn': pivot,
};
const corner = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 2, y: 0 },
  { x: 0, y: 1 },
];

export function SymmetryPicker({ editor }: { readonly editor: Editor }) {
  const chosen = useEditor(editor, ({ symmetry }) => symmetry);
  const size = gridSize(useGrid(editor));
  return (
    <fieldset className={classes.symmetries} aria-label="Symmetry">
      <span className="eyebrow">{symmetryNames[chosen]}</span>
      {symmetries.map((symmetry) => (
        <ToolButton
          key={symmetry}
          label={symmetryNames[symmetry]}
          shortcut="S"
          isChosen={symmetry === chosen}
          objection={
            fitsSymmetry(size, symmetry) ? undefined : 'A quarter-turn needs a square map.'
          }
          onClick={() => editor.set({ symmetry })}
        >
          <Example symmetry={symmetry} />
        </ToolButton>
      ))}
    </fieldset>
  );
}

/** What the symmetry makes of one corner. */
function Example({ symmetry }: { readonly symmetry: Symmetry }) {
  const cells = corner.flatMap((cell) => imagesOf(cell, icon, symmetry));
  return (
    <svg width={21} height={21} viewBox="0 0 7 7" fill="currentColor" aria-hidden>
      <rect width={7} height={7} opacity={0.14} />
      <path d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')} />
      <path d={axes[symmetry]} fill="var(--accent)" />
    </svg>
  );
}
