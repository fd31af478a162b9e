import type { ManualPlace } from '@shared/ipc/manual';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import classes from './Manual.module.css';
import { markWords } from './mark-words';

interface ReaderProps extends ManualPlace {
  readonly visit: string;
  readonly children: ReactNode;
}

/** How far down each visit was read, for Back and Forward. */
const positions = new Map<string, number>();

/** The part that scrolls. It opens where the reader left it, or else at what was asked for. */
export function Reader({ visit, page, heading, search = '', children }: ReaderProps) {
  const reader = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const pane = reader.current;
    if (!pane) return undefined;
    const marks = markWords(pane, search);
    const position = positions.get(visit);
    const target = heading ? document.getElementById(heading) : null;
    if (page) pane.focus();

    let isCurrent = true;
    const place = () => {
      if (!isCurrent) return;
      if (position === undefined && target) reveal(pane, target, marks);
      else pane.scrollTop = position ?? 0;
    };
    place();
    // Pictures and fonts push the text down as they arrive.
    const loading = [...pane.querySelectorAll('img')].map((picture) => picture.decode());
    if (position || target) void Promise.allSettled([...loading, document.fonts.ready]).then(place);

    // Not on scrolling, whose event comes a frame late and can miss a quick click.
    const remember = () => positions.set(visit, pane.scrollTop);
    navigation.addEventListener('navigate', remember);
    return () => {
      isCurrent = false;
      navigation.removeEventListener('navigate', remember);
    };
  }, [visit, page, heading, search]);

  return (
    <main
      ref={reader}
      className={classes.reader}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard scrolls it
      tabIndex={0}
    >
      {children}
    </main>
  );
}

/** Goes to a heading, or further if the first marked word after it would be out of sight. */
function reveal(pane: Element, heading: Element, marks: readonly Range[]): void {
  heading.scrollIntoView();
  const { top, bottom, height } = pane.getBoundingClientRect();
  const first = marks.map((mark) => mark.getBoundingClientRect()).find((box) => box.top >= top);
  if (first && first.bottom > bottom) pane.scrollBy(0, first.top - top - height / 2);
}
