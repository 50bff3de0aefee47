import { plural } from '../../../kit/money';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import { slideAt } from '../rules/board';
import { earnPassedSpins, passSpins } from '../rules/podiums';
import { BUZZ_IN_SPINS } from '../rules/referee/quiz';
import { earnsSpins, kindOf } from '../rules/rounds';
import { spinsOf } from '../rules/slides';
import { playerAt, type WhammyState } from '../state';
import { command, held, perPlayer } from './row';

const group = 'Spins';

type Column = 'earned' | 'passed';

function spinsHit(state: WhammyState): number {
  const { pointer, landed, squares } = state;
  const hit = slideAt(state, { square: pointer, slot: at(squares, pointer - 1).showing });
  return (landed ? spinsOf(hit) : undefined) ?? 1;
}

/** In a round where spins are earned, the Earned and Passed keys award spins for answers. */
function meaningOf(state: WhammyState, keys: Column): { column: Column; count: number } {
  const kind = kindOf(state);
  if (state.buzzMode && earnsSpins(kind))
    return { column: 'earned', count: keys === 'earned' ? BUZZ_IN_SPINS : 1 };
  return { column: keys, count: keys === 'earned' && kind === 'questions' ? spinsHit(state) : 1 };
}

const counting = (keys: Column, chords: string) =>
  [1, -1].map((sign) =>
    command({
      id: `spins.${sign > 0 ? 'add' : 'remove'}-${keys}`,
      title: `One ${sign > 0 ? 'more' : 'fewer'} ${keys} spin`,
      label: `${keys === 'earned' ? 'Earned' : 'Passed'} ${sign > 0 ? '+' : '−'}`,
      group,
      ...perPlayer(sign > 0 ? chords : held('Shift', chords)),
      run(state, { player }, context) {
        const podium = playerAt(state, player);
        const { column, count } = meaningOf(state, keys);
        const change = sign > 0 ? count : Math.min(count, podium[column]);
        if (change === 0) refuse(`${podium.name} has no ${column} spins.`);
        podium[column] += sign * change;
        const spins = plural(change, `${column} spin`);
        context.describe(sign > 0 ? `Give ${podium.name} ${spins}` : `Take ${spins} from ${podium.name}`);
      },
    }),
  );

export const SPIN_COUNT_COMMANDS = [
  ...counting('earned', ', . /'),
  ...counting('passed', 'K L ;'),
  command({
    id: 'spins.pass',
    title: 'Pass all earned spins',
    label: 'Pass',
    group,
    ...perPlayer('G H J'),
    run: (state, { player }, context) => passSpins(state, player, context),
  }),
  command({
    id: 'spins.earn-passed',
    title: 'Turn passed spins into earned',
    label: 'To earned',
    group,
    ...perPlayer(held('Shift', 'G H J')),
    run(state, { player }) {
      const { name, passed } = playerAt(state, player);
      if (passed === 0) refuse(`${name} has no passed spins.`);
      earnPassedSpins(state, player);
    },
  }),
];
