import { describeProblem } from '../../../formats/problems';
import { describeIssues } from '../../../input/bound-command';
import { refuse } from '../../../refusal';
import { range } from '../../../lists';
import type { NewShow } from '../../../engine/game';
import { MaterialReader } from '../files/load';
import { newMemory } from './referee/memory';
import { DEFAULT_OPTIONS, setupSchema } from './referee/options';
import { openGame } from './referee/rounds';
import { BIG_BUCKS_SQUARE } from './ring';
import { loadBoard } from './board';
import { settingsSchema } from './schemas';
import { RESTING, type Player, type WhammyState } from '../state';
import { PLAYER_NUMBERS, TOURNAMENT_SLOTS } from './counts';

export const DEFAULTS_FILE = 'WHAMMY.INI';

function newPlayer(name: string): Player {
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

type Kit = Pick<
  WhammyState,
  'settings' | 'boards' | 'prizeFiles' | 'tournament' | 'options' | 'questionBank'
>;

function shippedKit({ library }: NewShow<WhammyState>): Kit {
  if (!library) throw new Error('A first show needs the shipped files.');
  const reader = new MaterialReader(library);
  const { boards, prizes, settings } = reader.read(library.shipped(DEFAULTS_FILE));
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
    options: DEFAULT_OPTIONS,
    questionBank: null,
    tournament: range(TOURNAMENT_SLOTS).map(() => null),
  };
}

/** The files, the settings and the tournament outlast one game, so a show that follows another keeps them. */
export function createState(show: NewShow<WhammyState>): WhammyState {
  const { settings, boards, prizeFiles, tournament, options, questionBank } =
    show.previous ?? shippedKit(show);
  const { data: setup, error } = setupSchema.safeParse(show.setup ?? {});
  if (error) refuse(describeIssues(error));
  const mode = show.mode === 'referee' ? 'referee' : 'manual';
  const state: WhammyState = {
    mode,
    options: setup.options ?? options,
    referee: newMemory(),
    questionBank,
    settings,
    boards,
    prizeFiles,
    round: 1,
    squares: [],
    replaced: [],
    nextPrize: 0,
    pointer: BIG_BUCKS_SQUARE,
    landed: false,
    currentValue: settings.startingMoney,
    changeAllAtOnce: false,
    buzzMode: false,
    players: PLAYER_NUMBERS.map((player) =>
      newPlayer(
        setup.names?.[player - 1]?.trim() ||
          show.players?.[player - 1] ||
          show.previous?.players[player - 1]?.name ||
          `Player ${player}`,
      ),
    ),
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
    },
    live: { ...RESTING },
  };
  loadBoard(state, 1);
  if (mode === 'referee') openGame(state);
  return state;
}
