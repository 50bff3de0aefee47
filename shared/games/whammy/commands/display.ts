import { z } from 'zod';
import type { Condition } from '../../../engine/command';
import type { Chord } from '../../../input/chords';
import { refuse } from '../../../refusal';
import { litSlide } from '../rules/board';
import { playRoutine, randomRoutine } from '../rules/money';
import { settleBonus } from '../rules/referee/bonus-game';
import { MESSES, ROUTINES } from '../rules/routines';
import { playerNumberSchema } from '../rules/schemas';
import { cameraOf } from '../rules/spin';
import { nameOf } from '../state';
import { command, perPlayer, STOPPED } from './row';

const group = 'Display';

const LONGEST_TEXT = 140;

const cut = <Camera extends 'board' | 'scoreboard'>(camera: Camera, label: string, key: Chord) =>
  command({
    id: `camera.${camera}`,
    title: `Cut the Program output to the ${camera}`,
    label,
    group: 'Camera',
    keys: [key],
    isOn: (state) => cameraOf(state) === camera,
    run({ display, live }, _args, context) {
      context.emit({ type: 'camera.cut', camera });
      display.camera = camera;
      if (live.spin) live.spin.cut = false;
    },
  });

const toggle = <Id extends string>(
  flag: 'largeType' | 'allWhammies' | 'prizesLit' | 'odds' | 'chances',
  row: { id: Id; title: string; label: string; keys: Chord[]; when?: Condition },
) =>
  command({
    ...row,
    group,
    isOn: ({ display }) => display[flag],
    run: ({ display }) => (display[flag] = !display[flag]),
  });

const centreOnSlide = <Kind extends 'slide' | 'value'>(kind: Kind, what: string, label: string, key: Chord) =>
  command({
    id: `centre.${kind}`,
    title: `Show ${what} in the centre circle`,
    label,
    group: 'Centre circle',
    keys: [key],
    when: STOPPED,
    isOn: ({ display }) => display.centre.kind === kind,
    run(state) {
      const shown: 'slide' | 'value' = kind;
      state.display.centre = { kind: shown, slide: { ...litSlide(state) } };
    },
  });

export const DISPLAY_COMMANDS = [
  cut('board', 'Board', 'Shift+Tab'),
  cut('scoreboard', 'Scoreboard', 'Tab'),
  centreOnSlide('slide', 'the current slide', 'Slide', 'N'),
  centreOnSlide('value', "the current slide's value", 'Value', 'V'),
  command({
    id: 'centre.text',
    title: 'Show a line of text in the centre circle',
    label: 'Text…',
    group: 'Centre circle',
    args: z.strictObject({ text: z.string().trim().min(1).max(LONGEST_TEXT) }),
    prompt: [
      {
        label: () => 'Text for the centre circle',
        read: (text) =>
          text && text.length <= LONGEST_TEXT ? { text } : refuse(`Type 1 to ${LONGEST_TEXT} characters.`),
      },
    ],
    isOn: ({ display }) => display.centre.kind === 'text',
    run: ({ display }, { text }) => (display.centre = { kind: 'text', text }),
  }),
  command({
    id: 'centre.logo',
    title: 'Show the logo in the centre circle',
    label: 'Logo',
    group: 'Centre circle',
    isOn: ({ display }) => display.centre.kind === 'logo',
    run: ({ display }) => (display.centre = { kind: 'logo' }),
  }),
  command({
    id: 'centre.player',
    title: 'Show the player in the centre circle',
    label: 'In centre',
    group: 'Podiums',
    ...perPlayer(),
    isOn: ({ display: { centre } }, { player }) => centre.kind === 'player' && centre.player === player,
    run({ display }, { player }) {
      const shown = display.centre.kind === 'player' && display.centre.player === player;
      display.centre = shown ? { kind: 'logo' } : { kind: 'player', player };
    },
  }),
  command({
    id: 'winner.declare',
    title: 'Declare the winner, or take it back',
    label: 'Winner',
    group: 'Podiums',
    ...perPlayer(),
    isOn: ({ winners }, { player }) => winners.includes(player),
    run(state, { player }, context) {
      const wins = !state.winners.includes(player);
      state.winners = wins
        ? [...state.winners, player].toSorted((a, b) => a - b)
        : state.winners.filter((each) => each !== player);
      context.describe(`${nameOf(state, player)} ${wins ? 'wins' : 'is no longer the winner'}`);
      if (!wins) return;
      settleBonus(state);
      state.landed = false;
      context.emit({ type: 'game.won', players: [...state.winners] });
    },
  }),
  toggle('largeType', {
    id: 'display.large-type',
    title: 'Large or small type on cash slides',
    label: 'Large type',
    keys: ['F'],
  }),
  toggle('allWhammies', {
    id: 'display.all-whammies',
    title: 'Show whammies in all screens',
    label: 'All whammies',
    keys: ['Ctrl+D'],
    when: STOPPED,
  }),
  toggle('prizesLit', {
    id: 'display.prizes',
    title: 'Highlight every prize showing',
    label: 'Light prizes',
    keys: ['Ctrl+P'],
    when: STOPPED,
  }),
  toggle('odds', {
    id: 'display.odds',
    title: 'The odds of the next spin on the board',
    label: 'Show odds',
    keys: ['Alt+O'],
  }),
  toggle('chances', {
    id: 'display.chances',
    title: "Each player's chance of winning on the audience's screens",
    label: 'Show chances',
    keys: ['Alt+Shift+O'],
  }),
  command({
    id: 'display.flash',
    title: 'Flash all lights',
    label: 'Flash lights',
    group,
    keys: ['F8'],
    run: (_state, _args, context) => context.emit({ type: 'lights.flashed' }),
  }),
  command({
    id: 'routine.skip',
    title: "Cut the whammy's routine or clip short",
    label: 'Skip routine',
    group: 'Centre circle',
    keys: ['Alt+S'],
    run: (_state, _args, context) => context.emit({ type: 'routine.skipped' }),
  }),
  command({
    id: 'routine.play',
    title: 'Play a whammy routine',
    label: 'Routine',
    group: 'Centre circle',
    when: STOPPED,
    args: z.strictObject({
      routine: z.enum([...ROUTINES, ...MESSES]).optional(),
      player: playerNumberSchema.optional(),
    }),
    run(state, { routine, player }, context) {
      const loss = state.losses.findLast((each) => player === undefined || each.player === player);
      const double = litSlide(state).kind === 'double-whammy';
      playRoutine(
        routine ?? randomRoutine(double, context),
        loss?.score ?? 0,
        player ?? loss?.player,
        context,
      );
    },
  }),
];
