import { z } from 'zod';
import type { Args } from '../../../call';
import type { Chord } from '../../../input/chords';
import { formatMoney } from '../../../kit/money';
import { bankLastLoss, resetBank, withinLimits } from '../rules/money';
import { amountOf, amountSchema, command, needBank, readAmount } from './row';

const group = 'Big Bank';

function readBankEntry(text: string): Args {
  const sign = /^[+-]/.exec(text)?.[0] ?? '';
  const amount = readAmount(text.slice(sign.length).trim());
  if (sign === '-') return { change: 'subtract', amount };
  return { change: sign === '+' || amount === 'car' ? 'add' : 'set', amount };
}

const keyHalf = <Id extends string>(id: Id, half: 'Top' | 'Bottom', key: Chord) =>
  command({
    id,
    title: `${half} key half in the Bank`,
    label: `Key ${half.toLowerCase()}`,
    group,
    keys: [key],
    isOn: ({ bank }) => bank[`key${half}`],
    run: ({ bank }) => (bank[`key${half}`] = !bank[`key${half}`]),
  });

const ROWS = [
  command({
    id: 'bank.deposit',
    title: 'Put the last loss in the Big Bank',
    label: 'Bank the loss',
    group,
    keys: ['M'],
    run: (state, _args, context) => bankLastLoss(state, context),
  }),
  command({
    id: 'bank.reset',
    title: 'Reset the Big Bank',
    label: 'Reset',
    group,
    keys: ['Ctrl+M'],
    run: resetBank,
  }),
  command({
    id: 'bank.change',
    title: "Change the Bank's value",
    label: 'Value…',
    group,
    keys: ['Alt+B'],
    args: z.strictObject({ change: z.enum(['set', 'add', 'subtract']), amount: amountSchema }),
    prompt: [
      {
        label: () => 'Big Bank',
        hint: () => '500 sets it and clears its prizes · +500 adds · -500 subtracts · CAR adds the car',
        read: readBankEntry,
      },
    ],
    run(state, { change, amount }, context) {
      const { bank } = state;
      const money = amountOf(state, amount);
      if (change === 'set') Object.assign(bank, { value: money, prizes: [] }, bank.carsOf && { carsOf: [] });
      else bank.value = withinLimits(bank.value + (change === 'add' ? money : -money));
      context.describe(`Big Bank to ${formatMoney(bank.value)}`);
    },
  }),
  keyHalf('bank.key-top', 'Top', 'Alt+N'),
  keyHalf('bank.key-bottom', 'Bottom', 'Alt+M'),
  command({
    id: 'bank.logo',
    title: 'Logo on the Big Bank monitor',
    label: 'Logo',
    group,
    keys: ['Ctrl+B'],
    isOn: ({ display }) => display.bankLogo,
    run: ({ display }) => (display.bankLogo = !display.bankLogo),
  }),
];

export const BANK_COMMANDS = ROWS.map((row): typeof row => ({
  ...row,
  run(state, args, context) {
    needBank(state);
    row.run?.(state, args, context);
  },
}));
