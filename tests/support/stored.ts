import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './files';
import { folderWith } from './playthrough';

/** Returns a temporary copy of a data folder that an earlier release wrote. */
export function oldFolder(name: string) {
  const data = folderWith();
  cpSync(path.join(ROOT, 'tests/fixtures', name), data, { recursive: true });
  return data;
}

/** Reads a JSON fixture that holds an earlier release's data. */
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

/** Reopens a show, and undoes it to its start. Returns each action's label, with `note` of each seat before the undo. */
export function undoAll(app, name: string, note) {
  app.run('show.reopen', { name });
  const { show } = app.tonight;
  const steps = [];
  for (; show.undoLabel; show.undo()) steps.push([show.undoLabel, ...show.seats.map(note)]);
  return steps;
}
