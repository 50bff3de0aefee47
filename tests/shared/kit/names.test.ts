import { expect, test } from 'vitest';
import { Namer, namesInText } from '@shared/kit/names';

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
  const namer = new Namer(['Sam', 'x'.repeat(40)]);
  expect(['SAM', 'Sam (2)', 'x'.repeat(40)].map((name) => namer.unused(name))).toEqual([
    'SAM (2)',
    'Sam (3)',
    `${'x'.repeat(36)} (2)`,
  ]);
});
