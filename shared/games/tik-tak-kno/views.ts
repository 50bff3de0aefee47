import { say } from './words';
import { type Countdown, countdownOf, secondsUsed } from '../../kit/clock';
import type { Seat } from '../../kit/seats';
import type { Step } from '../../kit/step';
import { type Occasion } from './files/taunts';
import { type Mark, markOf, otherThan } from './rules/grid';
import type { Options } from './rules/options';
import { type GridResult, recordTableOf, resultOf } from './rules/result';
import { pointsForRight } from './rules/scoring';
import {
  isMaster,
  kindOf,
  nameOf,
  ownersOf,
  type Ruling,
  scoredMs,
  secondsFor,
  type Situation,
  type TikTakKnoState,
} from './state';
import { stepOf } from './step';
import { common } from '../../kit/common-words';
import { isUnderstood } from './rules/master';

interface Verdict {
  text: string;
  choices: string[];
  answer: string;
  given: number | null;
  ruling: Ruling;
  points: number[];
}

export interface TikTakKnoView {
  mode: TikTakKnoState['mode'];
  situation: Situation;
  squares: { category: string; owner: Mark | null }[];
  highlight: number;
  players: { name: string; score: number }[];
  /** Who picks or answers now. */
  turn: number | null;
  question: { text: string; choices: string[] } | null;
  /** The category of the open or last question. */
  category: string;
  clock: Countdown | null;
  /** The clock's starting time, in seconds. */
  seconds: number;
  secondsUsed: number;
  secondsLeft: number;
  /** What a right answer scores at this second. */
  worth: number;
  verdict: Verdict | null;
  result: GridResult | null;
  taunt: { when: Occasion; text: string } | null;
  speed: number;
  instructions: boolean;
  options: Options;
  recordTable: string;
  /** One line that says what is happening. */
  caption: string;
}

function verdictOf({ phase, asked }: TikTakKnoState): Verdict | null {
  if (phase !== 'judged' || !asked?.ruling) return null;
  const { question, given, ruling, points } = asked;
  return { text: question.text, choices: question.choices, answer: question.answer, given, ruling, points };
}

const TAUNTS = {
  name: 'hello',
  hello: 'hello',
  pick: 'thinks',
  right: 'concedes',
  wrong: 'gloats',
  late: 'gloats',
  win: 'wins',
  lose: 'loses',
  draw: 'draws',
} as const;

function tauntInWords(state: TikTakKnoState, { when, text }: { when: Occasion; text: string }): string {
  return isUnderstood(state) ? text : say(TAUNTS[when], { name: nameOf(state, 1) });
}

export function audienceView(state: TikTakKnoState): TikTakKnoView {
  const { asked, phase, taunt, options, live } = state;
  const step = stepOf(state);
  const seconds = secondsUsed(state);
  return {
    mode: state.mode,
    situation: kindOf(state),
    squares: state.squares.map(({ category, owner }) => ({ category, owner })),
    highlight: state.highlight,
    players: state.players.map(({ name, score }) => ({ name, score })),
    turn: step.player,
    question:
      phase === 'asking' && asked ? { text: asked.question.text, choices: asked.question.choices } : null,
    category: asked?.question.category ?? '',
    clock: phase === 'asking' ? countdownOf(state, secondsFor(state) * 1000) : null,
    seconds: secondsFor(state),
    secondsUsed: seconds,
    secondsLeft: secondsFor(state) - seconds,
    worth: pointsForRight(scoredMs(state, seconds * 1000)),
    verdict: verdictOf(state),
    result: resultOf(state),
    taunt: taunt && { when: taunt.when, text: options.taunts ? tauntInWords(state, taunt) : '' },
    speed: state.settings.speed,
    instructions: live.instructions,
    options,
    recordTable: recordTableOf(state),
    caption: step.said ?? step.headline,
  };
}

function statusOf(state: TikTakKnoState, step: Step, player: number): string {
  const result = resultOf(state);
  if (result) return result.winner ? common('wins', { name: nameOf(state, result.winner) }) : say('draw');
  if (step.kind === 'ready') return say('youAre', { mark: markOf(player) });
  if (step.player !== player) return common('theirTurn', { name: nameOf(state, otherThan(player)) });
  if (step.kind === 'picking') return say('pick');
  if (step.kind === 'asking') return state.asked?.question.text ?? '';
  if (step.kind === 'stopped') return common('clockStopped');
  return state.asked?.ruling === 'right' ? common('right') : say('missed');
}

/** The win is celebrated once the last answer has been cleared away. */
export function seatsOf(state: TikTakKnoState, step: Step): Partial<Seat>[] {
  return [1, 2].map((player) => {
    const held = ownersOf(state).filter((owner) => owner === markOf(player)).length;
    return {
      human: !isMaster(state, player),
      wins: state.phase === 'over' && resultOf(state)?.winner === player,
      note: say('holds', { mark: markOf(player), count: held }),
      status: statusOf(state, step, player),
    };
  });
}
