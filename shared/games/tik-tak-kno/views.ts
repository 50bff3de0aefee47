import type { Occasion } from './files/taunts';
import type { Mark } from './rules/grid';
import type { Options } from './rules/options';
import { recordTableOf, resultOf, type Result } from './rules/result';
import { pointsForRight, SECONDS, wholeSeconds } from './rules/scoring';
import { answererOf, situationOf, type Ruling, type Situation, type TikTakKnoState } from './state';

interface Verdict {
  text: string;
  choices: string[];
  answer: string;
  given: number | null;
  ruling: Ruling;
  points: number[];
}

export interface TikTakKnoView {
  music: null;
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
  secondsUsed: number;
  secondsLeft: number;
  /** What a right answer scores at this second. */
  worth: number;
  verdict: Verdict | null;
  result: Result | null;
  taunt: { when: Occasion; text: string } | null;
  speed: number;
  instructions: boolean;
  options: Options;
  recordTable: string;
}

export interface TikTakKnoHostView {
  answer: string | null;
}

export function turnOf(state: TikTakKnoState): number | null {
  if (state.phase === 'over') return null;
  return state.asked ? answererOf(state) : state.picker;
}

function verdictOf({ phase, asked }: TikTakKnoState): Verdict | null {
  if (phase !== 'judged' || !asked?.ruling) return null;
  const { question, given, ruling, points } = asked;
  return { text: question.text, choices: question.choices, answer: question.answer, given, ruling, points };
}

export function audienceView(state: TikTakKnoState): TikTakKnoView {
  const { asked, phase, taunt, options, live } = state;
  const secondsUsed = live.clockFrom === null ? wholeSeconds(asked?.usedMs ?? 0) : live.seconds;
  return {
    music: null,
    mode: state.mode,
    situation: situationOf(state),
    squares: state.squares.map(({ category, owner }) => ({ category, owner })),
    highlight: state.highlight,
    players: state.players.map(({ name, score }) => ({ name, score })),
    turn: turnOf(state),
    question:
      phase === 'asking' && asked ? { text: asked.question.text, choices: asked.question.choices } : null,
    category: asked?.question.category ?? '',
    secondsUsed,
    secondsLeft: SECONDS - secondsUsed,
    worth: pointsForRight(secondsUsed * 1000),
    verdict: verdictOf(state),
    result: resultOf(state),
    taunt: taunt && { when: taunt.when, text: options.taunts ? taunt.text : '' },
    speed: state.settings.speed,
    instructions: live.instructions,
    options,
    recordTable: recordTableOf(state),
  };
}

export function hostView({ asked }: TikTakKnoState): TikTakKnoHostView {
  return { answer: asked?.question.answer ?? null };
}
