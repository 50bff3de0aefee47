import { isClockRunning } from '../../../kit/clock';
import { refuse } from '../../../refusal';
import { addMarker, lightUp, startBuzzClock } from '../rules/podiums';
import { nameOf, playerAt } from '../state';
import { command, held, perPlayer } from './row';

const LIGHT_KEYS = 'F10 F11 F12';
const MARKER_KEYS = 'Z X C';

interface Toggle<Id> {
  id: Id;
  title: string;
  label: string;
  group: string;
  keys: string;
  flag: 'frozen' | 'blackedOut' | 'out' | 'keyTop' | 'keyBottom' | 'listShown';
  /** The event to emit when the flag is turned on. */
  event?: 'key.given' | 'player.frozen';
}

const toggle = <Id extends string>({ keys, flag, event, ...row }: Toggle<Id>) =>
  command({
    ...row,
    ...perPlayer(keys),
    isOn: (state, { player }) => playerAt(state, player)[flag],
    run(state, { player }, context) {
      const podium = playerAt(state, player);
      podium[flag] = !podium[flag];
      if (event === 'key.given') delete podium.carLost;
      if (event && podium[flag]) context.emit({ type: event, player });
      context.describe(`${row.title} ${podium[flag] ? 'on' : 'off'}: ${podium.name}`);
    },
  });

export const PODIUM_COMMANDS = [
  toggle({
    id: 'prize.show-list',
    title: 'Prize list',
    label: 'Show list',
    group: 'Prizes',
    keys: held('Ctrl', 'Q W E'),
    flag: 'listShown',
  }),
  toggle({
    id: 'key.top',
    title: 'Top key half',
    label: 'Key top',
    group: 'Prizes',
    keys: held('Alt', '4 5 6'),
    flag: 'keyTop',
    event: 'key.given',
  }),
  toggle({
    id: 'key.bottom',
    title: 'Bottom key half',
    label: 'Key bottom',
    group: 'Prizes',
    keys: held('Alt', '7 8 9'),
    flag: 'keyBottom',
    event: 'key.given',
  }),
  command({
    id: 'marker.add',
    title: 'A whammy pops up and stays as a marker',
    label: 'Whammy +',
    group: 'Podiums',
    ...perPlayer(MARKER_KEYS),
    run(state, { player }, context) {
      addMarker(state, player, context);
      context.describe(`Whammy marker for ${nameOf(state, player)}`);
    },
  }),
  command({
    id: 'marker.remove',
    title: 'Remove a whammy marker',
    label: 'Whammy −',
    group: 'Podiums',
    ...perPlayer(held('Shift', MARKER_KEYS)),
    run(state, { player }) {
      const podium = playerAt(state, player);
      if (podium.whammies === 0) refuse(`${podium.name} has no whammies.`);
      podium.whammies -= 1;
    },
  }),
  toggle({
    id: 'podium.freeze',
    title: 'Freeze',
    label: 'Freeze',
    group: 'Podiums',
    keys: held('Alt', '1 2 3'),
    flag: 'frozen',
    event: 'player.frozen',
  }),
  toggle({
    id: 'podium.black-out',
    title: 'Blackout',
    label: 'Black out',
    group: 'Podiums',
    keys: held('Ctrl', '1 2 3'),
    flag: 'blackedOut',
  }),
  command({
    id: 'light.on',
    title: 'Indicator light on',
    label: 'Light on',
    group: 'Podiums',
    // Some desktops intercept F11, so each light has a second chord.
    ...perPlayer(LIGHT_KEYS, held('Ctrl', '7 8 9')),
    isOn: (state, { player }) => playerAt(state, player).light,
    run: (state, { player }, context) => lightUp(state, player, context),
  }),
  command({
    id: 'light.off',
    title: 'Indicator light off',
    label: 'Light off',
    group: 'Podiums',
    ...perPlayer(held('Shift', LIGHT_KEYS), held('Ctrl+Shift', '7 8 9')),
    run: (state, { player }) => (playerAt(state, player).light = false),
  }),
  toggle({
    id: 'podium.out',
    title: 'Out of the game',
    label: 'Eliminate',
    group: 'Podiums',
    keys: held('Ctrl', MARKER_KEYS),
    flag: 'out',
  }),
];

export const QUESTION_COMMANDS = [
  command({
    id: 'buzz.mode',
    title: 'Buzz-in mode on or off',
    label: 'Buzz-in mode',
    group: 'Questions',
    keys: ['B'],
    isOn: (state) => state.buzzMode,
    run: (state) => (state.buzzMode = !state.buzzMode),
  }),
  command({
    id: 'buzz.clock',
    title: 'Start the buzz clock',
    label: 'Clock',
    group: 'Questions',
    keys: ['F4'],
    isOn: isClockRunning,
    run: (state, _args, context) => startBuzzClock(state, context),
  }),
  command({
    id: 'light.all-off',
    title: 'All indicator lights off, which re-arms the buzzers',
    label: 'Lights off',
    group: 'Questions',
    keys: ['F9'],
    run(state, _args, context) {
      for (const player of state.players) player.light = false;
      context.describe('All lights off');
    },
  }),
  ...(['right', 'wrong'] as const).map((verdict) =>
    command({
      id: `answer.${verdict}`,
      title: `Sound for a ${verdict} answer`,
      label: verdict === 'right' ? 'Right' : 'Wrong',
      group: 'Questions',
      run: (_state, _args, context) => context.emit({ type: `answer.${verdict}` }),
    }),
  ),
];
