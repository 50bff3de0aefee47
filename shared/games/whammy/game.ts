import { fileName } from '../../formats/files';
import type { Game } from '../../show/game';
import { refuse } from '../../show/refusal';
import { COMMANDS } from './commands';
import { createState, DEFAULTS_FILE } from './create';
import { FORMATS, MaterialReader } from './formats/load';
import { writeTournament } from './formats/tournament';
import { advanceClock } from './rules/podiums';
import { advanceSpin } from './rules/spin';
import { RESTING, stateSchema, type WhammyState } from './state';
import { audienceView, hostView } from './views';

export const whammy: Game<WhammyState> = {
  id: 'whammy',
  title: 'WHAMMY!',
  modes: ['manual'],
  commands: COMMANDS,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: ({ mode }) => mode,
  scores: ({ players }) => players.map(({ name, score }) => ({ name, score })),
  situation: ({ live }) => (live.spin ? 'spinning' : 'stopped'),

  nextDue({ live: { spin, clockEndsAt } }) {
    const due = Math.min(spin?.jumpAt ?? Infinity, spin?.changeAt ?? Infinity, clockEndsAt ?? Infinity);
    return due === Infinity ? undefined : due;
  },
  tick(state, moment) {
    advanceSpin(state, moment);
    advanceClock(state, moment);
  },

  audienceView,
  hostView,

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
    const { reports, sound } = reader;
    if (reader.failed) return { reports };
    return { reports, sound, call: { id: 'files.apply', args: { name: fileName(path), material } } };
  },
  saveFile(state, kind) {
    if (kind !== 'tournament') refuse(`A ${kind} file can't be saved from a show.`);
    return { name: 'TOURNAMENT.DAT', text: writeTournament(state.tournament) };
  },
};
