import type { CallsOf } from '../../engine/command';
import { isClockRunning, isPending } from '../../kit/clock';
import { common, onPhone } from '../../kit/common-words';
import { onAirOf, type OnAir } from '../../kit/question-media';
import { formatMoney } from '../../kit/money';
import { notesOn } from '../../kit/quiz';
import type { Step } from '../../kit/step';
import { headlined } from '../../kit/words';
import { LIMITS } from '../../limits';
import { at } from '../../lists';
import type { COMMANDS } from './commands';
import { pollsIn } from './crowd';
import { BUZZ_TIMER, mayPass } from './rules/clues';
import { comingIn, isBoardOver, nextSquare } from './rules/play';
import { stakesFor, usualStake } from './rules/stakes';
import { clueIn, finalistIn, type GridState, nameOf, type Phase } from './state';
import { say } from './words';
import { looksRight } from './rules/final';

type GridStep = Step<CallsOf<typeof COMMANDS>>;
type GridChoice = GridStep['choices'][number];
type Terms = Omit<GridStep, 'kind'>;

const ONWARD = {
  picking: 'Back to the board',
  board: 'The next board',
  final: 'The final',
  tie: 'The tie-break',
  over: 'Show the winner',
};
const STAKE_DIGITS = 12;

const next = (label: string, role: GridChoice['role'] = 'obvious'): GridChoice => ({
  label,
  call: { id: 'next' },
  role,
});
const RIGHT: GridChoice = { label: 'Right', call: { id: 'clue.right' }, verdict: true, tone: 'right' };
const WRONG: GridChoice = { label: 'Wrong', call: { id: 'clue.wrong' }, verdict: true, tone: 'wrong' };
const STAKE: GridChoice = { label: 'Enter a stake…', call: { id: 'clue.stake' } };

function stakeEntry(players: number[]): GridStep['entry'] {
  return {
    label: say('stake'),
    length: STAKE_DIGITS,
    command: 'seat.type',
    isFree: true,
    isNumber: true,
    players,
  };
}

function pickingTerms(state: GridState): Terms {
  const { control, live } = state;
  const square = nextSquare(state);
  if (!square || isBoardOver(state))
    return {
      player: null,
      ...headlined(say.both('boardOver')),
      help: 'Its other clues are not played.',
      choices: [next(ONWARD[comingIn(state)])],
    };

  const board = at(state.boards, state.board);
  const { title, clues } = at(board, square.category - 1);
  const numbered = (label: string, index: number, taken: boolean): GridChoice => ({
    label,
    taken,
    open: true,
    call: { id: 'clue.number', args: { number: index + 1 } },
  });
  const back: GridChoice = {
    ...say.both('back'),
    deed: 'back',
    open: true,
    aside: true,
    call: { id: 'clue.back' },
  };
  return {
    player: control,
    ...headlined(say.both('picks', { name: nameOf(state, control) })),
    help:
      live.category === null
        ? 'Choose a square, or its category and then its value.'
        : `${title}, for how much?`,
    choices: [
      ...(live.category === null
        ? board.map((each, index) =>
            numbered(
              each.title,
              index,
              each.clues.every(({ played }) => played),
            ),
          )
        : [...clues.map(({ value, played }, index) => numbered(formatMoney(value), index, played)), back]),
      { ...next(`${title} for ${formatMoney(at(clues, square.row - 1).value)}`), aside: true },
    ],
  };
}

function stakingTerms(state: GridState): Terms {
  const { control } = state;
  const { least, most } = stakesFor(state, control);
  const all: GridChoice = {
    label: `${formatMoney(most)}, the most`,
    call: { id: 'clue.stake', args: { player: control, amount: most } },
  };
  return {
    player: control,
    ...headlined(
      say.both('mayStake', {
        name: nameOf(state, control),
        least: formatMoney(least),
        most: formatMoney(most),
      }),
    ),
    help: 'A wager! The clue is shown once the stake is in.',
    entry: stakeEntry([control]),
    choices: [STAKE, all, next(`${formatMoney(usualStake(state))}, its value`, 'gives-up')],
  };
}

function armedTerms(state: GridState): Terms {
  const calls = state.contenders.map((player) => ({
    player,
    call: { id: 'clue.buzz' as const, args: { player } },
  }));
  const isUntimed = state.options.buzzSeconds > 0 && !isPending(state, BUZZ_TIMER);
  return {
    player: null,
    ...headlined(say.both('buzzNow')),
    help: 'The first buzzer answers. Without buzzers, press the number of whoever was first.',
    buttons: calls.map((each) => ({ ...each, kind: 'buzz', label: onPhone('buzz') })),
    choices: [
      ...calls.map(({ player, call }) => ({ label: nameOf(state, player), call })),
      next('Nobody: show the answer', 'gives-up'),
      ...(isUntimed ? [{ label: 'Start the clock', call: { id: 'clue.arm' as const }, aside: true }] : []),
    ],
  };
}

