/** The folders of shared/, lowest first. Each imports only those before it, and the files at the top of shared/. */
const LAYERS = ['kit', 'formats', 'engine', 'input', 'protocol', 'evening', 'production', 'desk'];

/** @type {Record<string, string[] | undefined>} */
const MAY_IMPORT = {
  shared: ['shared'],
  electron: ['electron', 'shared', 'package.json'],
  renderer: ['renderer', 'shared'],
  cli: ['cli', 'electron', 'shared', 'package.json'],
};

/** @param {string} file */
const gameOf = (file) => /^(?:shared|renderer)\/games\/([^/]+)\//.exec(file)?.[1];

/**
 * A game's rules stand on the engine and its keys. The list of games stands on them, and the rest of the shell on it.
 * @param {string} file
 */
function layerOf(file) {
  const [, folder = ''] = file.split('/');
  if (folder === 'games')
    return gameOf(file) ? LAYERS.indexOf('input') + 0.5 : LAYERS.indexOf('input') + 0.75;
  return LAYERS.indexOf(folder);
}

/**
 * Why one file may not import another, if it may not. Both are paths from the project's top.
 * @param {string} from
 * @param {string} to
 * @returns {string | undefined}
 */
export function crossing(from, to) {
  const [[top = ''], [toTop = '']] = [from.split('/'), to.split('/')];
  const allowed = MAY_IMPORT[top];
  if (!allowed) return undefined;
  if (!allowed.includes(toTop)) return `${top}/ imports only from ${allowed.join(', ')}.`;

  const [own, other] = [gameOf(from), gameOf(to)];
  if (other && other !== own && from !== 'shared/games/index.ts')
    return own
      ? `${own} may not import ${other}.`
      : `The shell names no game, and so may not import ${other}.`;
  if (top === 'shared' && layerOf(to) > layerOf(from))
    return `Imports in shared/ run one way: ${LAYERS.toReversed().join(' → ')}. A game stands on input.`;
  return undefined;
}
