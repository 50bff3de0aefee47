import { sum } from 'es-toolkit';
import type { RuleContext } from '../../engine/context';
import type { GameEvent } from '../../engine/events';
import type { ExactOdds, Sample, Simulation } from '../../engine/simulation';
import { beginStep, nextDue, runDue } from '../../engine/timing';
import { writeChecked } from '../../formats/documents';
import { formatMoney, formatNumber } from '../../kit/money';
import type { QuestionPool } from '../../kit/question-pool';
import { EMPTY_ROOM } from '../../kit/room';
import { standIn } from '../../kit/seats';
import { identityOf } from '../../kit/step';
import { mean } from '../../lists';
import type { Random } from '../../random';
import { refuse } from '../../refusal';
import type { WhammyContext } from './events';
import { boardsOf, FORMATS, MaterialReader } from './files/load';
import { hasCar } from './rules/car';
import { USUAL_PLAYERS } from './rules/counts';
import { shippedKit, stateWith } from './rules/create';
import { applyMaterial } from './rules/material';
import { formatChance, oddsOf } from './rules/odds';
import { stopAndResolve, takeNext } from './rules/referee/flow';
import { awaitedStep, refereeStep } from './rules/referee/next-step';
import { OPTIONS_OF } from './rules/referee/options';
import { SLIDES_PER_SQUARE, SQUARE_COUNT } from './rules/ring';
import { type BoardKey, HIGH_BOARD, LOW_BOARD, roundOn } from './rules/rounds';
import type { Material } from './rules/schemas';
import { ringOf, type ShowId } from './rules/shows';
import type { Slide } from './rules/slides';
import { TIMING } from './rules/timing';
import { playerAt, type WhammyState } from './state';
import { whichStep } from './step';

/** A game that isn't over after this many events never will be, as on a board with nothing but moves. */
const MOST_EVENTS = 20_000;

const ignore = (): void => {};

interface Watch {
  afterEach?: () => void;
  /** Replaces the light's jumps, and must stop the board. With this set, the computers also take no time to think. */
  spin?: (context: WhammyContext) => void;
  emit?: (event: GameEvent) => void;
  /** Takes a step in place of the computer or the host, and returns whether it did. */
  intervene?: (context: WhammyContext) => boolean;
}

/**
 * Plays a game between computers to its end, on the real rules and a fake clock, with a host who only presses Enter.
 * It mutates `state`, and returns whether the game ended.
 */
export function playOut(
  state: WhammyState,
  random: Random,
  questions: QuestionPool,
  { afterEach = ignore, spin, emit = ignore, intervene }: Watch = {},
): boolean {
  const context: RuleContext<GameEvent> = {
    now: 0,
    crowdLagMs: 0,
    room: EMPTY_ROOM,
    random,
    questions,
    emit,
    describe: ignore,
    note: ignore,
    markForced: ignore,
    joinLastAction: ignore,
    request: ignore,
  };
  let awaited: string | undefined;
  for (let events = 0; events < MOST_EVENTS; events++) {
    const step = state.live.spin ? undefined : refereeStep(state);
    if (step?.kind === 'over') return true;
    // With no spin to time, only a race for the buzzer depends on the clock.
    const isTimed = !spin || step?.kind === 'buzz';
    const identity = isTimed ? identityOf(whichStep(state, step ?? awaitedStep(state))) : undefined;
    if (isTimed && identity !== awaited) beginStep(TIMING, state, context);
    awaited = identity;
    const due = isTimed ? nextDue(TIMING, state) : undefined;
    context.now = due ?? context.now;
    if (intervene?.(context)) continue;
    if (spin && state.live.spin) spin(context);
    else if (due === undefined) takeNext(state, context, step);
    else runDue(TIMING, state, context);
    afterEach();
  }
  return false;
}

/** A spin of any length leaves every slide as likely as any other, so its jumps needn't be played. */
export function stopAnywhere(state: WhammyState, context: WhammyContext): void {
  const showing = state.squares.map(() => context.random(SLIDES_PER_SQUARE));
  Object.assign(state.live.spin ?? {}, { pointer: 1 + context.random(SQUARE_COUNT), showing });
  stopAndResolve(state, context);
}

