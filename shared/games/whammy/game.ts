import type { Game } from '../../engine/game';
import { writeChecked } from '../../formats/documents';
import { fileName } from '../../formats/files';
import { placed } from '../../kit/results';
import { refuse } from '../../refusal';
import { COMMANDS } from './commands';
import { boardsOf, FORMATS, MaterialReader } from './files/load';
import { packOf } from './files/pack';
import { filesInUse, shortagesIn } from './files/readiness';
import { writeTournament } from './files/tournament';
import { nextDue, tick } from './rules/clock';
import { createState, DEFAULTS_FILE } from './rules/create';
import { hostView } from './rules/host-view';
import { optionsSchema } from './rules/referee/options';
import { sampleGame } from './rules/referee/simulate';
import { seatsOf } from './rules/seats';
import type { Slide } from './rules/slides';
import { SOUNDTRACK } from './sounds';
import { MODES, RESTING, stateSchema, type WhammyState } from './state';
import { audienceView } from './views';

export const whammy: Game<WhammyState> = {
  id: 'whammy',
  title: 'WHAMMY!',
  blurb: 'Three players spin the big board for cash and prizes, and dodge the whammy.',
  modes: MODES,
  commands: COMMANDS,
  soundtrack: SOUNDTRACK,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: ({ mode }) => mode,
  scores: ({ players }) => players.map(({ name, score }) => ({ name, score })),
  outcome({ players, winners }) {
    const all = players.map(({ name, score, out }, index) => ({
      name,
      score,
      merit: winners.includes(index + 1) ? Infinity : out ? -1 : score,
    }));
    return winners.length > 0 ? { placings: placed(all, ({ merit }) => merit), records: [] } : null;
  },
  situation({ live, mode }) {
    if (live.spin) return 'spinning';
    return mode === 'referee' ? 'refereeing' : 'stopped';
  },

  isRunning: ({ live }) => live.spin !== null || live.clockEndsAt !== null,
  nextDue,
  tick,

  audienceView,
  hostView,
  seats: seatsOf,

  pictures: {
    'whammy-1': 'Whammy 1',
    'whammy-2': 'Whammy 2',
    'whammy-3': 'Whammy 3',
    'double-whammy': 'Double Whammy',
    'whammy-marker': 'Podium marker',
  },

  formats: FORMATS,
  defaultsFile: DEFAULTS_FILE,
  loadFile(path, library, options) {
    const reader = new MaterialReader(library);
    const material = reader.read(path, options);
    const { reports, sound, banks } = reader;
    if (reader.failed) return { reports };
    return { reports, sound, banks, call: { id: 'files.apply', args: { name: fileName(path), material } } };
  },
  saveFile(state, kind) {
    if (kind !== 'tournament') refuse(`A ${kind} file can't be saved from a show.`);
    return { name: 'TOURNAMENT.DAT', text: writeTournament(state.tournament) };
  },
  pack: packOf,
  options: { schema: optionsSchema, callToSet: (options) => ({ id: 'options.set', args: { options } }) },
  filesInUse,
  shortages: shortagesIn,

  simulation: {
    stateWith(state, rows) {
      const { text, items, problems } = writeChecked('board', rows, FORMATS);
      if (text === undefined) refuse(problems[0]?.message ?? 'That is not a board.');
      return {
        ...state,
        boards: { ...state.boards, ...boardsOf('', items as Slide[], undefined) } as WhammyState['boards'],
      };
    },
    play: sampleGame,
  },
};
