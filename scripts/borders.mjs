/**
 * The folders of shared/ and of electron/, lowest first. Each imports only those before it, and the files at the top.
 * @type {Record<string, string[] | undefined>}
 */
const LAYERS = {
  shared: ['kit', 'formats', 'engine', 'input', 'protocol', 'evening', 'production', 'desk'],
  electron: [
    'network',
    'storage',
    'upgrade',
    'evening',
    'library',
    'crowd',
    'server',
    'standby',
    'production',
    'views',
    'windows',
  ],
};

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
 * A file's layer. Games rank just above `input`, the list of games above them, and the rest of the shell above that.
 * @param {string} file
 */
function layerOf(file) {
  const [top = '', folder = ''] = file.split('/');
  const layers = LAYERS[top] ?? [];
  if (folder === 'games') return layers.indexOf('input') + (gameOf(file) ? 0.5 : 0.75);
  return layers.indexOf(folder);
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
  // The files at the top of electron/ are the wiring.
  const isWiring = top === 'electron' && layerOf(from) < 0;
  if (top === toTop && top in LAYERS && !isWiring && layerOf(to) > layerOf(from))
    return `Imports in ${top}/ run one way: ${LAYERS[top]?.toReversed().join(' → ')}.`;
  return undefined;
}
