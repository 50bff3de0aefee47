// Runs inside the app's main process, and kills it in the middle of a chosen write. A kill from outside would seldom land there.
const fs = require('node:fs');

/**
 * @typedef {object} Aim
 * @property {string} file A pattern for the path.
 * @property {string} text A pattern for what is written.
 * @property {number} skip How many such writes go through first.
 * @property {'before' | 'during' | 'after'} moment
 * @property {string} note A file in which to say what was hit.
 */

/** @param {Aim} aim */
function arm({ file, text, skip, moment, note }) {
  const { openSync, writeSync, writeFileSync, renameSync } = fs;
  const [filePattern, textPattern] = [new RegExp(file), new RegExp(text)];
  const opened = new Map();
  let isInside = false;

  /**
   * @param {unknown} target
   * @param {unknown} content Undefined for a rename, which can't be cut in half.
   * @param {() => unknown} whole
   * @param {(half: Buffer) => unknown} [part]
   */
  function watch(target, content, whole, part) {
    if (isInside) return whole();
    const path = String(opened.get(target) ?? target);
    const bytes = Buffer.from(/** @type {string} */ (content ?? ''));
    isInside = true;
    try {
      if (!filePattern.test(path) || !textPattern.test(bytes.toString()) || skip-- > 0) return whole();
      // A journal's note of its length is a few bytes, which the system writes whole or not at all.
      const isTorn = moment === 'during' && part !== undefined && !path.endsWith('.length');
      if (isTorn) part(bytes.subarray(0, bytes.length / 2));
      if (moment === 'after') whole();
      // Write the note under another name and then rename it, since the drill is watching for it.
      writeFileSync(`${note}.part`, JSON.stringify({ path, isTorn }));
      renameSync(`${note}.part`, note);
      return process.kill(process.pid, 'SIGKILL');
    } finally {
      isInside = false;
    }
  }

  /** @type {Record<string, (...args: any[]) => unknown>} */
  const watched = {
    openSync(path, flags, mode) {
      const handle = openSync(path, flags, mode);
      opened.set(handle, path);
      return handle;
    },
    writeSync: (handle, content, ...rest) =>
      watch(
        handle,
        content,
        () => writeSync(handle, content, ...rest),
        (half) => writeSync(handle, half),
      ),
    // Appending comes through here too.
    writeFileSync: (path, content, options) =>
      watch(
        path,
        content,
        () => writeFileSync(path, content, options),
        (half) => writeFileSync(path, half, options),
      ),
    renameSync: (from, to) => watch(`${from} to ${to}`, undefined, () => renameSync(from, to)),
  };
  Object.assign(fs, watched);
}

// The upgrade finishes before the drill could call `arm`, so it is aimed through the environment.
if (process.env.BIG_BOARD_AIM) arm(JSON.parse(process.env.BIG_BOARD_AIM));

module.exports = { arm };
