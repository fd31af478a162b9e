import { useInterval } from '@mantine/hooks';
import { useState } from 'react';

/** The time, fresh enough that a countdown never skips a second. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 250, { autoInvoke: true });
  return now;
}
