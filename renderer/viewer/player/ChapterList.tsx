import { Table, UnstyledButton } from '@mantine/core';
import { capitalised } from '@shared/words';
import {
  type KeyboardEvent,
  memo,
  useDeferredValue,
  useEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { Chapter } from '../boards/board';
import type { Chapters } from './chapters';
import classes from './Lists.module.css';
import type { PlaybackClock } from './playback-clock';
import { latestAt } from './timeline';

const screenful = 25;

interface ChapterListProps {
  readonly clock: PlaybackClock;
  readonly chapters: Chapters;
}

export function ChapterList({ clock, chapters }: ChapterListProps) {
  // A chapter is current once the step into it has been fully shown.
  const current = useSyncExternalStore(clock.subscribe, () =>
    latestAt(chapters.list, clock.cursor.frame - (clock.moment.progress < 1 ? 1 : 0)),
  );
  // A screenful comes first, so that a long list does not hold up the board.
  const listed = useDeferredValue(chapters.list, chapters.list.slice(0, screenful));
  const body = useRef<HTMLTableSectionElement>(null);
  useEffect(() => {
    const row = body.current?.rows[current];
    row?.scrollIntoView({ block: 'nearest' });
    // The list is one stop for Tab, and the focus follows the current row.
    if (body.current?.contains(document.activeElement)) row?.querySelector('button')?.focus();
  }, [current, listed]);

  const stepThrough = (press: KeyboardEvent) => {
    if (press.key !== 'ArrowUp' && press.key !== 'ArrowDown') return;
    press.preventDefault();
    const chapter = chapters.list[current + (press.key === 'ArrowUp' ? -1 : 1)];
    if (chapter) clock.seek(chapter.frame);
  };

  return (
    <Table fz="sm" verticalSpacing={5} stickyHeader highlightOnHover>
      <Table.Thead className={classes.chapterHeadings}>
        <Table.Tr>
          <Table.Th>{capitalised(chapters.word)}</Table.Th>
          {chapters.list[0]?.figures.map(({ label }) => (
            <Table.Th key={label} className={classes.figure}>
              {label}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody ref={body} onKeyDown={stepThrough}>
        {listed.map((chapter, index) => (
          <ChapterRow key={index} clock={clock} chapter={chapter} isCurrent={index === current} />
        ))}
      </Table.Tbody>
    </Table>
  );
}

interface ChapterRowProps {
  readonly clock: PlaybackClock;
  readonly chapter: Chapter;
  readonly isCurrent: boolean;
}

const ChapterRow = memo(function ChapterRow({ clock, chapter, isCurrent }: ChapterRowProps) {
  return (
    <Table.Tr className={classes.chapter} aria-current={isCurrent}>
      <Table.Td>
        <UnstyledButton
          fz="sm"
          fw={600}
          tabIndex={isCurrent ? 0 : -1}
          // A click leaves the focus where it was, so that Space still plays and pauses.
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => clock.seek(chapter.frame)}
        >
          {chapter.title}
        </UnstyledButton>
      </Table.Td>
      {chapter.figures.map(({ label, value }) => (
        <Table.Td key={label} className={classes.figure}>
          {value}
        </Table.Td>
      ))}
    </Table.Tr>
  );
});
