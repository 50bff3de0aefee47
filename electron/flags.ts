import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Game } from '@shared/engine/game';
import { MOST_PROPOSED } from '@shared/formats/files';
import { PACK_EXTENSION } from '@shared/formats/pack';
import { findGame, GAMES } from '@shared/games';
import { readCurrency, readLanguage } from '@shared/kit/locale';
import { plural } from '@shared/kit/money';
import { lengthOf, LIMITS } from '@shared/limits';
import { at } from '@shared/lists';
import type { Preferences } from '@shared/protocol/preferences';
import { PUBLIC_URL_FORM, readPublicUrl } from '@shared/protocol/public-url';
import { PARTNER_ADDRESS_FORM, readPartnerAddress } from '@shared/protocol/standby';

export class UsageError extends Error {}

export interface Flags {
  /** The title of the evening to open. */
  evening?: string;
  /** Set when a new show was asked for. */
  newShow?: { game: string; mode: string; setup?: unknown };
  /** The players have been named, so no file names them. */
  hasNames: boolean;
  /** Settings that the flags change. They stay so, as if set in the app. */
  ownShow: Partial<Pick<Preferences, 'currency' | 'language'>>;
  load: string[];
  /** The number given by `--reading`, for each `--load` file that has one. */
  readings: Record<string, number | undefined>;
  /** A pack that the desktop has asked us to open. */
  open?: string;
  dataDir?: string;
  seed?: number;
  mute: boolean;
  port?: number;
  lan: boolean;
  publicUrl?: string;
  oscPort?: number;
  /** The computer to follow. */
  standby?: { address: string; token: string | undefined };
  headless: boolean;
  rehearsal: boolean;
  /** True if no flag says what to play, and there is a window in which to ask the host. */
  isBare: boolean;
  help: boolean;
  version: boolean;
}

export const HELP = `Usage: big-board [options]
       big-board check FILE [--as KIND] [--encoding NAME] [--reading N] [--json]
       big-board odds BOARD [--game NAME] [--load PRIZES] [--games N] [--seed N] [--json]

Options:
  --evening TITLE  Open the latest evening of that title, or make one
  --game NAME      Start a new show of: ${GAMES.map(({ id }) => id).join(', ')}
  --mode NAME      The game's mode (${GAMES.map(({ id, modes }) => `${id}: ${Object.keys(modes).join(', ')}`).join('; ')})
  --players NAMES  With --game: seat these people, such as "Ann,Bob,Cy,Dee"
  --load FILE      Use this file in place of the shipped one of its kind; may be repeated
  --reading N      After --load, for a file that can be read in several ways; check lists them
  --currency CODE  An ISO 4217 code such as GBP, or points (at first USD)
  --language TAG   The audience's and the phones' language, such as fr (at first en)
  --data-dir DIR   Where settings, shows and your own files live
  --rehearsal      Start in rehearsal: nothing is kept or used up
  --seed N         Repeatable randomness
  --mute           Start with the sound off
  --port N         The server's port (default: 7373 or the next free one)
  --lan            Let other devices on the network connect
  --public-url URL Where your tunnel or proxy shows this app to remote players
  --osc-port N     Listen for OSC: on this computer, or with --lan on the network
  --standby URL    Follow the app at that address, with BIG_BOARD_STANDBY_TOKEN, ready to take over
  --headless       No windows: serve the console and the screens to browsers
  --help, --version

${GAMES.flatMap(({ id, typing }) => (typing?.commandLine ? `After --game ${id}, ${typing.commandLine.help}` : [])).join('\n')}

check reads a file as the app would, and exits with 0 if it loads.
odds works out a board's chances, and what its games will cost.`;

