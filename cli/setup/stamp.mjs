import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './run.mjs';

/** @param {string[]} inputs Files and folders, relative to the project. */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  /** @param {string} entry */
  const visit = (entry) => {
    const file = path.join(root, entry);
    if (statSync(file).isFile()) hash.update(entry).update(readFileSync(file));
    else for (const name of readdirSync(file).toSorted()) visit(path.join(entry, name));
  };
  inputs.forEach(visit);
  return hash.digest('hex');
}

/**
 * Does a slow step only when its inputs differ from the last time that it succeeded.
 * @param {string} stamp A file inside the step's output, so that deleting the output repeats the step.
 * @param {string[]} inputs
 * @param {() => void} step
 */
export function whenChanged(stamp, inputs, step) {
  const file = path.join(root, stamp);
  const current = fingerprint(inputs);
  if (existsSync(file) && readFileSync(file, 'utf8') === current) return;
  step();
  writeFileSync(file, current);
}
