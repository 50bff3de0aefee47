import { parseKey } from '@shared/input/chords';
import jsonPatch from 'fast-json-patch';
import path from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { createApp } from '../../electron/app';
import { Room } from '../../electron/crowd/room';
import { doJob } from '../../electron/library/jobs';
import { parseFlags } from '../../electron/flags';
import { forecastFor } from '../../electron/evening/forecast-job';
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

    // Cloned, as if it had crossed to a worker.
    perform: async (order) => structuredClone(await doJob(structuredClone(order))),
    forecast: async (job) => forecastFor(job),
    startCrowd() {
      const { port1, port2 } = new MessageChannel();
      Room.serve(port2);
      onTestFinished(() => port1.close());
      return port1;
    },
    // With no window to ask in, files are saved where a dialog would suggest.
    desktop: { canAsk: () => false },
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
    async drop(file: string) {
      await this.preview(file);
      await this.ask('preview.end', { load: true });
    },
    preview: async (file: string) =>
      accept(
        await app.tasks.outcomeOf(() => loop.act(() => app.files.previewPicked(path.resolve(file))), false),
      ),
    /** Calls a route for whole files, as the console does. */
    async transfer(route: string, body?) {
      const headers = { Authorization: `Bearer ${app.server.token}` };
      const response = await app.answer(
        new Request(`http://localhost/files/${route}`, { headers, body, method: body ? 'POST' : 'GET' }),
      );
      return response.json();
    },
    fetch: (url: string, headers = {}) => app.answer(new Request(`http://localhost${url}`, { headers })),
    /** Runs a command, and waits for its work with files. */
    ask: async (id: string, args?) => accept(await loop.answer({ type: 'command', id, args })),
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
