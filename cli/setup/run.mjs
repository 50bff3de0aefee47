// Set-up runs before any dependency is installed, so it is plain JavaScript on Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message already tells the user what to do. */
export class SetupError extends Error {}

/**
 * Progress goes to stderr, because `check --json` owns stdout.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`big-board: ${message}\n`);
}

/**
 * Runs a program quietly and shows its output only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} What it printed.
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: 2 ** 26, ...options, encoding: 'utf8' });
  if (result.status === 0) return result.stdout;
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`.trim();
  throw new SetupError(`"${[program, ...args].join(' ')}" failed:\n${output}`);
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => existsSync(file));
}

/**
 * The script of a dependency's command, to be run with this Node on any system.
 * @param {string} script Relative to node_modules.
 */
export function tool(script) {
  return path.join(root, 'node_modules', script);
}

/**
 * Runs a script's body, turning a SetupError into a plain message and an exit code.
 * @param {() => number | Promise<number>} body
 */
export async function runScript(body) {
  try {
    process.exitCode = await body();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
