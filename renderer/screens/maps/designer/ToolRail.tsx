import { Divider } from '@mantine/core';
import { IconArrowsHorizontal, IconArrowsVertical, IconRotateClockwise } from '@tabler/icons-react';
import { turn } from './commands';
import classes from './Designer.module.css';
import { type Editor, useEditor } from './editor';
import { ToolButton } from './ToolButton';
import { toolIds, tools } from './tools';

const turnButtons = [
  { how: 'flipAcross', label: 'Flip left to right', key: 'X', Symbol: IconArrowsHorizontal },
  { how: 'flipDown', label: 'Flip top to bottom', key: 'Y', Symbol: IconArrowsVertical },
  { how: 'clockwise', label: 'Rotate clockwise', key: 'Z', Symbol: IconRotateClockwise },
] as const;

export function ToolRail({ editor }: { readonly editor: Editor }) {
  const chosen = useEditor(editor, ({ tool }) => tool);
  return (
    <fieldset className={classes.rail} aria-label="Tools">
      {toolIds.map((id) => {
        const { name, key, icon: Symbol } = tools[id];
        return (
          <ToolButton
            key={id}
            label={name}
            shortcut={key}
            isChosen={id === chosen}
            onClick={() => editor.chooseTool(id)}
          >
            <Symbol size={20} />
          </ToolButton>
        );
      })}
      <Divider my={4} />
      {turnButtons.map(({ how, label, key, Symbol }) => (
        <ToolButton key={how} label={label} shortcut={key} onClick={() => turn(editor, how)}>
          <Symbol size={20} />
        </ToolButton>
      ))}
    </fieldset>
  );
}
