import path from 'node:path';
import jsonPatch from 'fast-json-patch';
import { onTestFinished } from 'vitest';
import { parseKey } from '@shared/input/chords';
import { attempt } from '@shared/refusal';
import { createApp } from '../../electron/app';
import { parseFlags } from '../../electron/flags';
import { foldersOf } from '../../electron/storage/folders';
import { Saver } from '../../electron/storage/saver';
import { SettingsStore } from '../../electron/storage/settings-store';
import { ROOT } from './files';
import { folderWith } from './playthrough';

/** The whole main process but its windows and its listener, on a real folder. */
export function appOn(data = folderWith(), flags = {}) {
  const folders = foldersOf(ROOT, data);
  const platform = {
    outputs: { isOpen: () => false, view: { connected: [], outputs: {} }, warnings: [] },
    // Every dialog is answered with what it suggests.
    desktop: { canAsk: () => true, chooseToSave: async (suggested) => suggested },
  };
  const saver = new Saver(data);
  const settings = new SettingsStore(saver);
  const app = createApp({ ...parseFlags(['--seed', '1']), ...flags }, { folders, saver, settings }, platform);
  const { loop } = app;
  const accept = (outcome) => {
    if (!outcome.ok) throw new Error(outcome.error);
  };
  // Behind the holding screen no timer is left to outlive the test.
  onTestFinished(() => void loop.act(({ show }) => show.setHolding(true)));

  return {
    ...app,
    data,
    saver,
    settings,
    run: (id: string, args?) => accept(loop.handle({ type: 'command', id, args })),
    keys(keys: string) {
      for (const key of keys.split(' ')) accept(loop.handle({ type: 'key', ...parseKey(key)! }));
    },
    /** Loads a file as one that was dropped on the console. */
    drop(file: string) {
      accept(loop.act(() => attempt(() => app.files.previewPicked(path.resolve(file)))));
      this.run('preview.end', { load: true });
    },
    /** A screen that keeps all that it is sent, and its own copy of the view. */
    screen(role: 'audience' | 'host') {
      const viewer = {
        role,
        received: [],
        view: undefined,
        send(sent) {
          const message = JSON.parse(JSON.stringify(sent));
          viewer.received.push(structuredClone(message));
          if (message.type === 'snapshot') viewer.view = message.view;
          else jsonPatch.applyPatch(viewer.view, message.changes);
        },
      };
      loop.broadcast.join(viewer);
      return viewer;
    },
  };
}
