import { z } from 'zod';
import { formatNumber, parseAmount } from '../kit/money';
import { LIMITS } from '../limits';
import { at } from '../lists';
import { refuse } from '../refusal';
import { commandsOf, type Command } from './command';
import type { RuleContext } from './context';

/** The rows that most games' tables share. */
export function commonCommands<State, Context extends RuleContext = RuleContext>(game: {
  namesOf(state: State): string[];
  setScore(state: State, player: number, score: number, context: Context): void;
}): Command<State, Context>[] {
  const command = commandsOf<State, Context>();
  return [
    command({
      id: 'score.set',
      title: 'Correct a score',
      label: 'Correct a score…',
      group: 'Host',
      keys: ['-'],
      args: z.strictObject({ player: z.int().min(1), amount: z.int().min(0).max(LIMITS.money) }),
      prompt: [
        {
          label: () => 'Which player?',
          hint: (state) =>
            game
              .namesOf(state)
              .map((name, index) => `${index + 1} ${name}`)
              .join(' · '),
          read: (text, state) =>
            game.namesOf(state)[Number(text) - 1] === undefined
              ? refuse("Type a player's number.")
              : { player: Number(text) },
        },
        {
          label: (state, { player }) => `New score for ${at(game.namesOf(state), Number(player) - 1)}`,
          read: (text) => ({ amount: parseAmount(text) ?? refuse('Type a whole number, such as 1,500.') }),
        },
      ],
      run(state, { player, amount }, context) {
        const name = game.namesOf(state)[player - 1] ?? refuse(`There is no player ${player}.`);
        game.setScore(state, player, amount, context);
        context.describe(`Correct ${name}'s score to ${formatNumber(amount)}`);
      },
    }),
    command({
      id: 'files.choose',
      title: "Choose this game's files",
      label: 'Files…',
      group: 'Host',
      keys: ['Ctrl+F'],
      panel: 'files',
    }),
  ];
}
