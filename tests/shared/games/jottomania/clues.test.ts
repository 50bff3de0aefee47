import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { deduce, inCommon } from '@shared/games/jottomania/rules/clues';
import { LETTERS } from '@shared/games/jottomania/rules/constants';
import { pick, seededRandom } from '@shared/random';

const cluesFor = (secret, words) => words.map((word) => ({ word, count: inCommon(word, secret) }));

it('counts the letters in common', () => {
  expect(['GRITS', 'ZITTY', 'CAUSE', 'AAAAA'].map((word) => inCommon(word, 'SAUCE'))).toEqual([1, 0, 5, 1]);
  expect(['PASTA', 'SSSSS'].map((word) => inCommon(word, 'CLASS'))).toEqual([2, 2]);
});

it('deduces the worked example', () => {
  const { alphabet } = deduce(cluesFor('SAUCE', ['ZITTY', 'GRITS', 'SSSSS']));
  const those = (standing) => LETTERS.filter((letter) => alphabet[letter] === standing).join('');
  expect([those('in'), those('out'), those('maybe')]).toEqual(['S', 'GIRTYZ', '']);
});

it('knows a repeat, and settles letters that were never tried', () => {
  expect(deduce(cluesFor('CLASS', ['SSSSS'])).repeats).toEqual({ S: 2 });
  expect(deduce(cluesFor('SAUCE', ['CAUSE'])).alphabet.Q).toBe('out');
  expect(
    deduce(
      cluesFor('DIZZY', [
        'ABCDE',
        'FGHIJ',
        'KLMNO',
        'PQRST',
        'UVWXY',
        'DDIIY',
        'ABCEF',
        'GHJUV',
        'WXYYY',
        'DDDDD',
        'IIIII',
      ]),
    ).alphabet.Z,
  ).toBe('in');
});

/** Crosses off one letter at a time, as a player would. */
function crossOff(guess: string, bag: string) {
  let left = bag;
  for (const letter of guess) left = left.replace(letter, '');
  return bag.length - left.length;
}

it('agrees with trying every bag of letters, over random games', () => {
  let everyBag = LETTERS;
  for (const _ of range(4))
    everyBag = everyBag.flatMap((bag) =>
      LETTERS.filter((letter) => letter >= bag.at(-1)!).map((letter) => bag + letter),
    );
  expect(everyBag).toHaveLength(142_506);

  for (const seed of range(12)) {
    const random = seededRandom(seed);
    // A few letters make for many repeats.
    const letters = LETTERS.slice(0, [26, 12, 5][seed % 3]);
    const draw = () =>
      range(5)
        .map(() => pick(random, letters))
        .join('');
    const secret = draw();
    const clues: { word: string; count: number }[] = [];
    let bags = everyBag;
    for (const _ of range(20)) {
      const word = draw();
      const count = crossOff(word, secret);
      clues.push({ word, count });
      bags = bags.filter((bag) => crossOff(word, bag) === count);
      const expected = { alphabet: {}, repeats: {} };
      for (const letter of LETTERS) {
        const least = range(5).filter((n) => bags.every((bag) => bag.includes(letter.repeat(n + 1)))).length;
        const open = clues.some((clue) => clue.word.includes(letter)) ? 'maybe' : 'untried';
        expected.alphabet[letter] =
          least > 0 ? 'in' : bags.some((bag) => bag.includes(letter)) ? open : 'out';
        if (least > 1) expected.repeats[letter] = least;
      }
      expect(deduce(clues)).toEqual(expected);
    }
  }
}, 30_000);
