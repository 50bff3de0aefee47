import { formatMoney } from '../../../../kit/money';
import { playerAt, playersIn, type WhammyState } from '../../state';
import { say } from '../../words';
import { listsCar } from '../car';
import { questionsOf, roundOf, targetOf } from '../rounds';
import { prizeName, type BoardSlide } from '../slides';
import type { Asking } from './memory';
import { bonusMultiplier } from './outcome';
import { bankPlayer, spinsWon } from './quiz';
import type { RefereeChoice, RefereeStep } from './step';
import { stillIn } from './turns';
import { anyRight } from './written-steps';

export type OfferedChoice = Pick<RefereeChoice, 'name' | 'number' | 'label' | 'square'>;

export interface Offer {
  kind: RefereeStep['kind'];
  /** Only the choices that the player may see. */
  choices: OfferedChoice[];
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
  replies: {
    player: number;
    text: string;
    buzzed: boolean;
    stayed?: boolean;
    right: boolean | null;
    spins: number | null;
  }[];
  /** Where answers are written. Each text is empty until pens are down, and the host has read it. */
  written?: {
    isOpen: boolean;
    anyRight: boolean | null;
    answers: { player: number; text: string; isIn: boolean }[];
  };
}

export interface RefereeView extends Offer {
  question: QuestionView | null;
  /** The slide that was just hit, which the board may already have replaced. */
  hit: BoardSlide | null;
  dilemma: NonNullable<RefereeStep['dilemma']> | null;
  times: number;
  passes: number;
  bonus: boolean;
  lastToBreakTie: boolean;
  target: number | null;
  computers: boolean[];
  nobodyWon: boolean;
}

/** A winner's prizes, to read out. */
export interface ReadOut {
  name: string;
  total: string;
  prizes: string[];
}

const choiceView = ({ name, number, label, said = label, square }: RefereeChoice): OfferedChoice => ({
  name,
  label: said,
  number,
  square,
});

export function offerOf({ kind, choices }: RefereeStep): Offer {
  return { kind, choices: choices.filter(({ open }) => open).map(choiceView) };
}

function writtenView(state: WhammyState, asking: Asking): QuestionView['written'] {
  const isOpen = asking.phase === 'writing';
  const answers = stillIn(state).map((player) => {
    const { text = '', right = null } = asking.written?.[player - 1] ?? {};
    return { player, text: isOpen || right === null ? '' : text, isIn: text !== '' };
  });
  return { isOpen, anyRight: anyRight(asking), answers };
}

function questionView(state: WhammyState, asking: Asking): QuestionView {
  const { question, phase, offered, replies, buzzer } = asking;
  const judged = phase === 'judged';
  const forBank = bankPlayer(state) !== undefined;
  return {
    heading: forBank
      ? judged
        ? say('forBank')
        : say('forBankOf', { amount: formatMoney(state.bank.value) })
      : say('questionOf', {
          number: state.referee.questionsDone + (judged ? 0 : 1),
          count: questionsOf(roundOf(state), state.options),
        }),
    forBank,
    category: question.category,
    text: question.text,
    choices: offered,
    answer: judged ? question.answer : null,
    ...(asking.written && { written: writtenView(state, asking) }),
    replies: playersIn(state).flatMap((player) => {
      const reply = replies[player - 1];
      if (!reply) return [];
      const spins = judged && !forBank ? spinsWon(asking, player) : null;
      return {
        player,
        text: reply.text,
        buzzed: player === buzzer,
        ...(reply.stayed && { stayed: true }),
        right: judged ? reply.right : null,
        spins,
      };
    }),
  };
}

export function refereeView(state: WhammyState, step: RefereeStep): RefereeView {
  const { referee, options, live } = state;
  const { asking, play } = referee;
  return {
    kind: step.kind,
    choices: offerOf(step).choices,
    question: asking && asking.phase !== 'held' ? questionView(state, asking) : null,
    hit: live.dwell,
    dilemma: step.dilemma ?? null,
    times: play?.times ?? (live.spin?.double ? 2 : bonusMultiplier(state, step.player ?? 0)),
    passes: referee.passes,
    bonus: referee.bonus !== null,
    lastToBreakTie: options.bonus === 'tie-break' && referee.bonus?.finalists.at(-1) === step.player,
    target: targetOf(state),
    computers: options.computers,
    nobodyWon: referee.nobodyWon,
  };
}

export function readOut(state: WhammyState, player: number): ReadOut {
  const podium = playerAt(state, player);
  const { name, score, prizes } = podium;
  const car = listsCar(podium) ? [`The car (${formatMoney(state.settings.car)})`] : [];
  return {
    name,
    total: formatMoney(score),
    prizes: [
      ...prizes.map((prize) => prizeName(prize) + (prize.value > 0 ? ` (${formatMoney(prize.value)})` : '')),
      ...car,
    ],
  };
}
