import { Group, Text, UnstyledButton } from '@mantine/core';
import { describeProblem } from '@shared/maps/map-format';
import { IconAlertTriangle, IconCircleCheck, IconCircleX } from '@tabler/icons-react';
import { Panel } from '@renderer/ui/Panel';
import type { CanvasView } from './canvas-view';
import classes from './Designer.module.css';
import { type Editor, useGrid } from './editor';

interface ProblemsPanelProps {
  readonly editor: Editor;
  readonly canvas: CanvasView | null;
}

export function ProblemsPanel({ editor, canvas }: ProblemsPanelProps) {
  const grid = useGrid(editor);
  const problems = editor.problemsOf(grid);
  return (
    <Panel title="Problems">
      {problems.length === 0 && (
        <Group gap="xs" wrap="nowrap">
          <IconCircleCheck size={18} color="var(--good)" />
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
            {describeProblem(problem)}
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
