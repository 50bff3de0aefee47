import type { CallsOf } from '../../engine/command';
import { isClockRunning } from '../../kit/clock';
import { common } from '../../kit/common-words';
import { onAirOf } from '../../kit/question-media';
import { pollsOn, type Poll } from '../../kit/poll';
import { notesOn } from '../../kit/quiz';
import type { Step } from '../../kit/step';
import { headlined } from '../../kit/words';
import type { COMMANDS } from './commands';
import { WILD } from './rules/grid';
import { resultOf } from './rules/result';
import { askedIn } from './rules/rulings';
import { answererOf, kindOf, nameOf, type Ruling, type TikTakKnoState } from './state';
import { say } from './words';

type GridStep = Step<CallsOf<typeof COMMANDS>>;
type GridChoice = GridStep['choices'][number];
type Terms = Pick<GridStep, 'headline' | 'said' | 'help' | 'choices' | 'columns' | 'buttons'>;

const next = (label: string): GridChoice => ({ label, call: { id: 'next' }, role: 'obvious' });
const ruling = (right: boolean, label = right ? 'Right' : 'Wrong'): GridChoice => ({
  label,
  call: { id: 'rule', args: { right } },
  verdict: true,
});

function overturn({ asked }: TikTakKnoState): GridChoice {
  const wasRight = asked?.ruling === 'right';
  return { ...ruling(!wasRight, `Overturn: ${wasRight ? 'Wrong' : 'Right'}`), aside: true };
}

/** Taken squares stay in the list, so that the choices keep the grid's layout. */
function squareChoices({ squares, highlight }: TikTakKnoState): GridChoice[] {
  return squares.map(({ category, owner }, index) => ({
    label: owner ?? (category === WILD ? '???' : category),
    call: { id: 'square.pick', args: { square: index + 1 } },
    open: true,
    taken: owner !== null,
    color: owner ? `var(--seat-${owner === 'X' ? 1 : 2})` : undefined,
    role: !owner && index + 1 === highlight ? 'obvious' : undefined,
  }));
}

function askingTerms(state: TikTakKnoState, player: number): Terms {
  const { choices, answer } = askedIn(state).question;
  const running = isClockRunning(state);
  const isOpen = choices.length === 0;
  const help = isOpen ? 'Rule their answer right or wrong.' : 'Press the number that they choose.';
  return {
    ...headlined(
      running ? say.both('answers', { name: nameOf(state, player) }) : common.both('clockStopped'),
    ),
    help: running ? help : `${help} Or start the clock again.`,
    choices: [
      ...choices.map((label, index): GridChoice => ({
        label,
        call: { id: 'answer', args: { choice: index + 1 } },
        open: running,
        right: label === answer,
      })),
      ...[true, false].map((right) => ({ ...ruling(right), aside: !isOpen })),
      running
        ? { label: 'Stop the clock', call: { id: 'clock.stop' }, role: 'stop', aside: true }
        : next('Start the clock'),
      { label: 'Another question', call: { id: 'question.swap' }, aside: true },
    ],
    buttons:
      isOpen && running ? [{ player, kind: 'act', label: say('iKnow'), call: { id: 'clock.stop' } }] : [],
  };
}

function verdictInWords(verdict: Ruling): { label: string; said: string } {
  return verdict === 'late' ? say.both('outOfTime') : common.both(verdict);
}

function resultInWords(state: TikTakKnoState): { label: string; said: string } {
  const { winner, lines = [] } = resultOf(state) ?? {};
  if (!winner) return say.both('draw');
  const name = nameOf(state, winner);
  return lines.length > 0 ? common.both('wins', { name }) : say.both('winsOnPoints', { name });
}

function termsOf(state: TikTakKnoState, player: number): Terms {
  const name = nameOf(state, player);
  switch (kindOf(state)) {
    case 'ready':
      return {
        ...headlined(say.both('goesFirst', { name })),
        help: 'Begin deals the categories. New show changes the names, the mode and the rules.',
        choices: [next('Begin')],
      };
    case 'picking':
      return {
        ...headlined(say.both('picks', { name })),
        help: 'Picking a square starts the clock.',
        choices: squareChoices(state),
        columns: 3,
      };
    case 'master':
      return {
        ...headlined(say.both('choosing', { name })),
        help: 'He picks a square, and his opponent must answer for it.',
        choices: [next('Let him pick')],
      };
    case 'asking':
    case 'stopped':
      return askingTerms(state, player);
    case 'judged':
      return {
        ...headlined(verdictInWords(askedIn(state).ruling ?? 'wrong')),
        help: 'Go on when you are ready, or overturn the ruling.',
        choices: [next(resultOf(state) ? 'Show the result' : 'Next turn'), overturn(state)],
      };
    case 'over':
      return {
        ...headlined(resultInWords(state)),
        help: 'Play again with the same players, or leave the game.',
        choices: [next('Play again'), overturn(state)],
      };
  }
}

function pollsIn({ asked, phase }: TikTakKnoState): Poll[] {
  if (!asked || phase === 'over') return [];
  const { text, choices, answer } = asked.question;
  return pollsOn(text, choices, {
    tags: 'numbers',
    ...(asked.ruling && { right: [choices.indexOf(answer) + 1] }),
  });
}

export function stepOf(state: TikTakKnoState): GridStep {
  const { asked, phase, drawn, live } = state;
  const player = asked ? answererOf(state) : state.picker;
  const { text = '', answer = '', category = '' } = asked?.question ?? {};
  return {
    kind: kindOf(state),
    player: phase === 'over' ? null : player,
    about: [drawn.length, asked?.ruling, live.instructions],
    question:
      asked && phase !== 'over'
        ? {
            text,
            answer,
            detail: category,
            notes: notesOn(asked.question),
            media: asked.question.exhibit?.name,
            revealed: asked.ruling !== null,
          }
        : undefined,
    onAir: asked && phase !== 'over' ? onAirOf(asked.question, asked.ruling ? 'judged' : 'open') : undefined,
    polls: pollsIn(state),
    ...termsOf(state, player),
  };
}
