import type { Chord } from '../../../input/chords';
import { refuse } from '../../../refusal';
import { describeSlide, litSlide, pointAt } from '../rules/board';
import { MOST_INCREMENT } from '../rules/counts';
import { stopAndResolve } from '../rules/referee/flow';
import { stepRound, type Ring } from '../rules/ring';
import { kindOf } from '../rules/rounds';
import type { SlideKind } from '../rules/slides';
import { changeSlides, startSpin, steerOnto } from '../rules/spin';
import { asOverride, command, SPINNING, STOPPED } from './row';

const forcedStop = <Kind extends SlideKind>(kind: Kind, name: string, key: Chord) =>
  command({
    id: `spin.force-${kind}`,
    title: `Force a stop on a ${name}`,
    label: `Force ${name.split(' ')[0]}`,
    group: 'Spin',
    keys: [key],
    when: SPINNING,
    run(state, _args, context) {
      steerOnto(state, kind, name, context);
      stopAndResolve(state, context);
    },
  });

const pointerMove = <Id extends string>(
  id: Id,
  label: string,
  key: Chord,
  target: (from: number) => number,
) =>
  command({
    id: `pointer.${id}`,
    title: `Pointer ${label.toLowerCase()}`,
    label,
    group: 'Pointer',
    keys: [key],
    when: STOPPED,
    run(state, _args, context) {
      pointAt(state, target(state.pointer));
      context.describe(`Pointer to ${describeSlide(litSlide(state))}`);
      context.emit({ type: 'pointer.moved' });
    },
  });

const speedChange = <Id extends string>(id: Id, label: string, key: Chord, by: number) =>
  command({
    id: `pointer.${id}`,
    title: `${by > 0 ? 'Raise' : 'Lower'} the pointer's increment (its speed)`,
    label,
    group: 'Pointer',
    keys: [key],
    run({ settings }, _args, context) {
      const increment = settings.increment + by;
      if (increment < 1 || increment > MOST_INCREMENT)
        refuse(`The increment runs from 1 to ${MOST_INCREMENT}.`);
      settings.increment = increment;
      context.describe(`Increment to ${increment}`);
    },
  });

export const SPIN_COMMANDS = [
  asOverride(
    command({
      id: 'spin.start',
      title: 'Start the spin',
      label: 'Spin',
      group: 'Spin',
      keys: ['Enter'],
      when: STOPPED,
      run: (state, _args, context) => startSpin(state, context),
    }),
  ),
  command({
    id: 'spin.stop',
    title: 'Stop the board',
    label: 'Stop',
    group: 'Spin',
    keys: ['Space'],
    when: SPINNING,
    run: (state, _args, context) => stopAndResolve(state, context),
  }),
  command({
    id: 'spin.change-slides',
    title: 'Change the slides now',
    label: 'Change slides',
    group: 'Spin',
    keys: ['Enter'],
    when: SPINNING,
    run: (state, _args, context) => changeSlides(state, context),
  }),
  forcedStop('whammy', 'whammy', 'Ctrl+W'),
  forcedStop('double-whammy', 'Double Whammy', 'Ctrl+D'),
  forcedStop('prize', 'prize', 'Ctrl+P'),
];

export const pointerCommands = (ring: Ring) => [
  command({
    id: 'spin.fair-play',
    title: 'Fair play: no forced stops',
    label: 'Fair play',
    group: 'Spin',
    isOn: ({ settings }) => settings.fairPlay,
    run: ({ settings }) => (settings.fairPlay = !settings.fairPlay),
  }),
  command({
    id: 'spin.all-at-once',
    title: 'A round of spins: change all slides at once, or six at a time',
    label: 'All at once',
    group: 'Spin',
    keys: ['Alt+A'],
    isOn: (state) => state.changeAllAtOnce,
    run(state) {
      if (kindOf(state) !== 'spins')
        refuse("Slides change six at a time only in a round of spins, as WHAMMY!'s round 3 is.");
      state.changeAllAtOnce = !state.changeAllAtOnce;
    },
  }),
  pointerMove('back-two', 'Back two', 'R', (from) => stepRound(from, -2)),
  pointerMove('back-one', 'Back one', 'T', (from) => stepRound(from, -1)),
  pointerMove('on-one', 'On one', 'Y', (from) => stepRound(from, 1)),
  pointerMove('on-two', 'On two', 'U', (from) => stepRound(from, 2)),
  pointerMove('top', `To square ${ring.top}`, 'A', () => ring.top),
  speedChange('faster', 'Faster', 'I', 1),
  speedChange('slower', 'Slower', 'Shift+I', -1),
];
