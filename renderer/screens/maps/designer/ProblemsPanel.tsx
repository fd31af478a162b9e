import { Group, Text, UnstyledButton } from '@mantine/core';
import { describeProblem } from '@shared/maps/map-format';
import { IconAlertTriangle, IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { Panel } from '@renderer/ui/Panel';
import type { CanvasView } from './canvas-view';
import classes from './Designer.module.css';
import { type Editor, useEditor, useGrid } from './editor';

interface ProblemsPanelProps {
  readonly editor: Editor;
  readonly canvas: CanvasView | null;
}

export function ProblemsPanel({ editor, canvas }: ProblemsPanelProps) {
  const grid = useGrid(editor);
  const problems = editor.problemsOf(grid);
  const isUnread = useEditor(editor, ({ unread }) => unread !== null);
  return (
    <Panel title="Problems">
      {isUnread && (
        <div className={classes.problem} data-severity="error">
          <IconCircleX size={18} title="error" />
          The text has a mistake. The canvas shows the last map that could be read.
        </div>
      )}
      {problems.length === 0 && !isUnread && (
        <Group gap="xs" wrap="nowrap">
          <IconCircleCheck size={18} color="var(--good)" style={{ flex: 'none' }} />
          <Text size="sm">No problems. Ready for up to {editor.format.seats(grid)} bots.</Text>
        </Group>
      )}
      {problems.map((problem) => {
        const [cell] = problem.cells;
        const Symbol = problem.severity === 'error' ? IconCircleX : IconAlertTriangle;
        const look = { className: classes.problem, 'data-severity': problem.severity };
        const content = (
          <>
            <Symbol size={18} title={problem.severity} />
            {problem.becomes ? `${problem.message}. They are striped.` : describeProblem(problem)}
          </>
        );
        if (!cell)
          return (
            <div key={problem.message} {...look}>
              {content}
            </div>
          );
        const goThere = () => {
          editor.moveCursor(cell);
          canvas?.reveal(cell);
          canvas?.element.focus();
        };
        return (
          <UnstyledButton key={problem.message} {...look} onClick={goThere}>
            {content}
          </UnstyledButton>
        );
      })}
    </Panel>
  );
}
