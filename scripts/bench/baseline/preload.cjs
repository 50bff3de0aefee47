const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('bigBoardLink', {
  send: () => ipcRenderer.invoke('key'),
  /** @param {(message: unknown) => void} listener */
  listen: (listener) => void ipcRenderer.on('update', (_event, message) => listener(message)),
});
