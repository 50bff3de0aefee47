import { mapValues } from 'es-toolkit';
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { GameState } from '@shared/engine/game';
import type { ExactOdds, Simulation, SimulationView, Spread } from '@shared/engine/simulation';
import { describeProblem } from '@shared/formats/problems';
import { shippedQuestions } from '@shared/formats/questions';
import { findGame, GAMES } from '@shared/games';
import { formatNumber } from '@shared/kit/money';
import { simulate } from '../electron/evening/simulator';
import { parseOrComplain, UsageError, wholeNumber } from '../electron/flags';
import { diskLibrary } from '../electron/storage/disk';

const OPTIONS = {
  load: { type: 'string', multiple: true },
  game: { type: 'string' },
  games: { type: 'string' },
  seed: { type: 'string' },
  json: { type: 'boolean' },
} as const;
const USUAL_GAMES = 10_000;
const MOST_GAMES = 1_000_000;
const BAR_WIDTH = 40;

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

function inWords(
  simulation: Simulation<GameState>,
  exact: ExactOdds,
  { done, problem, spreads }: SimulationView,
): string {
  if (!spreads) return [...exact.lines, ...(problem ? [problem] : [])].join('\n');
  const charts = Object.entries(simulation.charts).flatMap(([name, { title, label }]) =>
    spreads[name] ? chart(title, spreads[name], label) : [],
  );
  return [
    ...exact.lines,
    '',
    ...simulation.summary(
      done,
      mapValues(spreads, ({ mean }) => mean),
    ),
    ...charts,
  ].join('\n');
}

/** `big-board odds`: reports a board's odds and what it will cost. Returns the exit code. */
export async function odds(args: string[]): Promise<number> {
  const { values, positionals } = parseOrComplain(() =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true }),
  );
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0)
    throw new UsageError(
      'odds takes one board: big-board odds BOARD [--game NAME] [--load PRIZES] [--games N] [--seed N] [--json]',
    );
  const games = wholeNumber('games', values.games, MOST_GAMES) ?? USUAL_GAMES;
  const seed = wholeNumber('seed', values.seed, 2 ** 32 - 1) ?? randomInt(2 ** 31);

  // A packaged program keeps its data beside its archive.
  const library = diskLibrary(path.join(path.join(__dirname, '../..').replace(/app\.asar$/, ''), 'data'));
  const { id, simulation } = findGame(values.game?.toLowerCase() ?? GAMES[0].id) ?? {};
  if (!id || !simulation)
    throw new UsageError(
      `--game takes one of: ${GAMES.flatMap((game) => (game.simulation ? game.id : [])).join(', ')}.`,
    );
  const {
    reports,
    state,
    odds: exact,
  } = simulation.withFiles(
    [...(values.load ?? []), file].map((each) => path.resolve(each)),
    library,
  );
  for (const { name, problems } of reports)
    for (const problem of problems) console.error(describeProblem(name, problem));
  if (!state || !exact) return 1;

  const showProgress = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${text}\u001b[K`);
  };
  const onProgress = ({ done }: SimulationView): void =>
    showProgress(`Playing game ${formatNumber(done)} of ${formatNumber(games)}`);
  const view = await simulate(
    { game: id, state, questions: shippedQuestions(library) },
    { games, seed, threads: Math.min(8, availableParallelism()), onProgress },
  );
  showProgress('');

  const report = {
    ...exact.fields,
    games: view.spreads ? view.done : 0,
    ...mapValues(view.spreads ?? {}, (spread, name) =>
      simulation.shares.includes(name) ? spread.mean : spread,
    ),
    problem: view.problem ?? undefined,
  };
  console.log(values.json ? JSON.stringify(report, null, 2) : inWords(simulation, exact, view));
  return 0;
}
