import { isClockRunning } from '../../../../kit/clock';
import { formatMoney } from '../../../../kit/money';
import { at } from '../../../../lists';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, type WhammyState } from '../../state';
import { say } from '../../words';
import { lightUp, startBuzzClock } from '../podiums';
import { questionsLeft, questionsOf, roundOf } from '../rounds';
import type { Asking, Reply } from './memory';
import {
  bankPlayer,
  closeQuestion,
  computersAnswer,
  drawQuestion,
  judgeBankAnswer,
  nextToChoose,
  NO_ANSWER,
  offerChoices,
  replyOf,
  revealAnswer,
  showQuestion,
  takeBuzzersReply,
  takeReply,
} from './quiz';
import { announce, type RefereeChoice, type RefereeStep } from './step';
import { stillIn } from './turns';
import { writtenStep } from './written-steps';

type Replying = (reply: Reply, context: WhammyContext) => void;

function verdicts(reply: Replying): RefereeChoice[] {
  return [
    { name: 'correct', label: 'Right', take: (context) => reply({ text: '', right: true }, context) },
    { name: 'wrong', label: 'Wrong', take: (context) => reply(NO_ANSWER, context) },
  ];
}

function picks(asking: Asking, answers: readonly string[], open: boolean, reply: Replying): RefereeChoice[] {
  return answers.map((label, index) => ({
    name: 'pick',
    number: index + 1,
    label,
    open,
    take: (context) => reply(replyOf(asking, label), context),
  }));
}

export function nobodyBuzzed(state: WhammyState, context: WhammyContext): void {
  offerChoices(state, '', context);
  announce(state, 'Nobody buzzed.', context);
}

function buzzStep(state: WhammyState): RefereeStep {
  const running = isClockRunning(state);
  const buzzes = stillIn(state).map((player): RefereeChoice => ({
    name: 'pick',
    number: player,
    label: `${nameOf(state, player)} buzzed`,
    take(context) {
      lightUp(state, player, context);
      context.describe(`${nameOf(state, player)} buzzes`);
    },
  }));
  const next: RefereeChoice = running
    ? { name: 'next', label: 'Nobody buzzed', givesUp: true, take: (context) => nobodyBuzzed(state, context) }
    : { name: 'next', label: 'Start the clock', take: (context) => startBuzzClock(state, context) };
  return {
    kind: 'buzz',
    player: null,
    headline: 'Who buzzes first?',
    help: running
      ? 'If nobody buzzes, everyone gets choices.'
      : 'Read the question out, then start the clock. A right buzz-in earns three spins.',
    choices: [next, ...buzzes],
  };
}

function answerStep(state: WhammyState, asking: Asking, player: number): RefereeStep {
  const reply: Replying = (given, context) => takeBuzzersReply(state, player, given, context);
  // In alphabetical order, which gives nothing away.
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
        take: (context) => takeBuzzersReply(state, player, null, context),
      },
    ],
  };
}

function chooseStep(state: WhammyState, asking: Asking, player: number): RefereeStep {
  const reply: Replying = (given, context) => takeReply(state, player, given, context);
  const hasChoices = asking.offered.length > 0;
  if (asking.written) {
    const own = at(asking.written, player - 1);
    const stay = (context: WhammyContext): void =>
      takeReply(state, player, { text: own.text, right: own.right === true, stayed: true }, context);
    // Switching to the answer that they wrote counts as staying, however they spelt it.
    const isOwn = (given: Reply): boolean =>
      (own.right === true && given.right) ||
      (own.text !== '' && given.text === replyOf(asking, own.text).text);
    const change: Replying = (given, context) => (isOwn(given) ? stay(context) : reply(given, context));
    return {
      kind: 'choose',
      player,
      headline: `Does ${nameOf(state, player)} stay or switch?`,
      help: 'A right answer that was kept earns three spins, and a right switch one.',
      choices: [
        ...(hasChoices ? picks(asking, asking.offered, true, change) : verdicts(reply)),
        { name: 'next', ...say.both('stay'), deed: 'freeze', open: true, take: stay },
      ],
    };
  }
  return {
    kind: 'choose',
    player,
    headline: hasChoices
      ? `Which does ${nameOf(state, player)} choose?`
      : `Is ${nameOf(state, player)} right?`,
    help: `${hasChoices ? 'Read the choices out. ' : ''}A right answer earns one spin.`,
    choices: [
      ...(hasChoices ? picks(asking, asking.offered, true, reply) : verdicts(reply)),
      { name: 'next', label: 'No answer', givesUp: true, take: (context) => reply(NO_ANSWER, context) },
    ],
  };
}

function judgeStep(state: WhammyState, player: number): RefereeStep {
  const reply: Replying = (given, context) => judgeBankAnswer(state, player, given, context);
  return {
    kind: 'judge',
    player,
    headline: `Is ${nameOf(state, player)} right?`,
    help: `There are no choices. A right answer wins all that is in the Bank: ${formatMoney(state.bank.value)}.`,
    choices: [
      ...verdicts(reply),
      { name: 'next', label: 'No answer', givesUp: true, take: (context) => reply(NO_ANSWER, context) },
    ],
  };
}

/** Ends this question, and fetches the next if the round has more. */
export function moveOn(state: WhammyState, context: WhammyContext): void {
  const more = bankPlayer(state) === undefined && questionsLeft(state) > 0;
  closeQuestion(state);
  if (more) drawQuestion(state, context);
  context.describe(more ? 'Next question' : 'End the question');
}

export function questionStep(state: WhammyState, asking: Asking): RefereeStep {
  const forBank = bankPlayer(state);
  const hosts = (
    kind: RefereeStep['kind'],
    headline: string,
    help: string,
    label: string,
    take: RefereeChoice['take'],
  ): RefereeStep => ({
    kind,
    player: forBank ?? null,
    headline,
    help,
    choices: [{ name: 'next', label, take }],
  });

  if (asking.phase === 'held') {
    const headline =
      forBank === undefined
        ? `Question ${state.referee.questionsDone + 1} of ${questionsOf(roundOf(state), state.options)}`
        : `${nameOf(state, forBank)} plays for the Big Bank`;
    return hosts(
      'show',
      headline,
      'The audience has yet to see the question.',
      'Show the question',
      (context) => showQuestion(state, context),
    );
  }
  if (asking.phase === 'judged') {
    const label = forBank === undefined && questionsLeft(state) > 0 ? 'Next question' : 'Go on';
    return hosts('go-on', 'The answer is on the screen', '', label, (context) => moveOn(state, context));
  }
  if (forBank !== undefined) return judgeStep(state, forBank);
  if (asking.phase === 'writing' || asking.phase === 'ruling') return writtenStep(state, asking);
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
    (context) => revealAnswer(state, context),
  );
}

/** Gives a computer's answer to whichever question step is waiting for it. */
export function replyAsComputer(
  state: WhammyState,
  step: RefereeStep,
  player: number,
  context: WhammyContext,
): void {
  const asking = state.referee.asking as Asking;
  const { answer, choices } = asking.question;
  const guesses = step.kind === 'choose' ? asking.offered : choices.filter((choice) => choice !== answer);
  const knows = asking.knowers.includes(player);
  if (knows && asking.written) return step.choices.at(-1)?.take(context);
  const given = computersAnswer(asking, player, guesses, context.random);
  const reply = knows && choices.length === 0 && step.kind !== 'judge' ? { ...given, text: '' } : given;
  if (step.kind === 'answer') takeBuzzersReply(state, player, reply, context);
  else if (step.kind === 'choose') takeReply(state, player, reply, context);
  else judgeBankAnswer(state, player, reply, context);
}
