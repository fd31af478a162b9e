import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';

interface CardGridProps {
  readonly minCardWidth: string;
  readonly children: ReactNode;
}

/** As many columns as fit. */
export function CardGrid({ minCardWidth, children }: CardGridProps) {
  return (
    <SimpleGrid minColWidth={minCardWidth} autoFlow="auto-fill" spacing="sm">
      {children}
    </SimpleGrid>
  );
}
