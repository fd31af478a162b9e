// Loaded before the app, which may ask its question before Playwright can reach it.
const { dialog } = require('electron');

dialog.showMessageBox = async ({ buttons }) => ({
  response: buttons.indexOf(process.env.PRESS_IN_MESSAGE_BOX),
});
