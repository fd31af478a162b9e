// Loaded before the app, to stand in for a desktop that never paints a hidden window.
const { app } = require('electron');

app.on('browser-window-created', (_event, window) => {
  const emit = window.emit.bind(window);
  window.emit = (name, ...details) => name !== 'ready-to-show' && emit(name, ...details);
});
