import { boardOf, roundOn, SPIN_BOARD } from '@shared/games/whammy/rules/rounds';
import { whammy, whammyHost } from '../view';

/** Whether a command has a part in this game's rules, and so a button. */
export function applies(id: string): boolean {
  const { options } = whammyHost();
  if (id.startsWith('bank.') || id.startsWith('score.win-bank')) return whammy().bigBank !== null;
  if (id.startsWith('key.')) return whammy().hasKey;
  if (id === 'round.spin-board') return roundOn(options, SPIN_BOARD) > 0;
  // Each of WHAMMY!'s rounds has a button of its own.
  return (
    id !== 'round.next' ||
    options.bonus === 'game' ||
    new Set(options.rounds.map(boardOf)).size < options.rounds.length
  );
}
