import type { CallsOf } from '../../engine/command';
import { formatNumber } from '../../kit/money';
import type { Step } from '../../kit/step';
import { headlined } from '../../kit/words';
import { at } from '../../lists';
import type { COMMANDS } from './commands';
import { BANK_KEY, DIE_KEYS, KEYPAD, ROLL_KEY } from './rules/dice';
import { colorOf, COLORS, inWords } from './rules/faces';
import { nextPlayer, phaseOf } from './rules/progress';
import { canHold, SETS } from './rules/scoring';
import { roller, type JailState } from './state';
import { audienceView, type JailView } from './views';
import { say } from './words';

type JailStep = Step<CallsOf<typeof COMMANDS>>;
type JailChoice = JailStep['choices'][number];

/** The same names that the stage shows on the dice. */
const WORDS_ON_DICE: Record<string, string> = { WW: 'WATER', ELEC: 'POWER', RR: 'RAIL' };

const roll = (): JailChoice => ({
  ...say.both('roll'),
  deed: 'roll',
  call: { id: 'dice.roll' },
  role: 'obvious',
});

function keypadChoice({ dice, inHand }: JailView, key: number): JailChoice {
  if (key === ROLL_KEY)
    return dice.every(({ held }) => held) ? { ...roll(), role: undefined, taken: true } : roll();
  if (key === BANK_KEY)
    return { ...say.both('bank', { points: formatNumber(inHand) }), deed: 'bank', call: { id: 'dice.bank' } };
  const index = DIE_KEYS.indexOf(key);
  const { face: side, ...rest } = at(dice, index);
  const call = { id: 'dice.hold', args: { die: index + 1 } } as const;
  if (side === null) return { label: '…', call, taken: true };
  const die = { ...rest, face: side };
  const face = die.as ? `Wild ${SETS[die.as].label}` : (WORDS_ON_DICE[die.face] ?? die.face);
  const taken = !canHold(
    dice.flatMap((each) => (each.face === null ? [] : { ...each, face: each.face })),
    die,
  );
  return {
    label: taken ? `${face} · ${die.held ? 'held' : 'set full'}` : face,
    said: inWords(die.as ?? die.face),
    color: colorOf(die),
    note: taken ? say(die.held ? 'held' : 'setFull') : undefined,
    call,
    taken,
  };
}

/** While the dice tumble, the keypad stays in place but is disabled, and doesn't reveal the roll. */
function tumblingChoice(view: JailView, key: number): JailChoice {
  const { label, call } = keypadChoice(view, key);
  return { label, call, taken: true };
}

function wildChoice({ property, held, needed }: JailView['sets'][number]): JailChoice {
  const { label } = SETS[property];
  return {
    label: held < needed ? `${label} (${held} of ${needed})` : `${label} · set full`,
    said: inWords(property),
    color: COLORS[property],
    note: held < needed ? say('setCount', { held, needed }) : say('setFull'),
    call: { id: 'wild.choose', args: { property } },
    open: true,
    taken: held >= needed,
  };
}

function resultOf({ mode, players, round }: JailView): { label: string; said: string } {
  const winners = players.filter(({ wins }) => wins);
  const { name, score } = at(winners, 0);
  const total = { points: formatNumber(score), count: round };
  if (winners.length > 1) return say.both('tie', total);
  return say.both(mode === 'versus' && players.length > 1 ? 'winsWith' : 'finishesWith', { name, ...total });
}

function termsOf(
  state: JailState,
  view: JailView,
): Pick<JailStep, 'headline' | 'said' | 'help' | 'news' | 'choices' | 'columns'> {
  const { name } = roller(state);
  const next = `${at(state.players, nextPlayer(state) - 1).name} rolls next.`;

  switch (view.phase) {
    case 'ready':
      return {
        ...headlined(say.both('toRoll', { name })),
        help: 'Roll all ten dice to begin.',
        choices: [roll()],
      };
    case 'tumbling':
      return {
        ...headlined(say.both('rolls', { name })),
        help: 'Here come the dice.',
        choices: KEYPAD.map((key) => tumblingChoice(view, key)),
        columns: 3,
      };
    case 'holding':
      return {
        ...headlined(say.both('decides', { name })),
        help: 'Only held dice score, and a hold is final.',
        news: view.unheld.length > 0 ? `Banking now would leave out ${view.unheld.join(', ')}` : undefined,
        choices: KEYPAD.map((key) => ({ ...keypadChoice(view, key), open: true })),
        columns: 3,
      };
    case 'wild':
      return {
        ...headlined(say.both('choosesWild', { name })),
        help: 'The choice is final.',
        choices: view.sets.map(wildChoice),
        columns: 2,
      };
    case 'banked':
      return {
        ...headlined(say.both('banks', { name, points: formatNumber(view.inHand) })),
        help: next,
        choices: [roll()],
      };
    case 'jailed':
      return {
        ...headlined(say.both('goesToJail', { name })),
        help: `Nothing for this round. ${next}`,
        choices: [roll()],
      };
    case 'over':
      return {
        ...headlined(resultOf(view)),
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
    buttons: mayRoll
      ? [{ player: turn, kind: 'act', label: say('roll').toUpperCase(), call: { id: 'dice.roll' } }]
      : [],
    ...termsOf(state, view),
  };
}
