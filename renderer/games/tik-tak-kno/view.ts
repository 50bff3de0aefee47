import { markOf } from '@shared/games/tik-tak-kno/rules/grid';
import type { TikTakKnoHostView, TikTakKnoView } from '@shared/games/tik-tak-kno/views';
import { at } from '@shared/lists';
import { plural } from '@shared/kit/money';
import { store } from '../../link/store';
import type { PodiumView } from '../../stage/podiums';

export const TITLE = 'TIK-TAK-KNO';

export const game = (): TikTakKnoView => store.audience as unknown as TikTakKnoView;
export const gameHost = (): TikTakKnoHostView => store.host.game as TikTakKnoHostView;
export const nameOf = (player: number): string => at(game().players, player - 1).name;

/** The win is celebrated once the last answer has been cleared away. */
export function celebrated(): number | null {
  return game().situation === 'over' ? (game().result?.winner ?? null) : null;
}

export function podiums(): PodiumView[] {
  const { players, squares, turn } = game();
  return players.map(({ name, score }, index) => {
    const mark = markOf(index + 1);
    const held = squares.filter(({ owner }) => owner === mark).length;
    return {
      name,
      score,
      note: `${mark} has ${held === 0 ? 'no squares' : plural(held, 'square')}`,
      active: turn === index + 1,
      wins: celebrated() === index + 1,
    };
  });
}

/** What is happening, in a line for the audience. */
export function caption(): string {
  const { situation, turn, result, verdict } = game();
  const name = nameOf(turn ?? 1);
  if (situation === 'ready') return `${name} goes first`;
  if (situation === 'picking') return `${name}, pick a square`;
  if (situation === 'master') return `${name} is choosing…`;
  if (situation === 'stopped') return 'The clock is stopped';
  if (verdict) return { right: 'Right!', wrong: 'Wrong!', late: 'Out of time!' }[verdict.ruling];
  if (!result) return `${name} to answer`;
  if (!result.winner) return "It's a draw!";
  return `${nameOf(result.winner)} wins${result.lines.length > 0 ? '!' : ' on points!'}`;
}
