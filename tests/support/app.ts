import jsonPatch from 'fast-json-patch';
import path from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { parseKey } from '@shared/input/chords';
import { createApp } from '../../electron/app';
import { Hub } from '../../electron/crowd/hub';
import { forecastFor } from '../../electron/evening/forecast-job';
import { parseFlags } from '../../electron/flags';
import { doJob } from '../../electron/library/jobs';
import { createEveningRoutes } from '../../electron/server/evening-routes';
import { foldersOf } from '../../electron/storage/folders';
import { openStorage } from '../../electron/storage/open';
import { upgrade } from '../../electron/upgrade/upgrade';
import { ROOT } from './files';
import { folderWith } from './playthrough';

/** Makes the whole main process on a real folder, but opens no windows and doesn't listen for HTTP. */
export function appOn(data = folderWith(), flags = {}) {
  const folders = foldersOf(ROOT, data);
  const platform = {
    version: flags.release ?? '1.0.0',
    outputs: { isOpen: () => false, view: { connected: [], outputs: {} }, warnings: [] },

    // The job and its result are cloned, as they would be on their way to and from a worker.
    perform: async (order) => structuredClone(await doJob(structuredClone(order))),
    forecast: async (job) => forecastFor(job),
    startCrowd() {
      const { port1, port2 } = new MessageChannel();
      Hub.serve(port2);
      onTestFinished(() => port1.close());
      return port1;
    },
    // With no window to ask in, files are saved where a dialog would suggest.
    desktop: { canAsk: () => false },
  };
  upgrade(folders);
  const app = createApp({ ...parseFlags(['--seed', '1']), ...flags }, openStorage(folders), platform);
  const { loop } = app;
  const accept = (outcome) => {
    if (!outcome.ok) throw new Error(outcome.error);
  };
  onTestFinished(() => app.standby.stop());
  // Holding stops every timer, so that none outlives the test.
  onTestFinished(() => void loop.act(({ show }) => show.setHolding(true)));

  return {
    ...app,
    data,
    ...app.library,
    planned: () => app.tonight.evening.plan.value,
    run: (id: string, args?) => accept(loop.handle({ type: 'command', id, args })),
    keys(keys: string) {
      for (const key of keys.split(' ')) accept(loop.handle({ type: 'key', ...parseKey(key)! }));
    },
    /** Presses a key as the host would, so the guard against a doubled press applies to it. */
    press: (key: string) => accept(loop.handle({ type: 'key', ...parseKey(key)!, byHand: true })),
    /** Loads a file as if it had been dropped on the console. */
    async drop(file: string) {
      await this.preview(file);
      await this.ask('preview.end', { load: true });
    },
    preview: async (file: string) =>
      accept(
        await loop.tasks.outcomeOf(
          () => loop.act(() => app.library.files.previewPicked(path.resolve(file))),
          false,
        ),
      ),
    /** Calls a route for whole files, as the console does. */
    async transfer(route: string, body?) {
      const headers = { Authorization: `Bearer ${app.server.token}` };
      const response = await app.answer(
        new Request(`http://localhost/files/${route}`, { headers, body, method: body ? 'POST' : 'GET' }),
      );
      return response.json();
    },
    /** Reads one of the API's routes about the evening. */
    api: async (route: string) =>
      (await createEveningRoutes(app.tonight, (_context, next) => next()).request(`/${route}`)).json(),
    /** The journal of the evening that is open. */
    journal: () => path.join(data, 'evenings', app.tonight.realEvening.id, 'evening.jsonl'),
    fetch: (url: string, headers = {}) => app.answer(new Request(`http://localhost${url}`, { headers })),
    /** Runs a command, and waits until it has finished reading or writing files. */
    ask: async (id: string, args?) => accept(await loop.answer({ type: 'command', id, args })),
    /** Connects a fake screen, which records every message and keeps its own copy of the view. */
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
