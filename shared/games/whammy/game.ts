import { defineGame, type NewGame } from '../../engine/game';
import { placed } from '../../kit/results';
import { commandsFor } from './commands';
import { FILES } from './files';
import { MIGRATIONS } from './migrations';
import { FORECASTING } from './rules/chances/forecast';
import { createState } from './rules/create';
import { hostView } from './rules/host-view';
import { eraOf, LOOKS } from './rules/looks';
import { settles } from './rules/polls';
import { PRIZES } from './rules/prizes';
import { featsOf } from './rules/referee/feats';
import { OPTIONS_OF, PRESETS_OF, type Options } from './rules/referee/options';
import { seatsOf } from './rules/seats';
import { SHOWS, type ShowId } from './rules/shows';
import { TIMING } from './rules/timing';
import { simulationFor } from './simulation';
import { soundtrackFor } from './sounds';
import { MODES, stateSchema, type WhammyState } from './state';
import { stepOf } from './step';
import { audienceView } from './views';
import { say } from './words';

const { manual, referee } = MODES;

/** The three shows are one engine with different traits and options. */
const defineShow = (show: ShowId) =>
  defineGame({
    id: show,
    family: 'whammy',
    title: SHOWS[show].title,
    blurb: SHOWS[show].blurb,
    // WHAMMY! opens in manual mode, like the program that it replaces.
    modes: show === 'whammy' ? MODES : { referee, manual },
    schema: stateSchema,
    create: (game: NewGame<WhammyState>) => createState(show, game),
    commands: commandsFor(show),
    step: stepOf,
    outcome(state) {
      const { players, winners } = state;
      const all = players.map(({ name, score, out }, index) => ({
        name,
        score,
        merit: winners.includes(index + 1) ? Infinity : out ? -1 : score,
      }));
      return winners.length > 0
        ? { placings: placed(all, ({ merit }) => merit), feats: featsOf(state) }
        : null;
    },
    audienceView,
    hostView,
    seats: seatsOf,
    settles,
    ...TIMING,
    soundtrack: soundtrackFor(show),
    words: say.catalogue,
    art: {
      look: (state) => LOOKS[eraOf(state)],
      pictures: {
        'whammy-1': 'Whammy 1',
        'whammy-2': 'Whammy 2',
        'whammy-3': 'Whammy 3',
        'double-whammy': 'Double Whammy',
        'whammy-marker': 'Podium marker',
      },
      clips: { title: "the gremlin's routines", event: 'whammy', cue: 'routine' },
    },
    prizes: PRIZES,
    options: {
      schema: OPTIONS_OF[show].strict(),
      presets: PRESETS_OF[show],
      withComputers: (options: Options, empty) => ({
        ...options,
        computers: empty.map((isEmpty, index) => isEmpty || options.computers[index] === true),
      }),
    },
    hostKeeps: { field: 'tournament', title: 'The tournament board' },
    migrations: MIGRATIONS,
    files: { ...FILES, defaults: SHOWS[show].defaults },
    simulation: simulationFor(show),
    forecast: FORECASTING,
    season: {
      winnerReturns: show !== 'whammy',
      feats: () => ({ whammies: say('mostWhammies'), run: say('longestRun') }),
    },
  });

export const whammy = defineShow('whammy');
export const pressYourLuck = defineShow('press-your-luck');
export const secondChance = defineShow('second-chance');

export type WhammyGame = typeof whammy;
