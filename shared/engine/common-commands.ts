import { z } from 'zod';
import { formatScore, parseAmount } from '../kit/money';
import { nameSchema, scoreSchema } from '../kit/schemas';
import type { Mode, Player, Sitter } from '../kit/seats';
import { LIMITS } from '../limits';
import { checked, refuse } from '../refusal';
import { type CallsOf, commandsOf, type Condition, type PromptStep } from './command';
import type { RuleContext } from './context';
import type { GameState } from './game';
import { mostSeatsIn, peopleIn } from './new-game';

export interface CommonRules<State, Context> {
  modes: Record<string, Mode>;
  /** The heading under which the key sheet lists these commands. */
  group?: string;
  /** For a game in which a correction does more than change the number. */
  setScore?: (state: State, player: number, score: number, context: Context) => void;
  /** A score can be below 0. */
  canOwe?: boolean;
  /** Called when someone else has taken the seat. */
  onNewName?: (state: State, player: number) => void;
  /** A word that the host may type in place of a total, and the amount that it adds. */
  extra?: { word: string; amount(state: State): number };
}

export const ASK_PLAYER: PromptStep<GameState> = {
  label: () => 'Which player?',
  hint: ({ players }) => players.map(({ name }, index) => `${index + 1} ${name}`).join(' · '),
  read: (text, { players }) =>
    /^\d$/.test(text) && players[Number(text) - 1]
      ? { player: Number(text) }
      : refuse(`Type a player's number, from 1 to ${players.length}.`),
};

const askName = ({ name: current }: Sitter, index: number): PromptStep<GameState> => ({
  label: () => `Name of player ${index + 1}`,
  hint: () => `Enter alone keeps ${current}`,
  read: (text) => ({ [`name${index + 1}`]: checked(nameSchema, text || current) }),
});

const newName = nameSchema.trim().min(1).optional();
const newNames = z.strictObject({
  name1: newName,
  name2: newName,
  name3: newName,
  name4: newName,
  name5: newName,
  name6: newName,
});

/** The commands that every game with seats has. */
export function commonCommands<State extends GameState, Context extends RuleContext = RuleContext>({
  modes,
  group = 'Host',
  setScore,
  canOwe = false,
  onNewName,
  extra,
}: CommonRules<State, Context>) {
  const command = commandsOf<State, Context>();
  const written = ({ mode }: State, score: number): string => formatScore(score, modes[mode]?.money ?? false);
  const total = canOwe ? z.int().min(-LIMITS.money).max(LIMITS.money) : scoreSchema;
  const playerIn = ({ players }: State, player: number): Player =>
    players[player - 1] ?? refuse(`There is no player ${player}.`);
  const withinLimit = (state: State, score: number): number =>
    score > LIMITS.money ? refuse(`That would pass the limit of ${written(state, LIMITS.money)}.`) : score;

  const askTotal: PromptStep<State> = {
    label: (state, { player }) => `New total for ${playerIn(state, Number(player)).name}`,
    hint: (state) =>
      extra ? `An amount, or ${extra.word.toUpperCase()} to add ${written(state, extra.amount(state))}` : '',
    read(text, state) {
      if (text.toLowerCase() === extra?.word) return { amount: extra.word };
      const unsigned = canOwe ? text.replace(/[-−]/, '') : text;
      const amount = withinLimit(
        state,
        parseAmount(unsigned) ?? refuse('Type a whole amount, such as 1500.'),
      );
      return { amount: unsigned === text ? amount : 0 - amount };
    },
  };

  return [
    command({
      id: 'score.set',
      title: 'Set a new total',
      label: 'Set total…',
      group,
      keys: ['-', 'NumpadSubtract'],
      args: z.strictObject({
        player: z.int().min(1).max(mostSeatsIn(modes)),
        amount: extra ? z.union([total, z.literal(extra.word)]) : total,
      }),
      prompt: [ASK_PLAYER, askTotal],
      run(state, { player, amount }, context) {
        const seated = playerIn(state, player);
        const score =
          typeof amount === 'number'
            ? amount
            : withinLimit(state, seated.score + (extra?.amount(state) ?? 0));
        context.describe(`Set ${seated.name} to ${written(state, score)}`);
        if (setScore) setScore(state, player, score, context);
        else seated.score = score;
      },
    }),
    command({
      id: 'players.name',
      title: "Enter the players' names",
      label: 'Names…',
      group,
      keys: ['F6'],
      args: newNames,
      prompt: (state) => peopleIn(modes, state).map(askName),
      run(state, names) {
        for (const [field, name] of Object.entries(names)) {
          const player = Number(field.at(-1));
          if (name === undefined || name === playerIn(state, player).name) continue;
          playerIn(state, player).name = name;
          onNewName?.(state, player);
        }
      },
    }),
    filesCommand<State, Context>(group),
  ];
}

/** This is the only common command that a game with no seats needs. */
export function filesCommand<State, Context>(group = 'Host') {
  return commandsOf<State, Context>()({
    id: 'files.choose',
    title: "Choose this game's files",
    label: 'Files…',
    group,
    keys: ['Ctrl+F'],
    panel: 'files',
  });
}

/** The command by which a script sets a game's options. */
export function optionsCommand<State extends GameState, Options extends object, Input>(
  schema: z.ZodType<Options, Input>,
  {
    when,
    apply,
  }: { when?: Condition; apply?: (state: State, options: Options, context: RuleContext) => void } = {},
) {
  return commandsOf<State, RuleContext>()({
    id: 'options.set',
    title: 'Set the options',
    group: 'Host',
    unlisted: true,
    when,
    args: z.strictObject({ options: schema }),
    run(state, { options }, context) {
      if (apply) apply(state, options, context);
      else state.options = options;
    },
  });
}

export type CommonCall = CallsOf<ReturnType<typeof commonCommands>>;
