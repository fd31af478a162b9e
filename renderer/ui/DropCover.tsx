import { useWindowEvent } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import classes from './DropCover.module.css';

interface DropCoverProps {
  readonly label: string;
  /** The event holds at least one file or folder. */
  readonly onDrop: (event: DragEvent) => void;
}

/** Makes the whole window take dropped files, and covers it while they are held over it. */
export function DropCover({ label, onDrop }: DropCoverProps) {
  const [isOver, setIsOver] = useState(false);

  const accept = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(true);
  };
  // When another element comes under the pointer, `dragenter` alone decides whether a drop counts.
  useWindowEvent('dragenter', accept);
  useWindowEvent('dragover', accept);
  useWindowEvent('dragleave', ({ relatedTarget }) => {
    if (relatedTarget === null) setIsOver(false);
  });
  useWindowEvent('drop', (event) => {
    setIsOver(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop(event);
  });

  if (!isOver) return null;
  return (
    // The pointer sends no events during a drag, so one means that the drag is over.
    <div className={classes.cover} onPointerMove={() => setIsOver(false)}>
      <div className={classes.overlay}>
        <IconDownload size={64} stroke={1.5} />
        {label}
      </div>
    </div>
  );
}
