import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, channels } from '@shared/ipc/bridge';
import type { Announcement } from '@shared/ipc/announcements';

const bridge: Bridge<File> = {
  call: (name, input) => ipcRenderer.invoke(channels.call, name, input),
  subscribe(listener) {
    // The event is withheld: it would hand the page ipcRenderer itself.
    const forward = (_event: unknown, announcement: Announcement) => listener(announcement);
    ipcRenderer.on(channels.announce, forward);
    return () => void ipcRenderer.off(channels.announce, forward);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('ringside', bridge);
