const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('bigBoardLink', {
  /** @param {string} key */
  send: (key) => ipcRenderer.send('key', key),
  /** @param {(message: unknown) => void} listener */
  listen: (listener) => void ipcRenderer.on('update', (_event, message) => listener(message)),
});
