import { pick } from '../../../../random';
import { refuse } from '../../../../refusal';
import type { WhammyContext } from '../../events';
import { lightUp } from '../podiums';
import { nameOf, playerAt, type WhammyState } from '../../state';
import { audienceView } from '../../views';
import { eliminate } from './holdings';
import { stepOf } from './next-step';
import { DWELL_MS, playOutStop } from './outcome';
import { nobodyBuzzed, replyAsComputer } from './question-steps';
import { obviousIn, type ChoiceName, type Step } from './step';
import { computerChoice } from './tactics';
import { closePass, stillIn } from './turns';
import { stepView } from './views';
import { stopSpin } from '../spin';
import { MOST_WHAMMIES, PLAYER_NUMBERS } from '../counts';

/** The light rests on a move for long enough to be seen. */
const MOVE_MS = 1100;
const THINK_MS = 1600;
const SPIN_MS = { least: 1800, spread: 2600 };
const BUZZ_MS = { least: 900, spread: 1800 };
const REACTION_MS = 500;
const DOUBLE_TAP_MS = 300;
const TIME_TO_ANSWER_MS = 2000;
const WHAMMY_MS = 4800;
const COMPUTER_STEPS: readonly Step['kind'][] = [
  'turn',
  'side',
  'offer',
  'prize',
  'keep',
  'answer',
  'choose',
  'judge',
];

export function isComputers(state: WhammyState, { kind, player }: Step): boolean {
  return player !== null && COMPUTER_STEPS.includes(kind) && state.options.computers[player - 1] === true;
}

function eagerComputers(state: WhammyState): number[] {
  const { options, referee } = state;
  return stillIn(state).filter(
    (player) => options.computers[player - 1] && referee.asking?.eager.includes(player),
  );
}

/** How long until this step happens by itself, if it does. A stop's time is drawn before the light is seen. */
function delayOf(state: WhammyState, step: Step, { random, now }: WhammyContext): number | undefined {
  const { spin, clockEndsAt, dwell } = state.live;
  if (spin)
    return step.kind === 'turn' && isComputers(state, step)
      ? SPIN_MS.least + random(SPIN_MS.spread)
      : undefined;
  if (step.kind === 'move') return MOVE_MS;
  if (step.kind === 'buzz')
    return clockEndsAt !== null && eagerComputers(state).length > 0
      ? BUZZ_MS.least + random(BUZZ_MS.spread)
      : undefined;
  if (!isComputers(state, step)) return undefined;
  if (step.kind === 'judge') return THINK_MS * 3;
  if (!dwell || step.kind !== 'turn') return THINK_MS;
  return (
    Math.max(0, dwell.until - now) + (/whammy/.test(dwell.slide.kind) ? WHAMMY_MS - DWELL_MS : THINK_MS / 2)
  );
}

/** Runs after every action, the referee's or the host's, so that the game goes on from whatever state it left. */
function settle(state: WhammyState, context: WhammyContext): void {
  const { live } = state;
  if (!live.spin) closePass(state, context);
  const step = stepOf(state);
  if (live.spin && step.kind === 'turn') live.spin.player = step.player;
  const awaited = `${step.kind} ${step.player} ${isComputers(state, step)} ${live.spin !== null} ${live.clockEndsAt}`;
  if (step.kind !== 'answer') live.buzzedAt = null;
  else live.buzzedAt ??= context.now;
  if (live.auto?.awaited === awaited) return;
  const delay = delayOf(state, step, context);
  live.auto = delay === undefined ? null : { at: context.now + delay, awaited };
}

/** Does one of the referee's own actions. What follows a stop is undone with it. */
export function officiate(state: WhammyState, context: WhammyContext, action: () => void): void {
  const { referee, display, live } = state;
  const { news, play, unbroken } = referee;
  const wasRunning = live.spin !== null || live.clockEndsAt !== null;
  if (play && unbroken && play.awaits !== 'free-spin') context.joinLastAction();
  referee.news = '';
  live.auto = null;
  action();
  // Starting a spin or a clock changes nothing that lasts, so it is no step of its own.
  if (!wasRunning && (live.spin !== null || live.clockEndsAt !== null)) referee.news = news;
  else if (display.centre.kind !== 'auto') display.centre = { kind: 'auto' };
  if (!live.spin) referee.unbroken = referee.play !== null;
  settle(state, context);
}

