import { formatMoney } from '../../../../kit/money';
import { prizeName, type BoardSlide } from '../slides';
import { playerAt, type WhammyState } from '../../state';
import type { Asking } from './memory';
import { bonusMultiplier } from './outcome';
import { bankPlayer, spinsWon } from './quiz';
import { obviousIn, type Choice, type Step } from './step';
import { PLAYER_NUMBERS } from '../counts';
import { hasCar } from '../car';

export type ChoiceView = Pick<Choice, 'name' | 'number' | 'label' | 'square'>;

export interface StepView {
  kind: Step['kind'];
  /** Only those that are the player's to see. */
  choices: ChoiceView[];
}

export interface QuestionView {
  heading: string;
  forBank: boolean;
  category: string;
  text: string;
  choices: string[];
  /** Null until it is judged. */
  answer: string | null;
  /** `right` and `spins` are null until it is judged. */
  replies: { player: number; text: string; buzzed: boolean; right: boolean | null; spins: number | null }[];
}

export interface RefereeView extends StepView {
  question: QuestionView | null;
  /** The slide that was just hit, which the board may already have replaced. */
  hit: BoardSlide | null;
  times: number;
  passes: number;
  bonus: boolean;
  lastToBreakTie: boolean;
  target: number | null;
  computers: boolean[];
  nobodyWon: boolean;
}

export interface RefereeHostView {
  kind: Step['kind'];
  headline: string;
  help: string;
  news: string;
  choices: (ChoiceView & { obvious: boolean; givesUp: boolean; isAnswer: boolean })[];
  /** The step is a computer's: it is about to play, or waits for Enter. */
  computer: 'thinking' | 'waiting' | null;
  question: {
    text: string;
    answer: string;
    category: string;
    phase: Asking['phase'];
    forBank: boolean;
  } | null;
  /** The winners' prizes, to read out. */
  readOut: { name: string; total: string; prizes: string[] }[];
}

const choiceView = ({ name, number, label, square }: Choice): ChoiceView => ({
  name,
  label,
  ...(number !== undefined && { number }),
  ...(square !== undefined && { square }),
});

export function stepView({ kind, choices }: Step): StepView {
  return { kind, choices: choices.filter(({ open }) => open).map(choiceView) };
}

function questionView(state: WhammyState, asking: Asking): QuestionView {
  const { question, phase, offered, replies, buzzer } = asking;
  const judged = phase === 'judged';
  const forBank = bankPlayer(state) !== undefined;
  return {
    heading: forBank
      ? `FOR THE BIG BANK${judged ? '' : `: ${formatMoney(state.bank.value)}`}`
      : `QUESTION ${state.referee.questionsDone + (judged ? 0 : 1)} OF ${state.options.questions}`,
    forBank,
    category: question.category,
    text: question.text,
    choices: offered,
    answer: judged ? question.answer : null,
    replies: PLAYER_NUMBERS.flatMap((player) => {
      const reply = replies[player - 1];
      if (!reply) return [];
      const spins = judged && !forBank ? spinsWon(asking, player) : null;
      return {
        player,
        text: reply.text,
        buzzed: player === buzzer,
        right: judged ? reply.right : null,
        spins,
      };
    }),
  };
}

export function refereeView(state: WhammyState, step: Step): RefereeView {
  const { referee, options, live } = state;
  const { asking, play } = referee;
  return {
    kind: step.kind,
    choices: stepView(step).choices,
    question: asking && asking.phase !== 'held' ? questionView(state, asking) : null,
    hit: live.dwell?.slide ?? null,
    times: play?.times ?? (live.spin?.double ? 2 : bonusMultiplier(state, step.player ?? 0)),
    passes: referee.passes,
    bonus: referee.bonus !== null,
    lastToBreakTie: options.bonus === 'tie-break' && referee.bonus?.finalists.at(-1) === step.player,
    target: state.round === 3 ? options.target : null,
    computers: options.computers,
    nobodyWon: referee.nobodyWon,
  };
}

function readOut(state: WhammyState, player: number): RefereeHostView['readOut'][number] {
  const podium = playerAt(state, player);
  const { name, score, prizes } = podium;
  const car = hasCar(podium) ? [`The car (${formatMoney(state.settings.car)})`] : [];
  return {
    name,
    total: formatMoney(score),
    prizes: [...prizes.map((prize) => `${prizeName(prize)} (${formatMoney(prize.value)})`), ...car],
  };
}

export function refereeHostView(state: WhammyState, step: Step, isComputers: boolean): RefereeHostView {
  const { asking, news } = state.referee;
  const obvious = isComputers ? undefined : obviousIn(step);
  const answers = step.kind === 'answer' || step.kind === 'choose';
  return {
    kind: step.kind,
    headline: step.headline,
    help: step.help,
    news,
    choices: step.choices.map((choice) => ({
      ...choiceView(choice),
      obvious: choice === obvious,
      givesUp: choice.givesUp ?? false,
      isAnswer: answers && choice.name === 'pick' && choice.label === asking?.question.answer,
    })),
    computer: isComputers ? (state.live.auto ? 'thinking' : 'waiting') : null,
    question: asking && {
      text: asking.question.text,
      answer: asking.question.answer,
      category: asking.question.category,
      phase: asking.phase,
      forBank: bankPlayer(state) !== undefined,
    },
    readOut: state.winners.map((player) => readOut(state, player)),
  };
}