/** One new game with a show's files and options, and three computers. Undefined if it never ends. */
function sampleGame(previous: WhammyState, random: Random, questions: QuestionPool): Sample | undefined {
  const { options } = previous;
  // An expert thinks for too long to play thousands of games.
  const skill = options.skill === 'expert' ? 'sharp' : options.skill;
  const state = stateWith(previous.show, previous, {
    mode: 'referee',
    names: USUAL_PLAYERS.map(standIn),
    options: { ...options, skill, computers: [true, true, true] },
  });
  let [spins, banks] = [0, 0];
  const ended = playOut(state, random, questions, {
    emit: ({ type }) => (banks += Number(type === 'bank.won')),
    spin(context) {
      stopAnywhere(state, context);
      spins++;
    },
  });
  const winners = state.winners.map((player) => playerAt(state, player));
  const sample = {
    winnerTotal: winners[0]?.score ?? 0,
    /** Tied winners are each paid. */
    payout: sum(winners.map(({ score }) => score)),
    spins,
    bankWon: Number(banks > 0),
    carWon: Number(winners.some(hasCar)),
  };
  return ended ? sample : undefined;
}

const money = (amount: number): string => formatMoney(Math.round(amount));

function exactOdds(state: WhammyState, boards: Material['boards'] = {}): ExactOdds {
  const rounds = Object.entries(boards).map(([key, board]) => {
    const prizes = state.prizeFiles[Number(key) === HIGH_BOARD ? HIGH_BOARD : LOW_BOARD].items.filter(
      ({ quantity }) => quantity !== 0,
    );
    const round = roundOn(state.options, Number(key) as BoardKey) || Number(key);
    return { round, ...oddsOf(board?.items ?? [], mean(prizes.map(({ value }) => value)), ringOf(state)) };
  });
  return {
    fields: { rounds },
    lines: rounds.map(
      ({ round, whammyChance, averageValue }) =>
        `Round ${round}: ${formatChance(whammyChance)} chance of a whammy, and ${money(averageValue)} for an average spin`,
    ),
  };
}

export const simulationFor = (show: ShowId): Simulation<WhammyState> => ({
  withRows(state, rows) {
    const { text, items, problems } = writeChecked('board', rows, FORMATS);
    if (text === undefined) refuse(problems[0]?.message ?? 'That is not a board.');
    return {
      ...state,
      boards: { ...state.boards, ...boardsOf('', items as Slide[], undefined) } as WhammyState['boards'],
    };
  },
  withFiles(paths, library) {
    const reader = new MaterialReader(library);
    const materials = paths.map((path, index) =>
      reader.read(path, index === paths.length - 1 ? { as: 'board' } : {}),
    );
    if (reader.failed) return { reports: reader.reports };

    const state = stateWith(show, shippedKit(show, library), {
      mode: 'referee',
      names: USUAL_PLAYERS.map(standIn),
      options: OPTIONS_OF[show].parse({}),
    });
    for (const material of materials) applyMaterial(state, material);
    return { reports: reader.reports, state, odds: exactOdds(state, materials.at(-1)?.boards) };
  },
  play: sampleGame,
  charts: {
    winnerTotal: { title: "The winner's total", label: money },
    spins: { title: 'Spins in a game', label: (count) => formatNumber(Math.round(count)) },
  },
  shares: ['bankWon', 'carWon'],
  summary: (games, { payout = 0, bankWon = 0, carWon = 0 }) => [
    `In ${formatNumber(games)} games between computers, a game cost ${money(payout)} on average.`,
    ...(OPTIONS_OF[show].parse({}).bank || bankWon + carWon > 0
      ? [
          `The Big Bank was won in ${formatChance(bankWon)} of them, and the car went home in ${formatChance(carWon)}.`,
        ]
      : []),
  ],
});