const OPTIONS = {
  evening: { type: 'string' },
  game: { type: 'string' },
  mode: { type: 'string' },
  players: { type: 'string' },
  load: { type: 'string', multiple: true },
  reading: { type: 'string', multiple: true },
  'data-dir': { type: 'string' },
  currency: { type: 'string' },
  language: { type: 'string' },
  seed: { type: 'string' },
  mute: { type: 'boolean' },
  port: { type: 'string' },
  lan: { type: 'boolean' },
  'osc-port': { type: 'string' },
  'public-url': { type: 'string' },
  standby: { type: 'string' },
  headless: { type: 'boolean' },
  rehearsal: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Runs Node's argument parser, turning its complaints into ours. */
export function parseOrComplain<T>(parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new UsageError((error as Error).message.replace(/\. To specify a positional.*/s, '.'));
  }
}

export function wholeNumber(flag: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} takes a whole number from 0 to ${most}, not "${text}".`);
}

/** Each `--reading` is for the `--load` before it. */
function readingsOf(options: readonly { name: string; value?: string }[]): Flags['readings'] {
  const readings: Flags['readings'] = {};
  let file: string | undefined;
  for (const { name, value } of options) {
    if (name === 'load') file = value;
    if (name !== 'reading') continue;
    if (file === undefined) throw new UsageError('--reading goes after the --load that it is for.');
    readings[path.resolve(file)] = wholeNumber('reading', value, MOST_PROPOSED);
  }
  return readings;
}

function namesOf(list: string | undefined): string[] | undefined {
  const names = list?.split(',').map((name) => name.trim());
  if (names?.some((name) => name === '' || lengthOf(name) > LIMITS.nameLength))
    throw new UsageError(
      `--players takes names of 1 to ${LIMITS.nameLength} characters, with commas between them.`,
    );
  return names;
}

function newShowOf(
  name: string | undefined,
  modeName: string | undefined,
  names: string[] | undefined,
): { game: Game; mode: string } | undefined {
  if (name === undefined && names) throw new UsageError('--players needs --game.');
  if (name === undefined && modeName === undefined) return undefined;
  const game = name === undefined ? GAMES[0] : findGame(name.toLowerCase());
  if (!game)
    throw new UsageError(
      `There is no game called "${name}". Choose from: ${GAMES.map(({ id }) => id).join(', ')}.`,
    );
  const modes = Object.keys(game.modes);
  const seatsThem = (each: string): boolean => {
    const [fewest = 0, most = 0] = game.modes[each]?.seats ?? [];
    return !names || (names.length >= fewest && names.length <= most);
  };
  const mode = modeName?.toLowerCase() ?? modes.find(seatsThem) ?? at(modes, 0);
  if (!modes.includes(mode))
    throw new UsageError(`${game.id} has no mode "${mode}". Choose from: ${modes.join(', ')}.`);
  if (!seatsThem(mode))
    throw new UsageError(
      `${game.id}${modeName ? ` (${mode})` : ''} can't seat ${plural(names?.length ?? 0, 'player')}.`,
    );
  return { game, mode };
}

function ownShowOf(given: { currency?: string; language?: string }): Flags['ownShow'] {
  const [currency, language] = [readCurrency(given.currency ?? ''), readLanguage(given.language ?? '')];
  if (given.currency !== undefined && !currency)
    throw new UsageError(
      `--currency takes an ISO 4217 code such as GBP, or points, not "${given.currency}".`,
    );
  if (given.language !== undefined && !language)
    throw new UsageError(`--language takes a tag such as en, fr or pt-BR, not "${given.language}".`);
  return { ...(currency && { currency }), ...(language && { language }) };
}

function publicUrlOf(text: string | undefined): string | undefined {
  const url = text === undefined ? undefined : readPublicUrl(text);
  if (text !== undefined && !url)
    throw new UsageError(`--public-url takes ${PUBLIC_URL_FORM}, not "${text}".`);
  return url;
}

