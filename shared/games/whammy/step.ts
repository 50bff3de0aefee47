import type { CallsOf } from '../../engine/command';
import type { AppRequest } from '../../engine/context';
import { AUTO, isClockRunning, isPending } from '../../kit/clock';
import { onPhone } from '../../kit/common-words';
import { type OnAir, onAirOf } from '../../kit/question-media';
import { LETTERS } from '../../kit/poll';
import { notesOn } from '../../kit/quiz';
import type { Step, StepIdentity } from '../../kit/step';
import type { commandsFor } from './commands';
import { adviceFor } from './rules/advice';
import { describeSlide, litSlide } from './rules/board';
import { pollsIn } from './rules/polls';
import { isComputers } from './rules/referee/flow';
import { type AwaitedStep, refereeStep } from './rules/referee/next-step';
import { bankPlayer } from './rules/referee/quiz';
import { obviousOf, type RefereeStep } from './rules/referee/step';
import { LONGEST_WRITTEN, readingOfWritten, writersIn } from './rules/referee/written-steps';
import { nameOf, playerAt, playersIn, type WhammyState } from './state';
import { say } from './words';

type WhammyStep = Step<CallsOf<ReturnType<typeof commandsFor>> | AppRequest>;
type WhammyChoice = WhammyStep['choices'][number];
type Offered = Omit<WhammyStep, keyof StepIdentity>;

function isArmed(state: WhammyState, step: RefereeStep | undefined): boolean {
  if (state.referee.asking?.written) return false;
  if (step?.kind === 'go-on' || state.players.some(({ light, out }) => light && !out)) return false;
  return (
    step?.kind === 'buzz' || ((state.buzzMode || isClockRunning(state)) && (!step || step.player === null))
  );
}

function peopleOf(state: WhammyState): number[] {
  return playersIn(state).filter((player) => state.mode === 'manual' || !state.options.computers[player - 1]);
}

function buzzers(state: WhammyState, step: RefereeStep | undefined): WhammyStep['buttons'] {
  return (isArmed(state, step) ? peopleOf(state) : [])
    .filter((player) => !playerAt(state, player).out)
    .map((player) => ({
      player,
      kind: 'buzz',
      label: onPhone('buzz'),
      call: { id: 'light.on', args: { player } },
    }));
}

/** By hand, the host says whose spin it is with their light, or by putting them in the centre circle. */
function ownsSpin(state: WhammyState, step: RefereeStep | undefined, player: number): boolean {
  const { centre } = state.display;
  if (step) return step.kind === 'turn' && step.player === player;
  return playerAt(state, player).light || (centre.kind === 'player' && centre.player === player);
}

function spinningStep(state: WhammyState, step: RefereeStep | undefined): Offered {
  const spinner = step?.kind === 'turn' && step.player ? nameOf(state, step.player) : 'The board';
  const computer = step?.kind === 'turn' && isComputers(state, step);
  return {
    moving: true,
    headline: `${spinner} is spinning`,
    help: computer ? 'The computer stops it by itself.' : 'Stop the board when they call it.',
    choices: [{ label: 'Stop', call: { id: 'spin.stop' }, role: 'stop' }],
    buttons: peopleOf(state)
      .filter((player) => ownsSpin(state, step, player))
      .map((player) => ({ player, kind: 'act', label: onPhone('stop'), call: { id: 'spin.stop' } })),
  };
}

function manualStep(state: WhammyState): Offered {
  return {
    situation: 'stopped',
    headline: state.landed
      ? describeSlide(litSlide(state))
      : state.bonusGame
        ? `Bonus game, stage ${state.bonusGame.stage}`
        : `Round ${state.round}`,
    help: adviceFor(state),
    choices: [{ label: 'Spin', call: { id: 'spin.start' }, role: 'obvious' }],
    buttons: buzzers(state, undefined),
  };
}