/** Runs a manual command. Under the referee it is an override. */
export function override(state: WhammyState, context: WhammyContext, action: () => void): void {
  const markers = state.players.map(({ whammies }) => whammies);
  action();
  if (state.mode !== 'referee') return;
  state.referee.unbroken = false;
  for (const player of PLAYER_NUMBERS) {
    const { whammies, out } = playerAt(state, player);
    const before = markers[player - 1] ?? 0;
    if (whammies >= MOST_WHAMMIES && before < MOST_WHAMMIES && !out) eliminate(state, player, context);
    if (whammies < MOST_WHAMMIES && before >= MOST_WHAMMIES && out) {
      playerAt(state, player).out = false;
      context.note(`${nameOf(state, player)} is back in the game. Undo would also bring back their spins.`);
    }
  }
  settle(state, context);
}

/** Stops the board. Under the referee, a spin that was a player's turn is played out. */
export function stopAndResolve(state: WhammyState, context: WhammyContext): void {
  const step = state.mode === 'referee' ? stepOf(state) : undefined;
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

function playComputer(state: WhammyState, step: Step, player: number, context: WhammyContext): void {
  if (state.referee.asking) return replyAsComputer(state, step, player, context);
  const { name, number } = computerChoice(audienceView(state), stepView(step), player, context.random);
  step.choices.find((choice) => choice.name === name && choice.number === number)?.take(context);
}

/** Enter: the obvious step, or on a computer's turn whatever it decides. */
export function takeNext(state: WhammyState, context: WhammyContext): void {
  const step = stepOf(state);
  const { player } = step;
  if (player !== null && isComputers(state, step))
    return officiate(state, context, () => playComputer(state, step, player, context));
  const choice = obviousIn(step) ?? refuse(`${step.headline}. ${step.help}`);
  // A host who is reading aloud means this Enter for the clock, and hasn't yet seen the buzz.
  if (choice.givesUp && state.live.buzzedAt !== null && context.now < state.live.buzzedAt + TIME_TO_ANSWER_MS)
    refuse(`Someone has just buzzed. ${step.headline}`);
  officiate(state, context, () => choice.take(context));
}

export function takeChoice(
  state: WhammyState,
  name: ChoiceName,
  number: number | undefined,
  context: WhammyContext,
): void {
  const step = stepOf(state);
  const choice =
    step.choices.find((each) => each.name === name && each.number === number) ??
    refuse(`That is not a choice just now. ${step.headline}`);
  officiate(state, context, () => choice.take(context));
  // The keys that buzz also answer, and whoever races for one often strikes it twice.
  if (step.kind === 'buzz' && name === 'pick') state.live.tooSoonUntil = context.now + DOUBLE_TAP_MS;
}

function actByItself(state: WhammyState, context: WhammyContext): void {
  if (state.live.spin) return stopAndResolve(state, context);
  if (stepOf(state).kind !== 'buzz') return takeNext(state, context);
  const player = pick(context.random, eagerComputers(state));
  officiate(state, context, () => {
    lightUp(state, player, context);
    context.describe(`${nameOf(state, player)} buzzes`);
  });
}

/** Whatever of the referee's has fallen due. */
export function advanceReferee(state: WhammyState, clockRanOut: boolean, context: WhammyContext): void {
  const { live } = state;
  if (live.dwell && context.now >= live.dwell.until) live.dwell = null;
  if (state.mode !== 'referee') return;
  const isDue = live.auto !== null && context.now >= live.auto.at;
  if (!clockRanOut && !isDue) return;
  const { kind } = stepOf(state);
  if (clockRanOut && kind === 'buzz') officiate(state, context, () => nobodyBuzzed(state, context));
  else if (isDue) actByItself(state, context);
  if (kind === 'buzz' || kind === 'move') live.tooSoonUntil = context.now + REACTION_MS;
}

/** A key that was on its way when the step changed would mean something else now. */
export function refuseIfTooSoon(state: WhammyState, { now }: WhammyContext): void {
  if (now < state.live.tooSoonUntil)
    refuse(`That came just as the step changed. Now: ${stepOf(state).headline}`);
}