function standbyOf(text: string | undefined): Flags['standby'] {
  if (text === undefined) return undefined;
  const [address, token] = [readPartnerAddress(text), process.env.BIG_BOARD_STANDBY_TOKEN || undefined];
  if (!address) throw new UsageError(`--standby takes ${PARTNER_ADDRESS_FORM}, not "${text}".`);
  if (token !== undefined && !/^[\w-]{16,}$/.test(token))
    throw new UsageError(
      'BIG_BOARD_STANDBY_TOKEN is not a standby token. The main computer gives it at /api/roles.',
    );
  return { address, token };
}

function titleOf(text: string | undefined): string | undefined {
  const title = text?.trim();
  if (title === '' || (title && title.length > LIMITS.titleLength))
    throw new UsageError(`--evening takes a title of 1 to ${LIMITS.titleLength} characters.`);
  return title;
}

function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY);
}

export function parseFlags(args: string[]): Flags {
  const { values, positionals, tokens } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true }),
  );
  const names = namesOf(values.players);
  const newShow = newShowOf(values.game, values.mode, names);
  if (positionals.length > 0 && !newShow?.game.typing?.commandLine)
    throw new UsageError(`Unexpected argument '${positionals[0]}'.`);
  const words =
    positionals.length > 0
      ? parseOrComplain(() => newShow?.game.typing?.commandLine?.read(positionals))
      : undefined;
  const { rehearsal = false, headless = !hasDisplay() } = values;
  return {
    evening: titleOf(values.evening),
    newShow: newShow && {
      game: newShow.game.id,
      mode: newShow.mode,
      setup: names ? { ...(words?.setup as object | undefined), names, seats: names.length } : words?.setup,
    },
    hasNames: names !== undefined,
    ownShow: ownShowOf(values),
    load: (values.load ?? []).map((file) => path.resolve(file)),
    readings: readingsOf(tokens.filter((token) => token.kind === 'option')),
    dataDir: values['data-dir'] && path.resolve(values['data-dir']),
    seed: wholeNumber('seed', values.seed, 2 ** 32 - 1),
    mute: values.mute ?? words?.mute ?? false,
    port: wholeNumber('port', values.port, 65_535),
    lan: values.lan ?? false,
    oscPort: wholeNumber('osc-port', values['osc-port'], 65_535),
    publicUrl: publicUrlOf(values['public-url']),
    standby: standbyOf(values.standby),
    headless,
    rehearsal,
    isBare: !newShow && !values.standby && !values.evening && !values.load && !rehearsal && !headless,
    help: values.help ?? false,
    version: values.version ?? false,
  };
}

/** Inside Electron the command line also holds the app's path and Chromium's switches. */
export function ownArguments(argv: string[]): string[] {
  const { tokens } = parseArgs({ args: argv, options: OPTIONS, strict: false, tokens: true });

  const gameAt = tokens.findIndex((token) => token.kind === 'option' && token.name === 'game');
  return tokens.flatMap((token, index) => {
    // A game's own words follow its name, and the app's path has more than letters.
    if (token.kind === 'positional')
      return gameAt >= 0 && index > gameAt && /^[a-z]+$/i.test(token.value) ? token.value : [];
    if (token.kind !== 'option' || !Object.hasOwn(OPTIONS, token.name)) return [];
    return token.value === undefined ? token.rawName : `--${token.name}=${token.value}`;
  });
}

/** The words from `check` or `odds` on, without Chromium's switches, if that is what the packaged program was asked for. */
export function toolIn(argv: string[]): string[] | undefined {
  const words = argv.filter((word) => !/^--(no-sandbox|headless|ozone-platform)/.test(word));
  return words[0] === 'check' || words[0] === 'odds' ? words : undefined;
}

/** A pack that is named with no flag before it, as by a double click. */
export function packIn(argv: string[], folder: string): string | undefined {
  const named = argv.find(
    (word, index) =>
      word.toLowerCase().endsWith(PACK_EXTENSION) &&
      !word.startsWith('-') &&
      !argv.slice(0, index).includes('--load'),
  );
  return named && path.resolve(folder, named);
}
