import { expect, test } from 'vitest';
import { nameKey, Namer, namesInText } from '@shared/kit/names';

test.each([
  ['one a line', 'Ann Lee\nBob Ray\nZoë Fox'],
  ['Windows line ends and empty rows', '\r\nAnn Lee\r\n\r\n  Bob  Ray \r\nZoë Fox\r\n'],
  ['commas', 'Ann Lee, Bob Ray,Zoë Fox'],
  ['semicolons', 'Ann Lee; Bob Ray; Zoë Fox;'],
  ['a numbered list', '1. Ann Lee\n2) Bob Ray\n- Zoë Fox'],
  [
    "a spreadsheet's columns, with a heading",
    '#\tFirst name\tSurname\n1\tAnn\tLee\n2\tBob\tRay\n3\tZoë\tFox',
  ],
])('a list with %s gives the same names', (_shape, text) => {
  expect(namesInText(text)).toEqual(['Ann Lee', 'Bob Ray', 'Zoë Fox']);
});

test('a comma in a list of lines belongs to its name, and so does a number', () => {
  expect(namesInText('Lee, Ann\n4 Real\nTable 4')).toEqual(['Lee, Ann', '4 Real', 'Table 4']);
});

test('namesakes are numbered, within the longest that a name may be', () => {
  const taken = ['sam', 'x'.repeat(40)];
  const namer = new Namer((name) => taken.includes(nameKey(name)));
  expect(
    ['SAM', 'Sam (2)', 'x'.repeat(40)].map((name) => {
      const given = namer.unused(name);
      taken.push(nameKey(given));
      return given;
    }),
  ).toEqual(['SAM (2)', 'Sam (3)', `${'x'.repeat(36)} (2)`]);
});

test.each(['A\u200bnn', 'Ann\u200d', 'An\ufe0fn', '\u00adAnn\u{e0041}', 'ANN\u3164', ' ann\u00a0'])(
  '%j is the same name as Ann',
  (name) => {
    expect(nameKey(name)).toBe('ann');
  },
);
