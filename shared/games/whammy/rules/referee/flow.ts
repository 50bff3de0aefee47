import { isClockRunning, keepKeysWaiting } from '../../../../kit/clock';
import { refuse } from '../../../../refusal';
import type { WhammyContext } from '../../events';
import { nameOf, playerAt, playersIn, type WhammyState } from '../../state';
import { sightOf } from '../../views';
import { expertChoice } from '../chances/forecast';
import { whammyLimit } from '../podiums';
import { BEATABLE, stopSpin } from '../spin';
import { payJackpot } from './bonus-game';
import { eliminate } from './holdings';
import { type AwaitedStep, awaitedStep, refereeStep } from './next-step';
import { playOutStop } from './outcome';
import { replyAsComputer } from './question-steps';
import { declareWinners, namesOf, resultIsByScores } from './result';
import { obviousOf, type ChoiceName, type RefereeStep } from './step';
import { computerChoice } from './tactics';
import { closePass } from './turns';
import { offerOf } from './views';

const DOUBLE_TAP_MS = 300;
const TIME_TO_ANSWER_MS = 2000;

const COMPUTER_STEPS: readonly RefereeStep['kind'][] = [
  'turn',
  'side',
  'offer',
  'prize',
  'keep',
  'stage',
  'answer',
  'choose',
  'judge',
];

export function isComputers(state: WhammyState, { kind, player }: AwaitedStep): boolean {
  return player !== null && COMPUTER_STEPS.includes(kind) && state.options.computers[player - 1] === true;
}

/** Runs after every action, the referee's or the host's, so that the game goes on from whatever state it left. */
function settle(state: WhammyState, context: WhammyContext): void {
  const { live } = state;
  if (!live.spin) closePass(state, context);
  payJackpot(state, context);
  const step = live.spin || state.referee.asking?.phase === 'open' ? awaitedStep(state) : undefined;
  if (live.spin && step?.kind === 'turn') live.spin.player = step.player;
  if (step?.kind !== 'answer') live.buzzedAt = null;
  else live.buzzedAt ??= context.now;
}

/** Runs one of the referee's own actions. Actions that follow a stop are undone together with it, up to a ruling. */
export function officiate(state: WhammyState, context: WhammyContext, action: () => void): void {
  const { referee, display, live } = state;
  const { news, play, unbroken, asking } = referee;
  const isRunning = (): boolean => live.spin !== null || isClockRunning(state);
  const [wasRunning, wasJudged] = [isRunning(), asking?.phase === 'judged'];
  const continuesSpin = play !== null && unbroken && play.awaits !== 'free-spin';

  referee.news = '';
  action();
  if (continuesSpin && (wasJudged || referee.asking?.phase !== 'judged')) context.joinLastAction();
  // Starting a spin or a clock changes nothing that lasts, so there is nothing to undo.
  if (!wasRunning && isRunning()) referee.news = news;
  else if (display.centre.kind !== 'auto') display.centre = { kind: 'auto' };
  if (!live.spin) referee.unbroken = referee.play !== null;
  settle(state, context);
}

function followMarkers(state: WhammyState, markers: readonly number[], context: WhammyContext): void {
  const limit = whammyLimit(state);
  for (const player of state.bonusGame ? [] : playersIn(state)) {
    const { whammies, out } = playerAt(state, player);
    const before = markers[player - 1] ?? 0;
    if (whammies >= limit && before < limit && !out) eliminate(state, player, context);
    if (whammies < limit && before >= limit && out) {
      playerAt(state, player).out = false;
      context.note(`${nameOf(state, player)} is back in the game. Undo would also bring back their spins.`);
    }
  }
}

function followScores(state: WhammyState, context: WhammyContext): void {
  if (state.mode === 'manual')
    return context.note(
      `${namesOf(state, state.winners)} is still marked as the winner. Winner changes that.`,
    );
  for (const player of state.winners) playerAt(state, player).listShown = false;
  state.referee.news = '';
  // Keep the correction's own label in the log.
  declareWinners(state, { ...context, describe: () => {} });
}

