// A web browser and no more: one window, with none of Ringside's own scripts or defences.
const path = require('node:path');
const { app, BrowserWindow, session } = require('electron');

const folder = process.env.BROWSER_FOLDER;
app.setPath('userData', path.join(folder, 'browser'));
void app.whenReady().then(() => {
  session.defaultSession.on('will-download', (_event, item) =>
    item.setSavePath(path.join(folder, item.getFilename())),
  );
  return new BrowserWindow({ width: 1280, height: 720 }).loadURL('about:blank');
});