function showingTerms(state: GridState): Terms {
  const { player, written, isShown, stake, isRight } = finalistIn(state);
  const name = nameOf(state, player);
  const terms = { player, ...headlined(say.both('theirAnswer', { name })) };
  if (isRight !== null)
    return {
      ...terms,
      help: '',
      choices: [
        next(state.showing + 1 < state.finalists.length ? 'The next answer' : 'Show the right answer'),
      ],
    };
  const news = written === '' ? undefined : `${name} wrote: ${written}`;
  if (written !== '' && !isShown)
    return {
      ...terms,
      news,
      help: 'Read it first. A ruling without showing it keeps it off the screens.',
      choices: [next('Show it'), ...(stake === null ? [STAKE] : [RIGHT, WRONG])],
    };
  return stake === null
    ? {
        ...terms,
        news,
        help: `Ask for ${name}'s card, and enter the stake.`,
        choices: [STAKE, next('No stake', 'gives-up')],
      }
    : {
        ...terms,
        news,
        help: 'The stake is shown with your ruling.',
        choices: looksRight(state)
          ? [{ ...RIGHT, role: 'obvious' }, WRONG]
          : [RIGHT, { ...WRONG, role: 'gives-up' }],
      };
}

function awaitedIn({ finalists }: GridState): string | undefined {
  const { length } = finalists.filter(({ stake }) => stake === null);
  return length > 0 ? `${length} still to stake` : undefined;
}

const TERMS: Record<Phase, (state: GridState) => Terms> = {
  ready: (state) => ({
    player: null,
    ...headlined(say.both('ready')),
    help: `${nameOf(state, 1)} picks first.`,
    choices: [next('Show the board')],
  }),
  picking: pickingTerms,
  staking: stakingTerms,
  reading: () => ({
    player: null,
    ...headlined(say.both('listen')),
    help: 'Read the clue aloud, and then arm the buzzers.',
    choices: [
      { label: 'Arm the buzzers', call: { id: 'clue.arm' }, role: 'obvious' },
      { label: 'Skip this clue', call: { id: 'clue.pass' }, aside: true },
    ],
  }),
  armed: armedTerms,
  answering: (state) => ({
    player: state.answerer,
    ...headlined(say.both('answers', { name: nameOf(state, state.answerer ?? state.control) })),
    help:
      clueIn(state).kind === 'tie'
        ? 'A right answer wins the game.'
        : `For ${formatMoney(state.stake ?? clueIn(state).value)}.`,
    choices: mayPass(state)
      ? [RIGHT, WRONG, next('No answer', 'gives-up')]
      : [RIGHT, { ...WRONG, role: 'gives-up' }],
  }),
  judged: (state) => ({
    player: null,
    ...headlined(
      clueIn(state).kind === 'final'
        ? say.both('final')
        : state.ruling?.isRight
          ? common.both('right')
          : say.both('nobody'),
    ),
    help: comingIn(state) === 'picking' ? `${nameOf(state, state.control)} picks next.` : '',
    choices: [next(ONWARD[comingIn(state)])],
  }),
  stakes: (state) => ({
    player: null,
    ...headlined(say.both('makeStakes')),
    help: `The category is ${clueIn(state).category}. A stake on a card can be entered when its answer is shown.`,
    news: awaitedIn(state),
    entry: stakeEntry(state.finalists.map(({ player }) => player)),
    choices: [STAKE, next(state.finalists.length > 0 ? 'Show the clue' : 'Go on')],
  }),
  writing: (state) => ({
    player: null,
    ...headlined(say.both('write')),
    help: 'They write on their phones, or on cards.',
    entry: {
      label: say('send'),
      length: LIMITS.answerLength,
      command: 'seat.type',
      isFree: true,
      players: state.finalists.map(({ player }) => player),
    },
    choices: [isClockRunning(state) ? next('Pens down', 'gives-up') : next('Start the clock')],
  }),
  showing: showingTerms,
  over: () => ({ player: null, ...headlined(say.both('gameOver')), help: '', choices: [next('Play again')] }),
};

export function isClueShown({ phase }: GridState): boolean {
  return ['reading', 'armed', 'answering', 'judged', 'writing', 'showing'].includes(phase);
}

function onAirIn(state: GridState): OnAir {
  const { phase, contenders } = state;
  const isClaimed = phase === 'showing' || (phase === 'answering' && contenders.length > 0);
  return onAirOf(clueIn(state), phase === 'judged' ? 'judged' : isClaimed ? 'claimed' : 'open');
}

function questionIn(state: GridState): GridStep['question'] {
  const { text, answers, explanation, category, value, kind, exhibit, isRevealed } = clueIn(state);
  const answer = at(answers, 0);
  return {
    text,
    answer,
    detail: kind === 'square' ? `${category}, ${formatMoney(value)}` : category,
    notes: notesOn({ answer, answers, explanation }),
    media: exhibit?.name,
    revealed: isRevealed,
  };
}

export function stepOf(state: GridState): GridStep {
  const { phase, asked, contenders, live, isTimeUp, board } = state;
  const finalist = phase === 'showing' ? finalistIn(state) : undefined;
  return {
    kind: phase,
    about: [
      board,
      asked.length,
      contenders.length,
      phase === 'picking' && [live.category, isTimeUp],
      phase === 'writing' && isClockRunning(state),
      finalist && [finalist.isShown, finalist.stake === null, finalist.isRight],
    ],
    ...TERMS[phase](state),
    ...(isClueShown(state) && { question: questionIn(state), onAir: onAirIn(state) }),
    polls: pollsIn(state),
  };
}
