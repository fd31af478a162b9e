import { Text } from '@mantine/core';
import { itemAt } from '@shared/collections';
import type { EntryRecord } from '@shared/records/entries';
import { describeRating } from '@shared/stats/ratings';
import { IconArrowDown, IconArrowUp, IconPlus, IconX } from '@tabler/icons-react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef } from 'react';
import { notableVersion } from '@renderer/parts/entries/VersionTag';
import { Competitor } from '@renderer/ui/Competitor';
import { IconButton } from '@renderer/ui/IconButton';
import classes from './Editor.module.css';
import type { Ratings } from './seeding';

const rowHeight = 40;

interface LineUpListProps {
  readonly lineUp: readonly EntryRecord[];
  /** Those who are not playing, listed after the rest. */
  readonly bench: readonly EntryRecord[];
  readonly ratings: Ratings;
  readonly onEnter: (entry: EntryRecord) => void;
  readonly onLeaveOut: (entry: EntryRecord) => void;
  readonly onReorder: (lineUp: readonly EntryRecord[]) => void;
}

export function LineUpList({ lineUp, bench, ratings, ...on }: LineUpListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const entries = [...lineUp, ...bench];
  // oxlint-disable-next-line react/incompatible-library -- only React Compiler minds, and it is off
  const virtualizer = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 2,
  });
  // Moving past either end wraps round, so that no button is ever dead.
  const move = (from: number, step: number) => {
    const to = (from + step + lineUp.length) % lineUp.length;
    on.onReorder(lineUp.toSpliced(from, 1).toSpliced(to, 0, itemAt(lineUp, from)));
    virtualizer.scrollToIndex(to);
  };

  return (
    <div ref={scroller} className={classes.lineUp}>
      <ol style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const entry = itemAt(entries, index);
          const { id, name } = entry;
          const isPlaying = index < lineUp.length;
          const rating = ratings.get(id);
          const detail = [
            isPlaying ? rating && describeRating(rating) : 'Not playing',
            notableVersion(entry),
          ]
            .filter(Boolean)
            .join(' · ');
          return (
            <li key={id} style={{ top: start, height: rowHeight }}>
              <span className={classes.seed}>{isPlaying && index + 1}</span>
              <Competitor
                entry={entry}
                size={26}
                detail={
                  detail && (
                    <Text inherit truncate title={detail}>
                      {detail}
                    </Text>
                  )
                }
              />
              {isPlaying ? (
                <>
                  <IconButton
                    icon={IconArrowUp}
                    label={`Move ${name} up`}
                    onClick={() => move(index, -1)}
                  />
                  <IconButton
                    icon={IconArrowDown}
                    label={`Move ${name} down`}
                    onClick={() => move(index, 1)}
                  />
                  <IconButton
                    icon={IconX}
                    label={`Leave out ${name}`}
                    onClick={() => on.onLeaveOut(entry)}
                  />
                </>
              ) : (
                <IconButton
                  icon={IconPlus}
                  label={`Enter ${name}`}
                  onClick={() => on.onEnter(entry)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
