import { range } from 'es-toolkit';
import { inOrder } from '../../kit/common-words';
import { MOST_SEATS } from '../../kit/seats';
import { at } from '../../lists';
import type { GameItem, Item, Play } from '../../protocol/order';
import type { Bracket, Match } from '../../protocol/tables';
import { refuse } from '../../refusal';
import type { Caster } from './casting';
import type { Sketch } from './items';
import { currentIn, titleOf } from './progress';

/** As equal in size as can be, and none over `most`. */
function evenGroups<T>(all: readonly T[], most: number): T[][] {
  const count = Math.ceil(all.length / most);
  const start = (group: number): number => Math.ceil((group * all.length) / count);
  return range(count).map((group) => all.slice(start(group), start(group + 1)));
}

/** The bracket is shown first. */
const BEFORE_HEATS = 1;

/** A participant's id, or the winner of the heat at that place in the list. */
type ContestEntry = string | number;

/** Heats of the size that the game seats, then rounds of their winners, down to a final. */
export function sketchHeats(
  entrants: readonly { person: string; name: string }[],
  play: Play & Pick<Item, 'minutes'>,
  most: number,
  idOf: (index: number) => string,
): Sketch[] {
  if (entrants.length < 2) refuse('Heats need at least two people on the list. Add them under People.');
  const game = { ...play, kind: 'game' };

  // Those who play alone are ranked together by the standings.
  if (most === 1)
    return [
      ...entrants.map(({ person, name }) => ({
        ...game,
        title: name,
        players: { from: 'names', people: [person] },
      })),
      { kind: 'standings' },
    ];

  const sketches: Sketch[] = [];
  let entries: ContestEntry[] = entrants.map(({ person }) => person);
  for (let round = 1; entries.length > 1; round++) {
    const groups = evenGroups(entries, most);
    const stage = round > 1 && groups.length <= most ? 'semiFinal' : 'heat';
    const numberedFrom = stage === 'heat' ? 0 : sketches.length;
    entries = groups.map((group) => {
      // Someone with nobody to play goes straight through.
      if (group.length === 1) return at(group, 0);
      const people = group.filter((entry) => typeof entry === 'string');
      const of = group.filter((entry) => typeof entry === 'number').map((heat) => idOf(heat + BEFORE_HEATS));
      const title =
        groups.length === 1
          ? inOrder('final')
          : inOrder(stage, { number: sketches.length - numberedFrom + 1 });
      const players =
        of.length > 0 ? { from: 'winners', of, byes: people } : { from: 'names', people, champion: false };
      return sketches.push({ ...game, title, players }) - 1;
    });
    // Whoever had the bye is not left last, and so alone, again.
    if (groups.at(-1)?.length === 1) entries = [...entries.slice(-1), ...entries.slice(0, -1)];
  }
  if (sketches.length === 1) return sketches;
  return [{ kind: 'bracket' }, ...sketches.toSpliced(-1, 0, { kind: 'bracket' })];
}

/** The tournament that is under way or comes next, or else the last. Empty if no game takes winners. */
export function bracketOf(caster: Caster): Bracket {
  const { games, evening } = caster;
  const heats = new Set(games.flatMap((item) => caster.heatsOf(item)));
  const finals = games.filter((item) => !heats.has(item) && caster.heatsOf(item).length > 0);
  const final = finals.find((item) => !caster.resultOf(item)) ?? finals.at(-1);

  const matchOf = (item: GameItem): Match => {
    const { people = [], awaited } = caster.castOf(item);
    const entrants: Match['entrants'] = caster.resultOf(item)?.map(({ person, isThrough }) => ({
      name: caster.nameOf(person),
      state: isThrough ? 'through' : 'out',
    })) ?? [
      ...people.map((person) => ({ name: caster.nameOf(person), state: 'waiting' as const })),
      ...awaited.map((heat) => ({
        name: inOrder('winnerOf', { heat: titleOf(heat) }),
        state: 'unknown' as const,
      })),
    ];
    return {
      title: titleOf(item),
      isNow: item === currentIn(evening),
      entrants: entrants.slice(0, MOST_SEATS),
    };
  };

  const depthOf = (item: GameItem): number =>
    Math.max(0, ...caster.heatsOf(item).map((heat) => depthOf(heat) + 1));
  const treeOf = (item: GameItem): GameItem[] => [item, ...caster.heatsOf(item).flatMap(treeOf)];
  const tree = new Set(final && treeOf(final));
  const all = games.filter((item) => tree.has(item));
  return range(final ? depthOf(final) + 1 : 0).map((depth) =>
    all.filter((item) => depthOf(item) === depth).map(matchOf),
  );
}
