import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './files';
import { folderWith } from './playthrough';

/** A copy of one of the folders that a release wrote. */
export function oldFolder(name: string) {
  const data = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures', name), data, { recursive: true });
  return data;
}

/** What that release itself found in it. */
export function heldBy(name: string) {
  return JSON.parse(readFileSync(path.join(ROOT, 'tests/fixtures', name), 'utf8'));
}

/** Every file's text, by its path in the folder. */
export function filesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [path.relative(folder, file), readFileSync(file, 'latin1')]));
}

/** Reopens a show, and undoes it to its start. `note` is given each action's name and the seats before it is undone. */
export function undoAll(app, name: string, note) {
  app.run('show.reopen', { name });
  const { show } = app.tonight;
  const steps = [];
  for (; show.undoLabel; show.undo()) steps.push([show.undoLabel, ...show.seats.map(note)]);
  return steps;
}
