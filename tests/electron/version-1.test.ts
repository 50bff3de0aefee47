import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { appOn } from '../support/app';
import { ROOT } from '../support/files';
import { folderWith } from '../support/playthrough';

const SAMPLES = path.join(ROOT, 'tests/fixtures/version-1');
/** What version 1 itself showed: on opening each show, after each redo, and then after each undo. */
const SHOWN = Object.entries(JSON.parse(readFileSync(path.join(SAMPLES, 'evening-states.json'), 'utf8')));

function oldFolder() {
  const data = folderWith();
  cpSync(path.join(SAMPLES, 'evening'), data, { recursive: true });
  return data;
}

test.each(SHOWN)(
  '%s opens as version 1 showed it, with all its undo and redo',
  (name, { opened, redone, undone }) => {
    const data = oldFolder();
    appOn(data).run('show.reopen', { name });
    // The second start reads what the first has migrated.
    const app = appOn(data);
    const board = app.screen('audience');
    const shown = () => ({ ...board.view.audience, msLeft: board.view.audience.clock?.msLeft ?? null });
    expect(app.screen('host').view.host).toMatchObject({ currentShow: name, warnings: [] });
    expect(shown()).toMatchObject(opened);

    for (const [id, steps] of [
      ['redo', redone],
      ['undo', undone],
    ]) {
      for (const { label, state } of steps) {
        expect(app.loop.dispatcher.view()[`${id}Label`]).toBe(label);
        app.run(id);
        expect(shown()).toMatchObject(state);
      }
      expect(app.loop.dispatcher.view()[`${id}Label`]).toBeNull();
    }
  },
);

test("a migrated show's old file is kept, byte for byte, and no other show is touched", () => {
  const data = oldFolder();
  const { currentShow } = appOn(data).screen('host').view.host;
  const read = (folder, name) => readFileSync(path.join(folder, 'shows', name), 'utf8');
  const copies = readdirSync(path.join(data, 'shows')).filter((name) => name.includes('version-1'));
  expect(copies.map((name) => read(data, name))).toEqual([read(path.join(SAMPLES, 'evening'), currentShow)]);
  expect(
    SHOWN.filter(([name]) => read(data, name) !== read(path.join(SAMPLES, 'evening'), name)).map(
      ([name]) => name,
    ),
  ).toEqual([currentShow]);
  expect(read(data, currentShow)).toContain('"version":2');
});
