import { notifications } from '@mantine/notifications';
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { DropCover } from '@renderer/ui/DropCover';
import { isReplayFile, openReplayFiles } from './open-replay';

interface FileDropProps {
  readonly label: string;
  /** Gets at least one path. */
  readonly onDrop: (paths: string[]) => void;
}

const useMounted = create<{ drops: readonly FileDropProps[] }>(() => ({ drops: [] }));

/** While it is mounted, the whole window takes dropped files and folders. Replays just open. */
export function FileDrop(props: FileDropProps) {
  useLayoutEffect(() => {
    useMounted.setState(({ drops }) => ({ drops: [...drops, props] }));
    return () =>
      useMounted.setState(({ drops }) => ({ drops: drops.filter((drop) => drop !== props) }));
  }, [props]);
  return null;
}

export function refuseDrop(reason: string): void {
  const title = 'Could not use the dropped files';
  notifications.show({ color: 'red', title, message: reason, autoClose: false });
}

/** Adds the paths that are plainly game packs, and gives back the rest. */
type PackTaker = (paths: string[]) => Promise<string[]>;

/** Hands each drop on the window to the screen's `FileDrop`, or says why it cannot be used. */
export function DropArea({ takePacks }: { readonly takePacks: PackTaker }) {
  const taker = useMounted(({ drops }) => drops.at(-1));
  return (
    <DropCover
      label={taker?.label ?? 'Drop to add a game pack'}
      onDrop={({ dataTransfer }) => void hand([...(dataTransfer?.files ?? [])], taker, takePacks)}
    />
  );
}

async function hand(
  files: readonly File[],
  taker: FileDropProps | undefined,
  takePacks: PackTaker,
) {
  const paths = files.map((file) => window.ringside.pathOf(file));
  // As with a picture dragged out of a browser.
  if (paths.includes(''))
    return refuseDrop(
      'A dropped file is not saved on this computer. Save it first, then drop it again.',
    );
  const rest = await takePacks(paths);
  if (rest.length === 0) return;
  if (!taker) {
    refuseDrop(
      'This screen takes only game packs. Drop bots on Entries, maps on Maps, replays on Matches, and tournament files on Tournaments.',
    );
  } else if (rest.every(isReplayFile)) await openReplayFiles(rest);
  else taker.onDrop(rest);
}
