import { app, type BrowserWindow, dialog, session } from 'electron';
import { pageRoot } from './page';

const localPrefixes = [pageRoot, 'data:', 'blob:', 'devtools:'];
const grantedPermissions = ['clipboard-sanitized-write'];

/** Chromium's own requests pass no filter, and can start before Electron is ready. Call this first. */
export function keepChromiumOffline(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND');
  // A session fetches a dictionary as soon as it exists, whether or not a page checks spelling.
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false);
    created.setSpellCheckerLanguages([]);
  });
}

/** The window shows its own page and nothing else, and never touches the network. */
export function lockDownWebContents(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(grantedPermissions.includes(permission)),
  );
  defaultSession.setPermissionCheckHandler((_contents, permission) =>
    grantedPermissions.includes(permission),
  );
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !localPrefixes.some((prefix) => url.startsWith(prefix)) }),
  );

  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/** An AppImage's own launcher turns Chromium's sandbox off where it cannot start, and says nothing. */
export function warnOfMissingSandbox(window: BrowserWindow): void {
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox')) return;
  void dialog.showMessageBox(window, {
    type: 'warning',
    message: 'This window is running without Chromium’s sandbox.',
    detail:
      'An AppImage cannot start it on some systems, such as Ubuntu 24.04. To have it, install Ringside from the deb. Bots have a sandbox of their own: see Settings.',
    buttons: ['OK'],
  });
}
