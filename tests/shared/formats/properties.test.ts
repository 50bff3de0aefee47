import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeChecked } from '@shared/formats/documents';
import { kindsOf, readText } from '@shared/formats/files';
import { writeItems } from '@shared/formats/sheet';
import { ALL_FORMATS } from '@shared/games';
import { makeSlide } from '@shared/games/whammy/rules/slides';
import { SHIPPED } from '../../support/files';
import { workbook } from '../../support/workbook';
import { read } from '../games/whammy/files/read';

const RUNS = { seed: 7, numRuns: 300 };
const text = fc
  .string({ unit: fc.constantFrom(...'aB7 ,;"\'@/=+-#$?|é東<&.'.split('')), minLength: 1, maxLength: 12 })
  .map((each) => each.replace(/ +/g, ' ').trim())
  .filter(Boolean);
const color = fc.oneof(
  fc.constant('#e81c2e'),
  fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`),
);
const amount = fc.integer({ min: 1, max: 1_000_000 });
const caption = fc.oneof(
  fc.constantFrom('$500', '$1,000+SPIN', 'WHAMMY-2', 'MOVE 1', 'PRIZE', 'RED', '100'),
  text,
);
const slide = fc
  .tuple(caption, amount, fc.option(color, { nil: undefined }))
  .map((parts) => makeSlide(...parts));
const question = fc
  .tuple(
    text,
    fc.uniqueArray(text, { minLength: 1, maxLength: 6 }),
    fc.option(text, { nil: '' }),
    fc.constantFrom({}, { level: 1 }, { level: 2 }),
  )
  .map(([asked, answers, category, level]) => ({
    text: asked,
    answer: answers[0],
    choices: answers.length > 1 ? answers : [],
    category,
    ...level,
  }));
const name = text.filter((each) => !each.includes('"'));

const ITEMS = {
  board: fc
    .constantFrom(54, 108)
    .chain((length) => fc.array(slide, { minLength: length, maxLength: length })),
  prizes: fc.array(
    fc.record({
      lines: fc.array(text, { minLength: 1, maxLength: 3 }),
      value: amount,
      color: fc.oneof(color, fc.constant('#008040')),
    }),
    { minLength: 1 },
  ),
  questions: fc.array(question, { minLength: 1 }),
  words: fc.uniqueArray(fc.stringMatching(/^[A-Z]{5}$/), { minLength: 1 }),
  settings: fc.tuple(amount, name).map(([money, player]) => [
    { key: 'Car', value: String(money) },
    { key: 'Player2', value: player },
  ]),
};

test.each(Object.entries(ITEMS))('writing and then reading %s gives the same back', (kind, arbitrary) => {
  const { sheet } = ALL_FORMATS.find((format) => format.kind === kind)!;
  fc.assert(
    fc.property(arbitrary as fc.Arbitrary<unknown[]>, (items) => {
      expect(read(writeItems(sheet, items), kind).items).toEqual(items);
    }),
    RUNS,
  );
});

test('the shipped files are told by content after an editor has saved them', () => {
  for (const file of readdirSync(SHIPPED).filter((entry) => entry.includes('.'))) {
    const { kind, items } = read(readFileSync(path.join(SHIPPED, file)));
    const { sheet } = ALL_FORMATS.find((format) => format.kind === kind)!;
    const saved = readText(writeItems(sheet, items), ALL_FORMATS);
    // Questions are saved as a table, which has the answer first whatever order a round file gave.
    const kept = (all) => (kind === 'questions' ? all.map((item) => sheet.toRow(item)) : all);
    expect({ ...saved, items: kept(saved.items) }, file).toMatchObject({
      kind,
      items: kept(items),
      problems: [],
    });
  }
});

test('an editor is told which rows would not load, and gets no text to save', () => {
  const rows = [
    ['KAYAK', '640'],
    ['', ''],
    ['SOFA', 'lots'],
    ['LAMP', '$1,100', 'red'],
  ];
  expect(writeChecked('prizes', rows, ALL_FORMATS)).toEqual({
    items: [],
    problems: [{ row: 2, message: expect.stringContaining('SOFA') }],
  });
  expect(writeChecked('prizes', rows.toSpliced(2, 1), ALL_FORMATS).text).toBe(
    'KAYAK,640\r\n@LAMP,1100,red\r\nKAYAK,640\r\n',
  );
  expect(writeChecked('words', [['robin'], ['owl']], ALL_FORMATS)).not.toHaveProperty('text');
  expect(writeChecked('questions', [['', '', '=1+1?', '2']], ALL_FORMATS).text).toContain(",'=1+1?,");
});

const SAMPLES = [
  ...readdirSync(SHIPPED)
    .filter((entry) => entry.includes('.'))
    .map((file) => readFileSync(path.join(SHIPPED, file)).subarray(0, 3000)),
  workbook({
    Quiz: [
      ['Question', 'Answer'],
      ['One?', [3, 2]],
    ],
  }),

  ...[
    '{"results":[{"question":"A%3F","correct_answer":"x","incorrect_answers":["y"]}]}',
    '#Q One?\n^ x\nA x\nB y',
    '#One?\n\nx\ny\nz\na',
    '?\nROBIN\n-2',
    '500\nRed,300',
  ].map((each) => Buffer.from(each)),
];
const mutated = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 })), { maxLength: 6 }),
  )
  .map(([sample, edits]) =>
    edits.reduce(
      (bytes, [place, cut, added]) =>
        Buffer.concat([
          bytes.subarray(0, place % (bytes.length + 1)),
          added,
          bytes.subarray((place % (bytes.length + 1)) + cut),
        ]),
      Buffer.from(sample),
    ),
  );

test('random or mutated bytes give a result or a located problem, and never an exception', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.uint8Array({ maxLength: 300 }), mutated, mutated),
      fc.constantFrom(undefined, undefined, undefined, ...kindsOf(ALL_FORMATS)),
      (bytes, as) => {
        const { kind, problems } = read(bytes, as);
        expect(kind !== null || problems.length > 0).toBe(true);
        expect(
          problems.filter(({ line, message }) => !Number.isInteger(line) || line < 1 || message === ''),
        ).toEqual([]);
      },
    ),
    { ...RUNS, numRuns: 4000 },
  );
});

test.each(['"', ' ', ',', '" ,', '\n"a', '$1,', '#\n', '=', '\t;', ' "a" x'])(
  '100 KB of %j is read in good time, as every kind',
  (unit) => {
    const bytes = `Question,Answer\n${unit.repeat(100_000 / unit.length)}x`;
    for (const as of [undefined, ...kindsOf(ALL_FORMATS)])
      expect(read(bytes, as).problems).toBeInstanceOf(Array);
  },
  20_000,
);
