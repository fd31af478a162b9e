import { Button, Center, Loader } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { EmptyState } from './EmptyState';

interface LoadedProps<Data> {
  readonly query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  readonly children: (data: Data) => ReactNode;
}

/** Shows a query's data once it is here, and why not if it fails. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  if (data !== undefined) return children(data);
  if (error) return <Failure message={error.message} onRetry={refetch} />;
  return <Loading />;
}

export function Loading() {
  return (
    <Center h="100%" p="xl">
      <Loader component="output" aria-label="Loading" />
    </Center>
  );
}

interface FailureProps {
  readonly message: string;
  readonly onRetry: () => void;
}

export function Failure({ message, onRetry }: FailureProps) {
  return (
    <EmptyState
      icon={IconAlertTriangle}
      title="Could not load this part of the screen"
      text={message}
    >
      <Button onClick={() => onRetry()}>Try again</Button>
    </EmptyState>
  );
}
