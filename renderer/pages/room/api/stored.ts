import { notifications } from '@mantine/notifications';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** A browser may be set to keep nothing, or be full. The page then works on, from memory. */
const storage = {
  getItem: (name: string) => localStorage.getItem(name),
  removeItem: (name: string) => localStorage.removeItem(name),
  setItem(name: string, value: string) {
    try {
      localStorage.setItem(name, value);
    } catch {
      notifications.show({
        id: 'storage',
        color: 'red',
        title: 'This browser cannot save your work',
        message: 'Keep this page open, and hand in often. The room keeps every version.',
        autoClose: false,
      });
    }
  },
};

/** A store that outlives a reload. Every tab follows it, so that none saves over another's work. */
export function createStored<State>(name: string, initial: State) {
  const store = create(persist(() => initial, { name, storage: createJSONStorage(() => storage) }));
  addEventListener('storage', ({ key }) => key === name && void store.persist.rehydrate());
  return store;
}
