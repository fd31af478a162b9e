import type { ShowCommand, ShowView } from '@shared/ipc/show';
import { useEffect, useState } from 'react';
import { call } from '@renderer/api/bridge';

/** What is on the projector: null when no show is open, and undefined until that is known. */
export function useShow(): ShowView | null | undefined {
  const [view, setView] = useState<ShowView | null>();
  useEffect(() => {
    // An announcement that overtakes the answer is the newer of the two.
    void call('getShow').then((first) => setView((known) => (known === undefined ? first : known)));
    return window.ringside.subscribe((announcement) => {
      if (announcement.type === 'show') setView(announcement.view);
    });
  }, []);
  return view;
}

export function direct(command: ShowCommand): void {
  void call('directShow', { command });
}
