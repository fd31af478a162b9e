import { Popover, VisuallyHidden } from '@mantine/core';
import { describeRound } from '@shared/tournament/diagram/captions';
import type { Column } from '@shared/tournament/diagram/layout';
import { IconPencil } from '@tabler/icons-react';
import { memo, useState } from 'react';
import { useDiagram } from './diagram-context';
import { ProblemMark } from './ProblemMark';
import { RoundForm } from './RoundForm';
import classes from './RoundHeader.module.css';
import { keyOf } from './use-arrow-keys';

export const RoundHeader = memo(function RoundHeader({ column }: { readonly column: Column }) {
  const { plan, problems, onEdit } = useDiagram();
  const [isOpen, setIsOpen] = useState(false);
  const { round, x, y, width, height } = column;
  const caption = (
    <>
      <span className={classes.heading}>
        <bdi>{round.name}</bdi>
        <ProblemMark problems={problems.filter((problem) => problem.round === round.id)} />
        {onEdit && <IconPencil className={classes.pencil} size={14} />}
      </span>
      <span className={classes.terms}>{describeRound(plan, round)}</span>
    </>
  );

  return (
    <div
      className={classes.round}
      style={{ left: x, top: y, width, height }}
      data-card={keyOf(column)}
      data-branch={round.branch}
    >
      {onEdit ? (
        <Popover
          opened={isOpen}
          onChange={setIsOpen}
          width={300}
          middlewares={{ flip: true, shift: { crossAxis: true } }}
          shadow="lg"
          trapFocus
          returnFocus
        >
          <Popover.Target>
            <button onClick={() => setIsOpen(!isOpen)}>
              <VisuallyHidden>Edit</VisuallyHidden>
              {caption}
            </button>
          </Popover.Target>
          <Popover.Dropdown onPointerDown={(event) => event.stopPropagation()}>
            <RoundForm
              plan={plan}
              round={round}
              onDone={(edit) => {
                setIsOpen(false);
                if (edit) onEdit(edit);
              }}
            />
          </Popover.Dropdown>
        </Popover>
      ) : (
        <div>{caption}</div>
      )}
    </div>
  );
});
