import { cancelTimer, setTimer } from '../../../kit/clock';
import { formatNumber } from '../../../kit/money';
import { leadersOf } from '../../../kit/results';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { pick } from '../../../random';
import { refuse } from '../../../refusal';
import type { JailContext } from '../events';
import { isTumbling, roller, type JailState } from '../state';
import { SIDES, TUMBLE_MS, WORD_SIDES, WORDS } from './dice';
import { isOver, nextPlayer, openWild, turnHasEnded } from './progress';
import { isComplete, propertyOf, scoreOf, SETS, usefulFaces, type Property } from './scoring';

function beginTurn(state: JailState): void {
  state.player = nextPlayer(state);
  if (state.player === 1) state.round++;
  state.rolls = 0;
  state.words = [];
  state.dice = state.dice.map(({ face }) => ({ face, held: false, as: null }));
}

/** The result is stored at once, so that it can't be lost. It is announced when the `settle` timer fires. */
export function roll(state: JailState, context: JailContext): void {
  if (state.phase === 'jailed' && isTumbling(state)) {
    // This roll interrupts the previous one, so announce that result now or it would never be heard.
    context.emit({ type: 'player.jailed', player: state.player });
    context.note(`${roller(state).name} went to jail, and this roll begins the next turn.`);
  }
  if (turnHasEnded(state)) beginTurn(state);
  if (state.dice.every(({ held }) => held)) refuse('All seven dice are held. Bank the round.');
  for (const [index, die] of state.dice.entries())
    if (!die.held) die.face = pick(context.random, at(state.options.dice, index));
  const old = [...state.words];
  state.oldWords = old;
  state.words = WORDS.filter((word) => old.includes(word) || context.random(SIDES) < WORD_SIDES);
  state.phase = state.words.length === WORDS.length ? 'jailed' : 'holding';
  state.rolls++;
  state.live.overlay = null;
  setTimer(state, 'settle', TUMBLE_MS, context);
  context.emit({ type: 'dice.rolled' });
  context.describe(`${roller(state).name}: round ${state.round}, roll ${state.rolls}`);
}

export function settle(state: JailState, context: JailContext): void {
  if (state.phase === 'jailed') context.emit({ type: 'player.jailed', player: state.player });
  else if (state.words.length > state.oldWords.length) context.emit({ type: 'word.rolled' });
  if (isOver(state)) context.emit({ type: 'game.won', players: leadersOf(state.players) });
}

export function bank(state: JailState, context: JailContext): void {
  const [player, points, left] = [roller(state), scoreOf(state.dice), usefulFaces(state.dice)];
  player.score = Math.min(LIMITS.money, player.score + points);
  state.phase = 'banked';
  state.live.overlay = null;
  cancelTimer(state, 'settle');
  if (left.length > 0)
    context.note(`Left unheld, and not scored: ${left.join(', ')}. Undo takes the bank back.`);
  context.emit({ type: 'round.banked', player: state.player, points });
  if (isOver(state)) context.emit({ type: 'game.won', players: leadersOf(state.players) });
  context.describe(`${player.name} banks ${formatNumber(points)}`);
}

function checkRoom(state: JailState, property: Property | null): void {
  if (property && isComplete(state.dice, property))
    refuse(`The ${SETS[property].label} set is already complete.`);
}

function afterAdding(state: JailState, property: Property, context: JailContext): void {
  context.emit({ type: isComplete(state.dice, property) ? 'set.completed' : 'die.held' });
  if (state.options.autoBank && state.dice.every(({ held }) => held)) bank(state, context);
}

export function hold(state: JailState, number: number, context: JailContext): void {
  const die = at(state.dice, number - 1);
  const property = propertyOf(die);
  if (die.held) refuse("That die is held, and can't be released.");
  checkRoom(state, property);
  die.held = true;
  state.live.overlay = null;
  context.describe(`Hold ${die.face}`);
  if (property) afterAdding(state, property, context);
  else context.emit({ type: 'wild.held' });
}

export function chooseWild(state: JailState, property: Property, context: JailContext): void {
  const die = openWild(state) ?? refuse('No wild is waiting.');
  checkRoom(state, property);
  die.as = property;
  state.live.overlay = null;
  context.describe(`Wild as ${SETS[property].label}`);
  afterAdding(state, property, context);
}
