import { z } from 'zod';
import { formatMoney } from '../../../kit/money';
import { refuse } from '../../../refusal';
import { readSlot } from '../files/tournament';
import { playerNumberSchema } from '../rules/schemas';
import { playerAt } from '../state';
import { command } from './row';
import { TOURNAMENT_SLOTS } from '../rules/counts';

const group = 'Players';
const slotNumber = z.int().min(1).max(TOURNAMENT_SLOTS);

export const TOURNAMENT_COMMANDS = [
  command({
    id: 'tournament.open',
    title: 'The tournament board',
    label: 'Tournament…',
    group,
    keys: ['Ctrl+T'],
    panel: 'tournament',
  }),
  command({
    id: 'tournament.standings',
    title: 'Tournament standings on the scoreboard',
    label: 'Standings',
    group,
    isOn: ({ display }) => display.standings,
    run({ display, tournament }) {
      if (!display.standings && !tournament.some(Boolean)) refuse('The tournament board is empty.');
      display.standings = !display.standings;
    },
  }),
  command({
    id: 'tournament.store',
    title: "Store a player's score in a tournament slot",
    group,
    unlisted: true,
    args: z.strictObject({ slot: slotNumber, player: playerNumberSchema }),
    run(state, { slot, player }, context) {
      const { name, score } = playerAt(state, player);
      state.tournament[slot - 1] = { name, score };
      context.describe(`Store ${name}'s ${formatMoney(score)} in slot ${slot}`);
    },
  }),
  command({
    id: 'tournament.set',
    title: 'Change a tournament slot',
    group,
    unlisted: true,
    args: z.strictObject({ slot: slotNumber, text: z.string().max(200) }),
    run(state, { slot, text }, context) {
      const read = readSlot(text);
      if (typeof read === 'string') refuse(read);
      state.tournament[slot - 1] = read;
      context.describe(`${read ? 'Change' : 'Empty'} tournament slot ${slot}`);
    },
  }),
];
