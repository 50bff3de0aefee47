import type { CallsOf } from '../../engine/command';
import { formatNumber, plural } from '../../kit/money';
import type { Step } from '../../kit/step';
import { at } from '../../lists';
import type { COMMANDS } from './commands';
import { BANK_KEY, DIE_KEYS, KEYPAD, ROLL_KEY } from './rules/dice';
import { nextPlayer, phaseOf } from './rules/progress';
import { canHold, SETS } from './rules/scoring';
import { roller, type JailState } from './state';
import { audienceView, type JailView } from './views';

type JailStep = Step<CallsOf<typeof COMMANDS>>;
type JailChoice = JailStep['choices'][number];

const ROLL: JailChoice = { label: 'Roll', call: { id: 'dice.roll' }, role: 'obvious' };

function keypadChoice({ dice, inHand }: JailView, key: number): JailChoice {
  if (key === ROLL_KEY)
    return dice.every(({ held }) => held) ? { label: 'Roll', call: ROLL.call, taken: true } : ROLL;
  if (key === BANK_KEY) return { label: `Bank ${formatNumber(inHand)}`, call: { id: 'dice.bank' } };
  const index = DIE_KEYS.indexOf(key);
  const die = at(dice, index);
  const face = die.as ? `Wild ${SETS[die.as].label}` : die.face;
  const taken = !canHold(dice, die);
  return {
    label: taken ? `${face} · ${die.held ? 'held' : 'set full'}` : face,
    call: { id: 'dice.hold', args: { die: index + 1 } },
    taken,
  };
}

/** The keypad keeps its place, and gives nothing of the roll away. */
function tumblingChoice(view: JailView, key: number): JailChoice {
  const { label, call } = keypadChoice(view, key);
  return { label: view.dice[DIE_KEYS.indexOf(key)]?.held === false ? '…' : label, call, taken: true };
}

function wildChoice({ property, held, needed }: JailView['sets'][number]): JailChoice {
  const { label } = SETS[property];
  return {
    label: held < needed ? `${label} (${held} of ${needed})` : `${label} · set full`,
    call: { id: 'wild.choose', args: { property } },
    open: true,
    taken: held >= needed,
  };
}

function resultOf({ mode, players, round }: JailView): string {
  const winners = players.filter(({ wins }) => wins);
  const { name, score } = at(winners, 0);
  const total = `${formatNumber(score)} in ${plural(round, 'round')}`;
  if (winners.length > 1) return `A tie, at ${total}`;
  return `${name} ${mode === 'versus' && players.length > 1 ? 'wins' : 'finishes'} with ${total}`;
}

function termsOf(
  state: JailState,
  view: JailView,
): Pick<JailStep, 'headline' | 'help' | 'news' | 'choices' | 'columns'> {
  const { name } = roller(state);
  const next = `${at(state.players, nextPlayer(state) - 1).name} rolls next.`;

  switch (view.phase) {
    case 'ready':
      return { headline: `${name} to roll`, help: 'Roll all ten dice to begin.', choices: [ROLL] };
    case 'tumbling':
      return {
        headline: `${name} rolls…`,
        help: 'Here come the dice.',
        choices: KEYPAD.map((key) => tumblingChoice(view, key)),
        columns: 3,
      };
    case 'holding':
      return {
        headline: `${name}: hold, roll or bank`,
        help: 'Only held dice score, and a hold is final.',
        news: view.unheld.length > 0 ? `Banking now would leave out ${view.unheld.join(', ')}` : undefined,
        choices: KEYPAD.map((key) => ({ ...keypadChoice(view, key), open: true })),
        columns: 3,
      };
    case 'wild':
      return {
        headline: `${name}: which property is the wild?`,
        help: 'The choice is final.',
        choices: view.sets.map(wildChoice),
        columns: 2,
      };
    case 'banked':
      return { headline: `${name} banks ${formatNumber(view.inHand)}`, help: next, choices: [ROLL] };
    case 'jailed':
      return { headline: `${name} goes to jail`, help: `Nothing for this round. ${next}`, choices: [ROLL] };
    case 'over':
      return {
        headline: resultOf(view),
        help: 'The game is over. See the records, or play again.',
        choices: [{ label: 'Play again', call: { id: 'game.next' }, role: 'obvious' }],
      };
  }
}

export function stepOf(state: JailState): JailStep {
  const view = audienceView(state);
  const { phase, turn } = view;
  const mayRoll = turn !== null && phase !== 'tumbling' && phase !== 'wild';
  return {
    kind: phase,
    player: turn,
    about: [view.round, view.rolls],
    // Keys work while the dice tumble.
    situation: phaseOf(state),
    buttons: mayRoll ? [{ player: turn, kind: 'act', label: 'ROLL', call: ROLL.call }] : [],
    ...termsOf(state, view),
  };
}
