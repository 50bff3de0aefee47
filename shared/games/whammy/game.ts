import { fileName } from '../../formats/files';
import type { Game } from '../../show/game';
import { refuse } from '../../show/refusal';
import { nextDue, tick } from './clock';
import { COMMANDS } from './commands';
import { createState, DEFAULTS_FILE } from './create';
import { FORMATS, MaterialReader } from './formats/load';
import { writeTournament } from './formats/tournament';
import { seatsOf } from './seats';
import { MODES, RESTING, stateSchema, type WhammyState } from './state';
import { audienceView } from './views';
import { hostView } from './host-view';

export const whammy: Game<WhammyState> = {
  id: 'whammy',
  title: 'WHAMMY!',
  modes: MODES,
  commands: COMMANDS,
  create: createState,
  stateSchema,
  resting: RESTING,
  modeOf: ({ mode }) => mode,
  scores: ({ players }) => players.map(({ name, score }) => ({ name, score })),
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
};
