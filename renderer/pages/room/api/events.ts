import type { PageEvent } from '@shared/room/api';
import { createParser } from 'eventsource-parser';
import { useEffect, useState } from 'react';
import { queryClient, refresh } from '@renderer/ui/query-client';
import { request } from './request';

/** The room sends something every 15 seconds. A lost network gives no other sign. */
const longestSilenceMs = 20_000;
const retryMs = 1000;

/** Keeps every answer fresh for as long as it is mounted. False while the room is out of reach. */
export function useConnection(): boolean {
  const [isOnline, setIsOnline] = useState(true);
  useEffect(() => {
    // A browser opens only six connections to a host, so a hidden tab gives way to a newer one.
    const tabs = new BroadcastChannel('ringside-events');
    let listening = new AbortController();
    const start = () => {
      listening.abort();
      listening = new AbortController();
      tabs.postMessage('listening');
      void keepListening(listening.signal, setIsOnline);
    };
    // A phone that slept has lost its stream.
    const wake = () => document.hidden || start();
    tabs.addEventListener('message', () => document.hidden && listening.abort());
    document.addEventListener('visibilitychange', wake);
    start();
    return () => {
      document.removeEventListener('visibilitychange', wake);
      tabs.close();
      listening.abort();
    };
  }, []);
  return isOnline;
}

async function keepListening(stop: AbortSignal, report: (isOnline: boolean) => void) {
  while (!stop.aborted) {
    await listen(stop, () => report(true)).catch(() => stop.aborted || report(false));
    // At random, so that a whole room does not come back in the same moment.
    await new Promise((resolve) => setTimeout(resolve, retryMs * (1 + Math.random())));
  }
}

async function listen(stop: AbortSignal, onConnect: () => void): Promise<void> {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), longestSilenceMs);
  const parser = createParser({
    onEvent({ data }) {
      for (const topic of (JSON.parse(data) as PageEvent).topics) void refresh(topic);
    },
  });
  const write = (text: string) => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), longestSilenceMs);
    parser.feed(text);
  };

  const { body } = await request('events', { signal: AbortSignal.any([stop, silence.signal]) });
  onConnect();
  void queryClient.refetchQueries({ predicate: ({ state }) => state.status === 'error' });
  // Safari cannot loop over a stream with `for await`.
  await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
}
