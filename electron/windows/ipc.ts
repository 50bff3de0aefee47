import { ipcMain, type IpcMainEvent, type WebContents } from 'electron';
import { ANSWER_CHANNEL, LINK_CHANNEL } from '@shared/protocol/link';
import { fromScreenSchema } from '@shared/protocol/messages';
import { screenOf } from '@shared/protocol/outputs';
import { roleWithPage } from '@shared/protocol/roles';
import { attempt, describeIssues, DONE, invalid, type Outcome } from '@shared/refusal';
import type { Viewer } from '../evening/broadcast';
import type { ShowLoop } from '../evening/show-loop';
import { isOurPage } from './security';
import type { WindowSet } from './window-set';

function sendTo(contents: WebContents, channel: string, ...args: unknown[]): void {
  if (!contents.isDestroyed() && !contents.isCrashed()) contents.send(channel, ...args);
}

/** The only way in from a window. Checks who is asking, and then what is asked. */
export function openGateway(loop: ShowLoop, windows: WindowSet, onDrop: (file: string) => void): void {
  const viewers = new WeakMap<WebContents, Viewer>();

  const viewerOf = (contents: WebContents, role: Viewer['role']): Viewer => {
    const known = viewers.get(contents);
    if (known) return known;
    const viewer: Viewer = { role, send: (message) => sendTo(contents, LINK_CHANNEL, message) };
    viewers.set(contents, viewer);
    contents.once('destroyed', () => loop.broadcast.leave(viewer));
    return viewer;
  };

  const answer = ({ sender, senderFrame }: IpcMainEvent, payload: unknown): Outcome | Promise<Outcome> => {
    const screen = windows.screenOf(sender);
    if (!screen || senderFrame !== sender.mainFrame || !isOurPage(senderFrame.url))
      return invalid('Unknown sender.');
    const { data: message, error } = fromScreenSchema.safeParse(payload);
    if (error) return invalid(describeIssues(error));

    if (message.type === 'hello') {
      loop.broadcast.join(
        viewerOf(sender, screen === 'console' ? 'host' : (roleWithPage(screenOf(screen)) ?? 'audience')),
      );
      return DONE;
    }

    if (screen !== 'console') {
      if (message.type !== 'key') return invalid('An audience window can send only keys.');
      const outcome = loop.handle(message);
      // What is typed next is meant for the open page, and here it would play the game.
      if (loop.dispatcher.panel !== null) windows.focusConsole();
      return outcome;
    }
    if (message.type !== 'drop') return loop.answer(message);
    return loop.act((dispatcher) => dispatcher.report(attempt(() => onDrop(message.path))));
  };

  ipcMain.on(LINK_CHANNEL, (event, id: unknown, payload: unknown) => {
    void Promise.resolve(answer(event, payload)).then((outcome) =>
      sendTo(event.sender, ANSWER_CHANNEL, id, outcome),
    );
  });
}
