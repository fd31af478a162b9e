export type Reach = 'this-computer' | 'one-network' | 'every-network';

/** Who can come to a room that listens on this address. */
export function reachOf(host: string): Reach {
  if (/^(127\.|::1$|localhost$)/.test(host)) return 'this-computer';
  return host === '0.0.0.0' || host === '::' ? 'every-network' : 'one-network';
}

/** The port spells RING on a phone's keys. */
export const usualAddress = { host: '127.0.0.1', port: 7464 } as const;
