import { range } from 'es-toolkit';
import type { NewGame } from '../../../engine/game';
import type { FileSource } from '../../../formats/files';
import { describeProblem } from '../../../formats/problems';
import { atRest } from '../../../kit/clock';
import { MaterialReader } from '../files/load';
import type { WhammyPlayer, WhammyState } from '../state';
import { TOURNAMENT_SLOTS } from './counts';
import { newMemory } from './referee/memory';
import type { Options } from './referee/options';
import { enterFirstRound, openGame } from './referee/rounds';
import { type BoardKey, HIGH_BOARD, LOW_BOARD } from './rounds';
import { settingsSchema } from './schemas';
import { type ShowId, SHOWS } from './shows';

const EDITIONS = { original: 'LUCK1983.DAT', revival: 'LUCK2019.DAT' };

function newPlayer(name: string): WhammyPlayer {
  return {
    name,
    score: 0,
    earned: 0,
    passed: 0,
    whammies: 0,
    frozen: false,
    blackedOut: false,
    out: false,
    light: false,
    listShown: false,
    prizes: [],
    keyTop: false,
    keyBottom: false,
  };
}

type Kit = Pick<WhammyState, 'settings' | 'boards' | 'prizeFiles' | 'tournament' | 'questionBank'>;

export function shippedKit(show: ShowId, library: FileSource): Kit {
  const reader = new MaterialReader(library);
  const { boards, prizes, settings } = reader.read(library.shipped(SHOWS[show].defaults));
  const spinBoard = reader.read(library.shipped('SPINBOARD.DAT')).boards?.[2];
  if (!boards?.[1] || !boards[3] || !prizes || !spinBoard) {
    const causes = reader.reports.flatMap(({ name, problems }) =>
      problems.map((each) => describeProblem(name, each)),
    );
    throw new Error(`The files that come with the program are damaged. ${causes.join(' ')}`);
  }
  return {
    settings: settingsSchema.parse(settings),
    boards: { 1: boards[1], 2: spinBoard, 3: boards[3] },
    prizeFiles: prizes,

    questionBank: null,
    tournament: range(TOURNAMENT_SLOTS).map(() => null),
  };
}

/** Swaps the shipped boards when the revival is turned on or off. The host's own boards are never swapped. */
function inEdition(kit: Kit, wasRevival: boolean, { revival }: Options, library: FileSource): Kit {
  const [from, to] = revival ? [EDITIONS.original, EDITIONS.revival] : [EDITIONS.revival, EDITIONS.original];
  if (
    wasRevival === revival ||
    [LOW_BOARD, HIGH_BOARD].some((key) => kit.boards[key as BoardKey].name !== from)
  )
    return kit;
  return {
    ...kit,
    boards: {
      ...kit.boards,
      ...new MaterialReader(library).read(library.shipped(to)).boards,
    } as Kit['boards'],
  };
}

/** The tournament carries over from the previous game, whichever files are used. */
export function createState(
  show: ShowId,
  { previous, filesFrom, library, setup, ...game }: NewGame<WhammyState>,
): WhammyState {
  // A seat stays a computer only if its name is unchanged, unless the set-up of a refereed show says otherwise.
  const isAsked =
    game.mode === 'referee' && typeof setup === 'object' && setup !== null && 'options' in setup;
  const computers = game.names.map(
    (name, index) =>
      game.options.computers[index] === true && (isAsked || name === previous?.players[index]?.name),
  );
  const kit = inEdition(
    filesFrom ?? shippedKit(show, library),
    filesFrom?.options.revival ?? false,
    game.options,
    library,
  );
  const { tournament } = previous ?? kit;
  return stateWith(show, { ...kit, tournament }, { ...game, options: { ...game.options, computers } });
}

export function stateWith(
  show: ShowId,
  { settings, boards, prizeFiles, tournament, questionBank }: Kit,
  { mode, names, options }: Pick<NewGame<WhammyState>, 'mode' | 'names' | 'options'>,
): WhammyState {
  const state: WhammyState = {
    show,
    mode,
    options,
    referee: newMemory(names.length),
    questionBank,
    settings,
    boards,
    prizeFiles,
    round: 1,
    bonusGame: null,
    squares: [],
    replaced: [],
    nextPrize: 0,
    pointer: SHOWS[show].ring.top,
    landed: false,
    currentValue: settings.startingMoney,
    changeAllAtOnce: false,
    buzzMode: false,
    players: names.map(newPlayer),
    bank: { value: settings.bigBank, prizes: [], keyTop: false, keyBottom: false },
    losses: [],
    winners: [],
    tournament,
    display: {
      camera: 'board',
      centre: { kind: mode === 'referee' ? 'auto' : 'logo' },
      largeType: true,
      allWhammies: false,
      prizesLit: false,
      spinColumns: false,
      bankLogo: false,
      standings: false,
      odds: false,
      chances: false,
    },
    live: { spin: null, dwell: null, buzzedAt: null, ...atRest() },
  };
  enterFirstRound(state);
  if (mode === 'referee') openGame(state);
  return state;
}
