import { Button } from '@mantine/core';
import { useInViewport } from '@mantine/hooks';
import { type ReactNode, useEffect, useState } from 'react';

interface InBatchesProps<Item> {
  readonly items: readonly Item[];
  readonly size: number;
  readonly children: (shown: readonly Item[]) => ReactNode;
}

/** Draws more of a list as it is scrolled, so that a thousand items open as quickly as a few. */
export function InBatches<Item>({ items, size, children }: InBatchesProps<Item>) {
  const [count, setCount] = useState(size);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && <More key={count} onWanted={() => setCount(count + size)} />}
    </>
  );
}

function More({ onWanted }: { readonly onWanted: () => void }) {
  const { ref, inViewport } = useInViewport<HTMLButtonElement>();
  useEffect(() => {
    if (inViewport) onWanted();
  }, [inViewport, onWanted]);
  return (
    <Button ref={ref} variant="subtle" flex="none" onClick={onWanted}>
      Show more
    </Button>
  );
}