/** Runs a manual command. Under the referee it is an override. */
export function override(state: WhammyState, context: WhammyContext, action: () => void): void {
  const markers = state.players.map(({ whammies }) => whammies);
  const result = (): string => `${state.winners.join()} ${state.referee.nobodyWon}`;
  const byScores = resultIsByScores(state) ? result() : undefined;

  action();
  if (state.mode === 'referee') followMarkers(state, markers, context);
  if (
    byScores === result() &&
    !resultIsByScores(state) &&
    (state.mode === 'referee' || state.winners.length > 0)
  )
    followScores(state, context);
  if (state.mode !== 'referee') return;
  state.referee.unbroken = false;
  settle(state, context);
}

/** Stops the board. Under the referee, a spin that was a player's turn is played out. */
export function stopAndResolve(state: WhammyState, plain: WhammyContext): void {
  const context: WhammyContext = state.options.patterns
    ? { ...plain, describe: (label) => plain.describe(`${label} (${BEATABLE})`) }
    : plain;
  const step = state.mode === 'referee' ? awaitedStep(state) : undefined;
  const { double = false, cut = false } = state.live.spin ?? {};
  if (cut) state.display.camera = 'board';
  if (step?.kind !== 'turn' || step.player === null)
    return override(state, context, () => stopSpin(state, context));
  const { player } = step;

  officiate(state, context, () => {
    stopSpin(state, context);
    playOutStop(state, player, double, context);
  });
}

function playComputer(state: WhammyState, step: RefereeStep, player: number, context: WhammyContext): void {
  if (state.referee.asking) return replyAsComputer(state, step, player, context);
  if (step.choices.length === 1) return step.choices[0]?.take(context);
  const { name, number } =
    (state.options.skill === 'expert' && expertChoice(state, step, context.random)) ||
    computerChoice(sightOf(state, step), offerOf(step), player, context.random);
  step.choices.find((choice) => choice.name === name && choice.number === number)?.take(context);
}

/** Enter: the obvious choice, or on a computer's turn whatever it decides. */
export function takeNext(
  state: WhammyState,
  context: WhammyContext,
  step: RefereeStep = refereeStep(state),
): void {
  const { player } = step;
  if (player !== null && isComputers(state, step))
    return officiate(state, context, () => playComputer(state, step, player, context));

  const choice = obviousOf(step) ?? refuse(`${step.headline}. ${step.help}`);
  // A host who is reading aloud means this Enter for the clock, and hasn't yet seen the buzz.
  if (choice.givesUp && state.live.buzzedAt !== null && context.now < state.live.buzzedAt + TIME_TO_ANSWER_MS)
    refuse(`Someone has just buzzed. ${step.headline}`);
  officiate(state, context, () => choice.take(context));
}

/** Refuses a choice on a computer's turn, so that a key meant for the previous step can't decide for it. */
export function refuseForComputer(state: WhammyState, step: RefereeStep): void {
  if (step.player === null || !isComputers(state, step)) return;
  const name = nameOf(state, step.player);
  refuse(
    step.kind === 'answer'
      ? `Too late: ${name} buzzed first.`
      : `That is not a choice just now: the computer decides for ${name}. To take over, turn Computer off for that seat.`,
  );
}

export function takeChoice(
  state: WhammyState,
  name: ChoiceName,
  number: number | undefined,
  context: WhammyContext,
): void {
  const step = refereeStep(state);
  refuseForComputer(state, step);
  const choice =
    step.choices.find((each) => each.name === name && each.number === number) ??
    refuse(`That is not a choice just now. ${step.headline}`);
  officiate(state, context, () => choice.take(context));
  // The keys that buzz also answer, and whoever races for one often strikes it twice.
  if (step.kind === 'buzz' && name === 'pick') keepKeysWaiting(state, DOUBLE_TAP_MS, context);
}
