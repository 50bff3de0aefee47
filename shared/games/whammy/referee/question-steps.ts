import { at } from '../../../lists';
import { formatMoney } from '../../../money';
import type { WhammyMoment } from '../effects';
import { lightUp, startClock } from '../rules/podiums';
import { nameOf, playerAt, type WhammyState } from '../state';
import type { Asking, Reply } from './memory';
import {
  bankPlayer,
  closeQuestion,
  drawQuestion,
  judgeBankAnswer,
  nextToChoose,
  offerChoices,
  replyOf,
  revealAnswer,
  showQuestion,
  takeBuzzersReply,
  takeReply,
} from './quiz';
import { announce, type Choice, type Step } from './step';
import { stillIn } from './turns';

type Replying = (reply: Reply, moment: WhammyMoment) => void;

const NO_ANSWER: Reply = { text: '', right: false };

function verdicts(reply: Replying): Choice[] {
  return [
    { name: 'correct', label: 'Right', take: (moment) => reply({ text: '', right: true }, moment) },
    { name: 'wrong', label: 'Wrong', take: (moment) => reply(NO_ANSWER, moment) },
  ];
}

function picks(asking: Asking, answers: readonly string[], open: boolean, reply: Replying): Choice[] {
  return answers.map((label, index) => ({
    name: 'pick',
    number: index + 1,
    label,
    open,
    take: (moment) => reply(replyOf(asking, label), moment),
  }));
}

export function nobodyBuzzed(state: WhammyState, moment: WhammyMoment): void {
  offerChoices(state, '', moment);
  announce(state, 'Nobody buzzed.', moment);
}

function buzzStep(state: WhammyState): Step {
  const running = state.live.clockEndsAt !== null;
  const buzzes = stillIn(state).map((player): Choice => ({
    name: 'pick',
    number: player,
    label: `${nameOf(state, player)} buzzed`,
    take(moment) {
      lightUp(state, player, moment);
      moment.describe(`${nameOf(state, player)} buzzes`);
    },
  }));
  const next: Choice = running
    ? { name: 'next', label: 'Nobody buzzed', givesUp: true, take: (moment) => nobodyBuzzed(state, moment) }
    : { name: 'next', label: 'Start the clock', take: (moment) => startClock(state, moment) };
  return {
    kind: 'buzz',
    player: null,
    headline: 'Who buzzes first?',
    help: running
      ? 'Three seconds. If nobody buzzes, everyone gets choices.'
      : 'Read the question out, then start the three-second clock. A right buzz-in earns three spins.',
    choices: [next, ...buzzes],
  };
}

function answerStep(state: WhammyState, asking: Asking, player: number): Step {
  const reply: Replying = (given, moment) => takeBuzzersReply(state, player, given, moment);
  // In alphabetical order, for a host who plays with the answers hidden.
  const listed = asking.question.choices.toSorted((a, b) => a.localeCompare(b, 'en'));
  return {
    kind: 'answer',
    player,
    headline: `What does ${nameOf(state, player)} answer?`,
    help: "Don't say yet whether it is right: the others get their turn first.",
    choices: [
      ...(listed.length > 0 ? picks(asking, listed, false, reply) : verdicts(reply)),
      {
        name: 'next',
        label: 'No answer',
        givesUp: true,
        take: (moment) => takeBuzzersReply(state, player, null, moment),
      },
    ],
  };
}

function chooseStep(state: WhammyState, asking: Asking, player: number): Step {
  const reply: Replying = (given, moment) => takeReply(state, player, given, moment);
  const hasChoices = asking.offered.length > 0;
  return {
    kind: 'choose',
    player,
    headline: hasChoices
      ? `Which does ${nameOf(state, player)} choose?`
      : `Is ${nameOf(state, player)} right?`,
    help: `${hasChoices ? 'Read the choices out. ' : ''}A right answer earns one spin.`,
    choices: [
      ...(hasChoices ? picks(asking, asking.offered, true, reply) : verdicts(reply)),
      { name: 'next', label: 'No answer', givesUp: true, take: (moment) => reply(NO_ANSWER, moment) },
    ],
  };
}

function judgeStep(state: WhammyState, player: number): Step {
  const reply: Replying = (given, moment) => judgeBankAnswer(state, player, given, moment);
  return {
    kind: 'judge',
    player,
    headline: `Is ${nameOf(state, player)} right?`,
    help: `There are no choices. A right answer wins all that is in the Bank: ${formatMoney(state.bank.value)}.`,
    choices: [
      ...verdicts(reply),
      { name: 'next', label: 'No answer', givesUp: true, take: (moment) => reply(NO_ANSWER, moment) },
    ],
  };
}

export function isLastQuestion({ referee, options }: WhammyState): boolean {
  return referee.questionsDone >= options.questions;
}

/** Ends this question, and fetches the next if round 2 has more. */
export function moveOn(state: WhammyState, moment: WhammyMoment): void {
  const more = bankPlayer(state) === undefined && !isLastQuestion(state);
  closeQuestion(state);
  if (more) drawQuestion(state, moment);
  moment.describe(more ? 'Next question' : 'End the question');
}

export function questionStep(state: WhammyState, asking: Asking): Step {
  const forBank = bankPlayer(state);
  const hosts = (
    kind: Step['kind'],
    headline: string,
    help: string,
    label: string,
    take: Choice['take'],
  ): Step => ({
    kind,
    player: forBank ?? null,
    headline,
    help,
    choices: [{ name: 'next', label, take }],
  });

  if (asking.phase === 'held') {
    const headline =
      forBank === undefined
        ? `Question ${state.referee.questionsDone + 1} of ${state.options.questions}`
        : `${nameOf(state, forBank)} plays for the Big Bank`;
    return hosts('show', headline, 'Only you can see the question so far.', 'Show the question', (moment) =>
      showQuestion(state, moment),
    );
  }
  if (asking.phase === 'judged') {
    const label = forBank === undefined && !isLastQuestion(state) ? 'Next question' : 'Go on';
    return hosts('go-on', 'The answer is on the screen', '', label, (moment) => moveOn(state, moment));
  }
  if (forBank !== undefined) return judgeStep(state, forBank);
  if (asking.phase === 'open') {
    const buzzer = stillIn(state).find((player) => playerAt(state, player).light);
    return buzzer === undefined ? buzzStep(state) : answerStep(state, asking, buzzer);
  }
  const chooser = nextToChoose(state);
  if (chooser !== undefined) return chooseStep(state, asking, chooser);
  return hosts(
    'reveal',
    'All have answered',
    'Revealing the answer pays the spins.',
    'Reveal the answer',
    (moment) => revealAnswer(state, moment),
  );
}

/** Gives a computer's answer to whichever question step is waiting for it. */
export function replyAsComputer(state: WhammyState, step: Step, player: number, moment: WhammyMoment): void {
  const asking = state.referee.asking as Asking;
  const { answer, choices } = asking.question;
  const guesses = step.kind === 'choose' ? asking.offered : choices.filter((choice) => choice !== answer);
  const guess = guesses.length > 0 ? replyOf(asking, at(guesses, moment.random(guesses.length))) : NO_ANSWER;
  const reply = asking.knowers.includes(player)
    ? { text: choices.length > 0 || step.kind === 'judge' ? answer : '', right: true }
    : guess;
  if (step.kind === 'answer') takeBuzzersReply(state, player, reply, moment);
  else if (step.kind === 'choose') takeReply(state, player, reply, moment);
  else judgeBankAnswer(state, player, reply, moment);
}
