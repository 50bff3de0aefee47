import type { CallsOf } from '../../engine/command';
import { isClockRunning, isPending } from '../../kit/clock';
import { onAirOf } from '../../kit/question-media';
import type { Poll } from '../../kit/poll';
import type { Step } from '../../kit/step';
import { at } from '../../lists';
import type { COMMANDS } from './commands';
import { letterOf, pollOf, solutionOf } from './rules/cards';
import { type Move, moveOf, nextRound, placeBefore } from './rules/play';
import { hasRounds, isByRound, numberAt, placesIn, roundCount, titleOf } from './rules/rounds';
import { type AskedCard, limitMsOf, type QuizState } from './state';

type QuizStep = Step<CallsOf<typeof COMMANDS>>;

function labelOf(state: QuizState, move: Move): string {
  const { phase, hidden, asked, tieBreaks } = state;
  const labels: Record<Move, string> = {
    begin: `Round ${nextRound(state) + 1}`,
    ask: phase === 'lobby' || phase === 'title' ? 'First question' : 'Next question',
    forward: 'Next question',
    clock: 'Start the clock',
    close: isPending(state, 'reveal')
      ? 'Reveal it without waiting'
      : asked[state.at]?.form === 'typed'
        ? 'Close the question now'
        : 'Reveal the answer now',
    collect: 'Last call for answers',
    'call-in': 'Call the round in',
    reveal:
      phase === 'marking'
        ? `Take the suggestions, and ${isByRound(state) ? 'read out the answers' : 'reveal the answer'}`
        : 'Next answer',
    leaders: 'Show the leaders',
    table: 'Show the table',
    uncover: hidden > 1 ? 'Reveal the next place' : 'Reveal first place',
    end:
      tieBreaks.length > asked.filter(({ tie }) => tie).length
        ? 'Show the winners, or break a tie'
        : 'Show the winners',
    again: 'Play again',
  };
  return labels[move];
}

function wordsOf(state: QuizState, move: Move): Pick<QuizStep, 'headline' | 'help'> {
  const { phase, round, asked } = state;
  const inRound = hasRounds(state) ? `Round ${round + 1}` : '';
  const question = asked[state.at]?.tie
    ? 'Tie-break'
    : `${inRound ? `${inRound}, question` : 'Question'} ${numberAt(state, state.at)} of ${placesIn(state, round).length}`;
  const whileAsking = (): string => {
    if (isPending(state, 'reveal'))
      return 'Chat is a few seconds behind, and is still answering. The answer follows by itself.';
    if (isByRound(state))
      return asked[state.at]?.tie ? '' : 'Answers can be changed until you call the round in.';
    return move === 'clock'
      ? 'The clock is stopped. Phones can still answer.'
      : 'It closes when the time is up.';
  };
  const words: Record<QuizState['phase'], [string, string]> = {
    lobby: ['The room is joining', 'Begin when most are in. Latecomers can still join.'],
    title: [
      [inRound, titleOf(state, round)].filter(Boolean).join(': '),
      state.options.jokers ? 'Jokers can be played until the first question.' : '',
    ],
    asking: [question, whileAsking()],
    collect: ['Last call for answers', 'Once you call the round in, nobody can change an answer.'],
    marking: ['Marking', ''],
    judged: [`${question}: the answer`, ''],
    leaders: ['The leaders', ''],
    table: [hasRounds(state) ? `The table after round ${round + 1}` : 'The table', ''],
    over: [
      'The quiz is over',
      'New show can seat the best of them in the next game. Playing again keeps these answers for the export.',
    ],
  };
  const [headline, help] = words[phase];
  return { headline, help };
}

function asidesOf(state: QuizState, move: Move): QuizStep['choices'] {
  const canPlayOn = state.phase === 'marking' && isByRound(state) && nextRound(state) < roundCount(state);
  const asides: (QuizStep['choices'][number] | false)[] = [
    isClockRunning(state) && { label: 'Pause', call: { id: 'pause' }, role: 'stop' },
    move === 'clock' && { label: 'Reveal the answer', call: { id: 'reveal' } },
    placeBefore(state) !== undefined && { label: 'Read the one before again', call: { id: 'question.back' } },
    canPlayOn && { label: `Play round ${nextRound(state) + 1} first`, call: { id: 'round.next' } },
  ];
  return asides.flatMap((choice) => (choice ? { ...choice, aside: true } : []));
}

function pollAt(state: QuizState, place: number): Poll {
  const card = at(state.asked, place);
  const { stage, exhibit, tie, right } = card;
  return {
    ...pollOf(card, place),
    ...(tie ? { only: [...tie] } : { number: numberAt(state, place) }),
    ...(isByRound(state) ? { isRevisable: true } : { ms: limitMsOf(state) }),
    ...(exhibit?.kind === 'picture' && { picture: exhibit.file }),
    ...(stage === 'closed' && { isClosed: true }),
    ...(stage === 'revealed' && { right: [...right] }),
  };
}

/** The answer sheet for phones. When the pace is question by question, it appears only during marking and the table. */
function sheetOf(state: QuizState): Poll[] | undefined {
  const { phase, asked, round } = state;
  if (asked[state.at]?.tie || phase === 'over') return undefined;
  if (!isByRound(state) && phase === 'marking') return [pollAt(state, state.at)];
  const places = isByRound(state) || phase === 'table' ? placesIn(state, round) : [];
  return places.filter((place) => place < asked.length).map((place) => pollAt(state, place));
}

/** The question on air. There is none while a whole round is being marked. */
export function cardOnAir(state: QuizState): AskedCard | undefined {
  const { phase, asked } = state;
  return phase === 'asking' || phase === 'judged' || (phase === 'marking' && !isByRound(state))
    ? asked[state.at]
    : undefined;
}

export function stepOf(state: QuizState): QuizStep {
  const move = moveOf(state);
  const step: QuizStep = {
    kind: state.phase,
    player: null,
    about: [state.at, state.round, state.hidden, isClockRunning(state), isPending(state, 'reveal')],
    ...wordsOf(state, move),
    choices: [
      { label: labelOf(state, move), call: { id: 'next' }, role: 'obvious' },
      ...asidesOf(state, move),
    ],
    sheet: sheetOf(state),
  };
  const card = cardOnAir(state);
  if (!card) return step;
  const { text, choices, category, notes, exhibit, stage } = card;
  return {
    ...step,
    question: {
      text,
      choices: choices.map((choice, index) => `${letterOf(index)}. ${choice}`),
      answer: solutionOf(card, true),
      detail: category,
      notes,
      media: exhibit?.name,
      revealed: stage === 'revealed',
    },
    onAir: onAirOf(card, stage === 'revealed' ? 'judged' : stage === 'open' ? 'open' : 'claimed'),
    polls: [pollAt(state, state.at)],
  };
}
