import type { Call } from '../call';
import type { Show } from '../engine/show';
import type { Lead } from '../evening/order/lead';
import type { KeyPress } from '../input/chords';
import type { CommandTable } from '../input/table';
import { isLetter } from '../kit/step';

/** The call that a key stands for just now, if any. */
export function meaningOf(
  { chord, text }: KeyPress,
  show: Show,
  table: CommandTable,
  lead: Lead | undefined,
): Call | undefined {
  const letter = show.game.typing?.spells ? text?.match(/^[a-z]$/i)?.[0].toUpperCase() : undefined;
  const action = table.byChord(letter ?? chord, show.situation);

  // While GO drives the running order, the game's own Enter key does too.
  const isEnter = table.actions.some(({ go, keys }) => go && keys.includes(chord));
  if (lead && isEnter) return { id: 'go' };

  const lettered = show.step.choices.find(
    ({ tag }) => isLetter(tag) && tag === (text?.toUpperCase() ?? chord),
  );
  if (lettered && !lead && !(action && table.keyed.rebound.includes(action.id)) && !chord.includes('+'))
    return lettered.call;
  return action && { id: action.command, args: action.args };
}
