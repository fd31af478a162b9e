import { Anchor, Table } from '@mantine/core';
import { useEffect, useRef, useSyncExternalStore } from 'react';
import type { Chapter } from '../boards/board';
import classes from './Lists.module.css';
import type { PlaybackClock } from './playback-clock';
import { latestAt } from './timeline';

interface ChapterListProps {
  readonly clock: PlaybackClock;
  readonly chapters: readonly Chapter[];
}

export function ChapterList({ clock, chapters }: ChapterListProps) {
  const current = useSyncExternalStore(clock.subscribe, () =>
    latestAt(chapters, clock.cursor.frame),
  );
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    body.current?.rows[current]?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  return (
    <Table fz="sm" stickyHeader>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Chapter</Table.Th>
          {chapters[0]?.figures.map(({ label }) => (
            <Table.Th key={label} className={classes.figure}>
              {label}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody ref={body}>
        {chapters.map(({ title, frame, figures }, index) => (
          <Table.Tr key={index} className={classes.chapter} aria-current={index === current}>
            <Table.Td>
              <Anchor component="button" size="sm" onClick={() => clock.seek(frame)}>
                {title}
              </Anchor>
            </Table.Td>
            {figures.map(({ label, value }) => (
              <Table.Td key={label} className={classes.figure}>
                {value}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
