import { z } from 'zod';
import { LIMITS } from '../limits';
import { at } from '../lists';
import { formatNumber, parseAmount } from '../money';
import { commandsOf, type Command } from './command';
import type { Moment } from './game';
import { refuse } from './refusal';

/** The rows that most games' tables share. */
export function commonCommands<State>(game: {
  namesOf(state: State): string[];
  setScore(state: State, player: number, score: number, moment: Moment): void;
}): Command<State, Moment>[] {
  const command = commandsOf<State, Moment>();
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
      run(state, { player, amount }, moment) {
        const name = game.namesOf(state)[player - 1] ?? refuse(`There is no player ${player}.`);
        game.setScore(state, player, amount, moment);
        moment.describe(`Correct ${name}'s score to ${formatNumber(amount)}`);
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
