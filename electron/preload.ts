import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { ANSWER_CHANNEL, LINK_CHANNEL, LINK_GLOBAL, type Link } from '@shared/protocol/link';
import type { Outcome } from '@shared/refusal';

const waiting = new Map<string, (outcome: Outcome) => void>();

ipcRenderer.on(ANSWER_CHANNEL, (_event, id: string, outcome: Outcome) => {
  waiting.get(id)?.(outcome);
  waiting.delete(id);
});

const link: Link = {
  // Not `invoke`: its answers can overtake the updates that were sent before them.
  send: (message) =>
    new Promise((resolve) => {
      const id = crypto.randomUUID();
      waiting.set(id, resolve);
      ipcRenderer.send(LINK_CHANNEL, id, message);
    }),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  listen: (listener) => void ipcRenderer.on(LINK_CHANNEL, (_event, message) => listener(message)),
};

contextBridge.exposeInMainWorld(LINK_GLOBAL, link);
