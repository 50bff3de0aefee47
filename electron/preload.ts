import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { LINK_CHANNEL, LINK_GLOBAL, type Link } from '@shared/protocol/link';

const link: Link = {
  send: (message) => ipcRenderer.invoke(LINK_CHANNEL, message),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  listen: (listener) => void ipcRenderer.on(LINK_CHANNEL, (_event, message) => listener(message)),
};

contextBridge.exposeInMainWorld(LINK_GLOBAL, link);
