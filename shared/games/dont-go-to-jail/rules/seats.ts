import { at } from '../../../lists';
import { formatNumber } from '../../../kit/money';
import type { Seat } from '../../../kit/seats';
import { BANK_KEY, DIE_KEYS, formatRisk, KEYPAD, ROLL_KEY } from './dice';
import { SETS } from './scoring';
import type { JailState } from '../state';
import { audienceView, stepOf, type JailView } from '../views';

type Choice = Seat['choices'][number];

function keypadChoice({ dice, inHand }: JailView, key: number): Choice {
  if (key === ROLL_KEY) return { id: 'roll', label: 'ROLL', call: { id: 'dice.roll' } };
  if (key === BANK_KEY)
    return { id: 'bank', label: `BANK ${formatNumber(inHand)}`, call: { id: 'dice.bank' } };
  const die = DIE_KEYS.indexOf(key) + 1;
  const { face, held, as } = at(dice, die - 1);
  return {
    id: `hold-${die}`,
    label: held ? `${as ? SETS[as].label : face} HELD` : face,
    call: { id: 'dice.hold', args: { die } },
  };
}

function choicesOf(view: JailView): Choice[] {
  if (view.phase === 'holding') return KEYPAD.map((key) => keypadChoice(view, key));
  if (view.phase !== 'wild') return [];
  return view.sets
    .filter(({ held, needed }) => held < needed)
    .map(({ property, held, needed }) => ({
      id: `wild-${view.dice.filter((die) => die.held).length}-${property}`,
      label: `${SETS[property].label} (${held} of ${needed})`,
      call: { id: 'wild.choose', args: { property } },
    }));
}

function oddsOf({ words, risk, unheld }: JailView): string {
  const lines = [`${words.join(' ') || 'No words'} showing · ${formatRisk(risk)} risk of jail`];
  if (unheld.length > 0) lines.push(`Unheld, and would score: ${unheld.join(', ')}`);
  return lines.join('\n');
}

export function seatsOf(state: JailState): Seat[] {
  const view = audienceView(state);
  const { phase, turn, round, rolls } = view;
  const { headline } = stepOf(state);
  return view.players.map(({ name, score }, index) => {
    const acts = turn === index + 1 && phase !== 'tumbling';
    return {
      name,
      human: true,
      score: formatNumber(score),
      status: acts && phase === 'holding' ? oddsOf(view) : headline,
      button:
        acts && phase !== 'wild'
          ? { kind: 'act', label: 'ROLL', call: { id: 'dice.roll' } }
          : { kind: 'wait', label: 'WAIT' },
      choices: acts
        ? choicesOf(view).map((choice) => ({ ...choice, id: `${round}-${rolls}-${choice.id}` }))
        : [],
      columns: phase === 'wild' ? 2 : 3,
    };
  });
}
