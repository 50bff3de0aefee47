import { z } from 'zod';
import { commandsOf, type Condition } from '../../../engine/command';
import { commonCommands, optionsCommand } from '../../../engine/common-commands';
import { playAgain } from '../../../engine/new-game';
import { refuse } from '../../../refusal';
import type { JailContext } from '../events';
import { BANK_KEY, DIE_KEYS, ROLL_KEY } from '../rules/dice';
import { MODES, RECORD_TABLES } from '../rules/options';
import { isOver, tableOf } from '../rules/progress';
import { PROPERTIES, SETS } from '../rules/scoring';
import { bank, chooseWild, hold, roll } from '../rules/turn';
import { isTumbling, optionsSchema, type JailState } from '../state';

const command = commandsOf<JailState, JailContext>();
const bothRows = (digit: number): string[] => [String(digit), `Numpad${digit}`];

const CAN_ROLL: Condition = {
  label: 'During the game',
  situations: ['ready', 'holding', 'banked', 'jailed'],
  otherwise: 'not while a wild is waiting for its property, or once the game is over.',
};
const NO_WILD: Condition = {
  label: 'Unless a wild is waiting',
  situations: [...CAN_ROLL.situations, 'over'],
  otherwise: "choose the wild's property first.",
};
const HOLDING: Condition = {
  label: 'After a roll',
  situations: ['holding'],
  otherwise: 'only during a round, with no wild waiting for its property.',
};
const WILD: Condition = { label: 'With a wild held', situations: ['wild'], otherwise: 'hold a wild first.' };

const ownTable = (state: JailState): number => RECORD_TABLES.indexOf(tableOf(state));

function turnTable(state: JailState, by: number): void {
  const { overlay } = state.live;
  const { length } = RECORD_TABLES;
  state.live.overlay = typeof overlay === 'number' ? (overlay + by + length) % length : ownTable(state);
}

export const COMMANDS = [
  command({
    id: 'game.next',
    title: 'Roll, or play again after the end',
    label: 'Play again',
    group: 'Dice',
    keys: ['Enter'],
    when: NO_WILD,
    go: true,
    run(state, _args, context) {
      if (!isOver(state)) return roll(state, context);
      // A second press would start a new game before anyone had seen how this one ended.
      if (isTumbling(state)) refuse('Wait for the dice to settle.');
      playAgain(state, context);
    },
  }),
  command({
    id: 'dice.roll',
    title: 'Roll the dice',
    label: 'Roll',
    group: 'Dice',
    keys: bothRows(ROLL_KEY),
    when: CAN_ROLL,
    run: (state, _args, context) => roll(state, context),
  }),
  command({
    id: 'dice.hold',
    title: 'Hold a die',
    label: 'Hold',
    group: 'Dice',
    when: HOLDING,
    args: z.strictObject({ die: z.int().min(1).max(DIE_KEYS.length) }),
    variants: DIE_KEYS.map((key, index) => ({
      name: String(index + 1),
      title: `die ${index + 1}`,
      args: { die: index + 1 },
      keys: bothRows(key),
    })),
    run: (state, { die }, context) => hold(state, die, context),
  }),
  command({
    id: 'dice.bank',
    title: 'Bank the round',
    label: 'Bank',
    group: 'Dice',
    keys: bothRows(BANK_KEY),
    when: HOLDING,
    run: (state, _args, context) => bank(state, context),
  }),
  command({
    id: 'wild.choose',
    title: "Choose the wild's property",
    label: 'Wild',
    group: 'Dice',
    when: WILD,
    args: z.strictObject({ property: z.enum(PROPERTIES) }),
    variants: PROPERTIES.map((property) => ({
      name: property,
      title: SETS[property].label,
      args: { property },
      keys: [SETS[property].key],
    })),
    run: (state, { property }, context) => chooseWild(state, property, context),
  }),
  command({
    id: 'instructions.toggle',
    title: 'Show or hide how to play',
    label: 'How to play',
    group: 'Stage',
    keys: ['H'],
    isOn: ({ live }) => live.overlay === 'help',
    run: ({ live }) => (live.overlay = live.overlay === 'help' ? null : 'help'),
  }),
  command({
    id: 'records.toggle',
    title: 'Show or hide the records',
    label: 'Records',
    group: 'Stage',
    keys: ['B'],
    isOn: ({ live }) => typeof live.overlay === 'number',
    run: (state) => (state.live.overlay = typeof state.live.overlay === 'number' ? null : ownTable(state)),
  }),
  command({
    id: 'records.previous',
    title: 'Show the previous record table',
    label: 'Previous table',
    group: 'Stage',
    keys: ['ArrowLeft'],
    run: (state) => turnTable(state, -1),
  }),
  command({
    id: 'records.next',
    title: 'Show the next record table',
    label: 'Next table',
    group: 'Stage',
    keys: ['ArrowRight'],
    run: (state) => turnTable(state, 1),
  }),
  optionsCommand(optionsSchema, {
    apply(state: JailState, options, context) {
      if (state.phase === 'ready') state.options = options;
      else {
        state.nextOptions = options;
        context.note('This game has begun, so the new rules apply from the next.');
      }
    },
  }),
  ...commonCommands<JailState>({ modes: MODES }),
];
