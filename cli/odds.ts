import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { describeProblem } from '@shared/formats/problems';
import { shippedQuestions } from '@shared/formats/questions';
import { MaterialReader } from '@shared/games/whammy/files/load';
import { whammy } from '@shared/games/whammy/game';
import { formatChance, oddsOf, type Odds } from '@shared/games/whammy/rules/odds';
import { applyMaterial } from '@shared/games/whammy/rules/material';
import { mean } from '@shared/lists';
import { formatMoney, formatNumber } from '@shared/kit/money';
import type { SimulationView, Spread } from '@shared/engine/simulation';
import { parseOrComplain, UsageError, wholeNumber } from '../electron/flags';
import { simulate } from '../electron/show/simulator';
import { diskLibrary } from '../electron/storage/library';

const OPTIONS = {
  load: { type: 'string', multiple: true },
  games: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;
const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000;
const BAR_WIDTH = 40;

type Round = Odds & { round: number };

const money = (amount: number): string => formatMoney(Math.round(amount));

function chart(title: string, spread: Spread, label: (value: number) => string): string[] {
  const tallest = Math.max(...spread.histogram.map(({ games }) => games));
  return [
    '',
    `${title}: ${label(spread.mean)} on average, median ${label(spread.median)}, over ${label(spread.high)} in one game of 20`,
    ...spread.histogram.map(
      ({ from, games }) =>
        `${label(from).padStart(12)} ${'#'.repeat(Math.round((BAR_WIDTH * games) / tallest))}`,
    ),
  ];
}

function inWords(rounds: Round[], { done, problem, spreads }: SimulationView): string {
  const { winnerTotal, payout, spins, bankWon, carWon } = spreads ?? {};
  const exact = rounds.map(
    ({ round, whammyChance, averageValue }) =>
      `Round ${round}: ${formatChance(whammyChance)} chance of a whammy, and ${money(averageValue)} for an average spin`,
  );
  if (!winnerTotal || !payout || !spins || !bankWon || !carWon)
    return [...exact, ...(problem ? [problem] : [])].join('\n');
  return [
    ...exact,
    '',
    `In ${formatNumber(done)} games between computers, a game cost ${money(payout.mean)} on average.`,
    `The Big Bank was won in ${formatChance(bankWon.mean)} of them, and the car went home in ${formatChance(carWon.mean)}.`,
    ...chart("The winner's total", winnerTotal, money),
    ...chart('Spins in a game', spins, (count) => formatNumber(Math.round(count))),
  ].join('\n');
}

/** `big-board odds`: what a board will do and cost. Gives the exit code. */
export async function odds(args: string[]): Promise<number> {
  const { values, positionals } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0)
    throw new UsageError(
      'odds takes one board: big-board odds BOARD [--load PRIZES] [--games N] [--seed N] [--json]',
    );
  const games = wholeNumber('games', values.games, MOST_GAMES) ?? USUAL_GAMES;
  const seed = wholeNumber('seed', values.seed, 2 ** 32 - 1) ?? randomInt(2 ** 31);

  const library = diskLibrary(path.join(__dirname, '../../data'));
  const reader = new MaterialReader(library);
  const state = whammy.create({ mode: 'referee', library });
  const loaded = (values.load ?? []).map((each) => reader.read(path.resolve(each)));
  const board = reader.read(path.resolve(file), { as: 'board' });
  for (const { name, problems } of reader.reports)
    for (const problem of problems) console.error(describeProblem(name, problem));
  if (reader.failed) return 1;
  for (const material of [...loaded, board]) applyMaterial(state, material);

  const rounds = Object.entries(board.boards ?? {}).map(([round, each]): Round => {
    const prizes = state.prizeFiles[round === '3' ? 3 : 1].items;
    return { round: Number(round), ...oddsOf(each?.items ?? [], mean(prizes.map(({ value }) => value))) };
  });
  const showProgress = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\u001b[K`);
  };
  const onProgress = ({ done }: SimulationView): void =>
    showProgress(`Playing game ${formatNumber(done)} of ${formatNumber(games)}`);
  const view = await simulate(
    { game: whammy.id, state, questions: shippedQuestions(library) },
    { games, seed, threads: Math.min(8, availableParallelism()), onProgress },
  );
  showProgress('');

  const { bankWon, carWon, ...spreads } = view.spreads ?? {};
  const report = {
    rounds,
    games: view.spreads ? view.done : 0,
    ...spreads,
    bankWon: bankWon?.mean,
    carWon: carWon?.mean,
    problem: view.problem ?? undefined,
  };
  console.log(values.json ? JSON.stringify(report, null, 2) : inWords(rounds, view));
  return 0;
}
