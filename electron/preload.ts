import { contextBridge, ipcRenderer } from 'electron';
import { LINK_CHANNEL, LINK_GLOBAL, type Link } from '@shared/show/link';

const link: Link = {
  send: (message) => ipcRenderer.invoke(LINK_CHANNEL, message),
  listen: (listener) => void ipcRenderer.on(LINK_CHANNEL, (_event, message) => listener(message)),
};

contextBridge.exposeInMainWorld(LINK_GLOBAL, link);