function decisions(state: WhammyState, step: RefereeStep): WhammyChoice[] {
  if (step.kind === 'over') return [{ label: 'New show', call: { id: 'show.new' } }];
  if (isComputers(state, step)) {
    const label = isPending(state, AUTO) ? 'The computer is deciding…' : 'Let the computer play';
    return [{ label, call: { id: 'referee.next' }, role: 'obvious' }];
  }

  const obvious = obviousOf(step);
  const answer =
    step.kind === 'answer' || step.kind === 'choose' ? state.referee.asking?.question.answer : undefined;
  return step.choices.map((choice) => {
    const { name, number = 1, label, said, deed, open, givesUp } = choice;
    return {
      label,
      said,
      deed,
      open,
      call: name === 'pick' ? { id: 'referee.pick', args: { number } } : { id: `referee.${name}` },
      role: choice !== obvious ? undefined : givesUp ? 'gives-up' : 'obvious',
      tag: name === 'pick' && step.kind === 'choose' ? LETTERS[number - 1] : undefined,
      right: name === 'pick' && answer !== undefined ? label === answer : undefined,
      verdict: name === 'correct' || name === 'wrong' ? true : undefined,
      secret: name === 'pick' && step.kind === 'answer' ? true : undefined,
    };
  });
}

function questionTools(state: WhammyState, step: RefereeStep): WhammyChoice[] {
  if ((state.referee.asking?.phase ?? 'judged') === 'judged') return [];
  const tools: (WhammyChoice | false)[] = [
    step.kind === 'answer' &&
      !isComputers(state, step) && { label: 'Another answer…', call: { id: 'question.type-answer' } },
    { label: 'Swap', call: { id: 'question.swap' } },
    bankPlayer(state) === undefined && { label: 'Skip', call: { id: 'question.skip' } },
    { label: 'Ask my own…', call: { id: 'question.own' } },
  ];
  return tools.flatMap((tool) => (tool ? { ...tool, aside: true } : []));
}

function onAirIn({ referee: { asking } }: WhammyState, { kind }: RefereeStep): OnAir | undefined {
  if (!asking || asking.phase === 'held') return undefined;
  if (asking.phase === 'judged') return onAirOf(asking.question, 'judged');
  return onAirOf(
    asking.question,
    kind === 'buzz' || kind === 'judge' || kind === 'write' ? 'open' : 'claimed',
  );
}

function refereedStep(state: WhammyState, step: RefereeStep): Offered {
  const { asking, news } = state.referee;
  return {
    situation: 'refereeing',
    headline: step.headline,
    help: step.help,
    news,
    question: asking
      ? {
          text: asking.question.text || 'Your own question, asked aloud.',
          answer: asking.question.answer,
          detail: asking.question.category,
          notes: [readingOfWritten(asking), notesOn(asking.question)].filter(Boolean).join(' '),
          media: asking.question.exhibit?.name,
          revealed: asking.phase === 'judged',
        }
      : undefined,
    onAir: onAirIn(state, step),
    entry:
      step.kind === 'write'
        ? {
            label: say('send'),
            length: LONGEST_WRITTEN,
            command: 'question.write',
            players: writersIn(state),
            isFree: true,
          }
        : undefined,
    choices: [...decisions(state, step), ...questionTools(state, step)],
    buttons: buzzers(state, step),
  };
}

/** Identifies the step without building its text and choices, which is slow. A simulated game needs only this. */
export function whichStep(state: WhammyState, step: AwaitedStep | undefined): StepIdentity {
  if (state.live.spin)
    return {
      kind: 'spinning',
      player: step?.player ?? null,
      about: [step?.kind === 'turn' && isComputers(state, step)],
    };
  if (!step) return { kind: state.winners.length > 0 ? 'over' : 'stopped', player: null };
  const { asking, play, drawn } = state.referee;
  return {
    kind: step.kind,
    player: step.player,
    about: [
      state.round,
      isComputers(state, step),
      isClockRunning(state),
      drawn.length,
      asking?.question.text,
      play?.path.length,
      state.bonusGame?.stage,
    ],
  };
}

export function stepOf(state: WhammyState): WhammyStep {
  const step = state.mode === 'referee' ? refereeStep(state) : undefined;
  const offered = state.live.spin
    ? spinningStep(state, step)
    : step
      ? refereedStep(state, step)
      : manualStep(state);
  return { polls: pollsIn(state, step), ...whichStep(state, step), ...offered };
}
