import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { appOn } from '../support/app';
import { ROOT } from '../support/files';
import { orderOn } from '../support/order';
import { heldBy, oldFolder } from '../support/stored';

const SAMPLES = path.join(ROOT, 'tests/fixtures/version-1');
/** What version 1 itself showed: on opening each show, after each redo, and then after each undo. */
const SHOWN = Object.entries(JSON.parse(readFileSync(path.join(SAMPLES, 'evening-states.json'), 'utf8')));

test.each(SHOWN)(
  '%s opens as version 1 showed it, with all its undo and redo',
  (name, { opened, redone, undone }) => {
    const data = oldFolder('version-1/evening');
    appOn(data).run('show.reopen', { name });
    // The second start reads what the first has migrated.
    const app = appOn(data);
    const board = app.screen('audience');
    const shown = () => ({ ...board.view.audience, msLeft: board.view.audience.clock?.msLeft ?? null });
    expect(app.screen('host').view.host).toMatchObject({ currentShow: name });
    expect(app.saver.damage).toEqual([]);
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

test('its samples of each other file open whole', () => {
  const {
    version: _version,
    title,
    holdingText,
    holding,
    currentShow,
    loadedAtStart: _loaded,
    ...ofComputer
  } = heldBy('version-1/settings.json');
  const app = orderOn(oldFolder('version-1'));
  expect(app.settings.value).toMatchObject(ofComputer);
  expect([app.planned(), app.onAir().kind === 'holding', app.host()]).toMatchObject([
    { title, holdingText },
    holding,
    { currentShow },
  ]);
  expect([app.standings(), app.saver.damage]).toEqual([['Red 3/1', 'Blue 0/0'], []]);
  expect(app.tonight.show.questions.unaskedIn({ id: 'sample', name: 'sample.csv', count: 2 })).toBe(1);
  expect(app.loop.broadcast.stageView.presentation.records).toEqual({
    best: [{ name: 'Red', text: '900', fresh: false }],
  });
});

test("the host's files can be removed from the evening afterwards", async () => {
  const app = appOn(oldFolder('version-1/evening'));
  const names = () =>
    app
      .planned()
      .files.map((file) => file.path)
      .join();
  expect(names()).toContain('boards/ONE.DAT');
  await app.ask('file.remove', { path: 'ONE.DAT' });
  expect(names()).not.toContain('ONE.DAT');
});
