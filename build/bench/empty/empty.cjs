/** The yardstick: an Electron window of Letrap's size with nothing in it. */
const electron = require('electron');

void electron.app
  .whenReady()
  .then(() => new electron.BrowserWindow({ width: 960, height: 720 }).loadFile('empty.html'));
