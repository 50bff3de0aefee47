import { app, BrowserWindow, globalShortcut } from 'electron';
import type { Computer } from '@shared/desk/settings';
import type { ShowLoop } from '../evening/show-loop';

const KEYS = ['PageDown', 'PageUp'];

/** If the host has asked for it, takes a clicker's keys from whichever other program has the keyboard. */
export function watchClicker(loop: ShowLoop, settings: Computer): void {
  let isListening = false;

  const update = (): void => {
    // Our own windows get these keys anyway, and their pages scroll by them.
    const isWanted = settings.value.globalClicker && BrowserWindow.getFocusedWindow() === null;
    if (isWanted === isListening) return;
    isListening = isWanted;
    globalShortcut.unregisterAll();
    if (!isWanted) return;

    const taken = KEYS.filter(
      (chord) =>
        !globalShortcut.register(chord, () => void loop.handle({ type: 'key', chord, byHand: true })),
    );
    if (taken.length > 0)
      loop.act((dispatcher) =>
        dispatcher.tell(
          'refusal',
          "The system won't pass on the clicker's keys, so it works only while Big Board has the keyboard.",
        ),
      );
  };

  app.on('browser-window-focus', update).on('browser-window-blur', () => setImmediate(update));
  loop.follow('The clicker', update);
}
