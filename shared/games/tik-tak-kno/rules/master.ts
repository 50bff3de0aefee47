import { sum } from 'es-toolkit';
import { locale, tongueOf } from '../../../kit/locale';
import { pick, type Random } from '../../../random';
import { type Occasion, SHIPPED_TAUNTS } from '../files/taunts';
import { nameOf, type TikTakKnoState } from '../state';
import { say } from '../words';
import { completesLine, freeIn, LINES, type Owners } from './grid';

/** Scores a square for the Master. A win outweighs any danger, and a danger outweighs any prospects. */
function worthOf(owners: Owners, square: number): number {
  const prospects = LINES.filter((line) => line.includes(square))
    .map((line) => line.map((each) => owners[each - 1]))
    .map((marks) => (marks.includes('X') ? 0 : marks.includes('O') ? 3 : 1));
  const wins = completesLine(owners, square, 'O') ? 1000 : 0;
  const danger = completesLine(owners, square, 'X') ? 100 : 0;
  return wins - danger + sum(prospects);
}

export function mastersPick(owners: Owners, random: Random): number {
  const free = freeIn(owners);
  const best = Math.max(...free.map((square) => worthOf(owners, square)));
  return pick(
    random,
    free.filter((square) => worthOf(owners, square) === best),
  );
}

function textsFor({ script }: TikTakKnoState, occasion: Occasion): string[] {
  return script.items.filter(({ when }) => when === occasion).map(({ text }) => text);
}

export function mastersName(state: TikTakKnoState, random: Random): string {
  const names = textsFor(state, 'name');
  return names.length > 0 && isUnderstood(state) ? pick(random, names) : say('master');
}

/** Whether the taunts suit the audience's language. The shipped file is English, and the host's own is assumed to suit. */
export function isUnderstood({ script }: TikTakKnoState): boolean {
  return tongueOf(locale().language) === 'en' || script.name !== SHIPPED_TAUNTS;
}

/** If there is no taunt for the occasion, the text is empty and the Master only pulls a face. */
export function taunt(state: TikTakKnoState, when: Occasion, random: Random): void {
  if (state.mode !== 'master') return;
  const all = textsFor(state, when).map((text) => text.replaceAll('{player}', () => nameOf(state, 1)));
  const fresh = all.filter((text) => !state.said.includes(text));
  const text = all.length === 0 ? '' : pick(random, fresh.length > 0 ? fresh : all);
  state.taunt = { when, text };
  state.said.push(text);
}
