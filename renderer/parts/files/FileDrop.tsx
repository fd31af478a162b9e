import { useWindowEvent } from '@mantine/hooks';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import classes from './FileDrop.module.css';
import { isReplayFile, openReplayFiles } from './open-replay';

interface FileDropProps {
  readonly label: string;
  readonly onDrop: (paths: string[]) => void;
}

/** While it is mounted, the whole window takes dropped files and folders. Replays just open. */
export function FileDrop({ label, onDrop }: FileDropProps) {
  const [isOver, setIsOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(true);
  });
  useWindowEvent('dragleave', ({ relatedTarget }) => {
    if (relatedTarget === null) setIsOver(false);
  });
  useWindowEvent('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    setIsOver(false);
    if (files.length === 0) return;
    event.preventDefault();
    // A picture dragged out of a browser is a file with no path.
    const paths = files.map((file) => window.ringside.pathOf(file)).filter((path) => path !== '');
    if (paths.length > 0 && paths.every(isReplayFile)) void openReplayFiles(paths);
    else onDrop(paths);
  });

  if (!isOver) return null;
  return (
    <div className={classes.overlay}>
      <IconDownload size={64} stroke={1.5} />
      {label}
    </div>
  );
}
