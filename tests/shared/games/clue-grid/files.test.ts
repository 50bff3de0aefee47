import { range } from 'es-toolkit';
import path from 'node:path';
import { expect, test } from 'vitest';
import { clueGrid } from '@shared/games/clue-grid/game';
import { folderWith, library, newShow, Playthrough } from '../../../support/playthrough';
import { workbook } from '../../../support/workbook';
import { readAs } from '../../../support/read';

const fileOf = (content: string[] | Uint8Array) =>
  Array.isArray(content)
    ? path.join(folderWith({ 'board.csv': content.join('\n') }), 'board.csv')
    : path.join(folderWith({ 'board.xlsx': content }), 'board.xlsx');
const problemsIn = (content) =>
  clueGrid
    .files!.load(fileOf(content), library, {})
    .reports[0].problems.map(({ severity, line, message }) => `${severity} ${line}: ${message}`);
const dealt = (content) => new Playthrough(newShow(clueGrid)).load(fileOf(content)).state;
const boardsOf = (content) =>
  dealt(content).boards.map((board) =>
    board.flatMap(({ title, clues }) =>
      clues.map(({ value, text, answers }) => `${title} ${value} ${text} ${answers}`),
    ),
  );

const BOARD = [
  'Rivers 200 Through Cairo Nile',
  'Rivers 400 Through Vienna Danube',
  'Cheese 200 From Greece Feta',
  'Cheese 400 In red wax Edam',
];
const CLUES = [',Rivers,Cheese', '200,Through Cairo,From Greece', '400,Through Vienna,In red wax'];
const ANSWERS = [',Rivers,Cheese', '200,Nile,Feta', '400,Danube,Edam'];
const bare = (lines: string[]) => lines.map((line) => line.replace(/^[^,]*,/, ''));
const cells = (lines: string[]) => lines.map((line) => line.split(','));

test.each([
  [
    'a list, in any order',
    [
      'Category,Value,Clue,Answer',
      'Rivers,$400,Through Vienna,Danube',
      'Cheese,200,From Greece,Feta',
      'rivers,200,Through Cairo,Nile',
      'Cheese,400,In red wax,Edam',
    ],
  ],
  [
    'a list that names each category once',
    [
      'Category;Points;Question;Answer',
      'Rivers;200;Through Cairo;Nile',
      ';400;Through Vienna;Danube',
      'Cheese;200;From Greece;Feta',
      ';400;In red wax;Edam',
    ],
  ],
  [
    'a bank with levels',
    [
      'Category,Level,Question,Answer',
      'Rivers,2,Through Vienna,Danube',
      'Rivers,1,Through Cairo,Nile',
      'Cheese,1,From Greece,Feta',
      'Cheese,1,In red wax,Edam',
    ],
  ],
  ['two blocks', [...CLUES, '', ...ANSWERS]],
  [
    'two blocks with titles',
    ['Friday night', 'Value,Rivers,Cheese', ...CLUES.slice(1), '', 'Answers', ...ANSWERS],
  ],
  ['answers with no header of their own', [...CLUES, 'ANSWERS', ...ANSWERS.slice(1)]],
  ['two blocks with no values', [...bare(CLUES), '', ...bare(ANSWERS)]],
  ['a named corner', [...CLUES, ...ANSWERS].map((line) => line.replace(/^,/, 'Round 1,'))],
  ['two sheets', workbook({ Clues: cells(CLUES), Answers: cells(ANSWERS) })],
  ['two sheets, the answers first', workbook({ Answers: cells(ANSWERS), Clues: cells(CLUES) })],
])('%s makes the same board', (_shape, content) => {
  expect([boardsOf(content), problemsIn(content)]).toEqual([[BOARD], []]);
});

test('a sheet can hold two boards and a final', () => {
  const second = [',Owls,Bats', '400,a,b', '800,c,d', ',Owls,Bats', '400,e,f', '800,g,h'];
  const { boards, finalClue } = dealt([
    ...CLUES,
    ...ANSWERS,
    'Round 2',
    ...second,
    'Final,Planets,The hottest,Venus',
  ]);
  expect(boards.map((board) => board.map(({ title }) => title))).toEqual([
    ['Rivers', 'Cheese'],
    ['Owls', 'Bats'],
  ]);
  expect(finalClue).toMatchObject({ category: 'Planets', answers: ['Venus'] });
});

test('a last round of one clue is the final', () => {
  const lines = [
    'Round,Category,Value,Clue,Answer',
    '1,A,100,a,x',
    '1,A,200,b,y',
    '1,B,100,c,x',
    '1,B,200,d,y',
    '3,C,,e,z',
  ];
  expect(dealt(lines)).toMatchObject({ boards: [{ length: 2 }], finalClue: { text: 'e' } });
});

test('a large file with values is drawn from, with one clue of each value', () => {
  const lines = [
    'Round,Category,Value,Clue,Answer',
    ...range(400).map((row) => `${1 + (row % 2)},Topic ${row % 16},${100 * (1 + (row % 5))},Clue ${row},x`),
  ];
  expect(
    dealt(lines).boards.map((board) => board.map(({ clues }) => clues.map(({ value }) => value).join())),
  ).toEqual(range(2).map(() => range(6).map(() => '100,200,300,400,500')));
});

test.each([
  [
    ['Category,Value,Clue,Answer', 'A,100,One,x', 'A,200,Two,y', 'A,,Three,z'],
    /^error 4: "Three" has no value/,
  ],
  [['Question,Answer', 'One?,x', 'Two?,y'], /^error 2: "One\?" has no category/],
  [
    ['Category,Value,Clue,Answer', 'A,100,One,x', 'A,200,Two,y', 'B,100,Three,z'],
    /^warning 4: "B" has 1 clue, where its board has 2 rows/,
  ],
  [
    ['Category,Value,Clue,Answer', ...range(1, 7).map((row) => `A,${row}00,Clue ${row},x`)],
    /^warning 7: "A" has more than 5 clues/,
  ],
  [
    [...CLUES, ...ANSWERS].map((line) => line.replace(/^,/, 'Friday,')),
    /^error 1: The column under "Friday" holds values/,
  ],
  [CLUES, /^error 1: A board needs two blocks/],
  [[...CLUES, ...ANSWERS.slice(0, 2)], /^error 3: The clues and the answers must have the same rows/],
  [
    [...CLUES, ...ANSWERS.slice(0, 2), '400,Danube,Edam, or Gouda'],
    /^error 6: "or Gouda" is under no category/,
  ],
])('%j names its row and its fault', (lines, message) => {
  expect(problemsIn(lines)[0]).toMatch(message);
});

test('a quiz that repeats its header for each round is no board', () => {
  const round = (number, rows) => [`Round ${number}`, 'No,Question,Answer', ...rows];
  const lines = [
    'Pub quiz',
    'Friday',
    ...round(1, ['1,Capital of Peru?,Lima']),
    ...round(2, ['1,Largest planet?,Jupiter']),
  ];
  expect(readAs(lines.join('\n')).items.map(({ answer }) => answer)).toEqual(['Lima', 'Jupiter']);
});

test('a round is the final or a tie-break only by its whole name', () => {
  const lines = [
    'Round,Question,Answer',
    'Tiere,a?,x',
    'Tiere,b?,y',
    'Final Fantasy,c?,x',
    'Final Fantasy,d?,y',
  ];
  expect(dealt(lines).boards[0].map(({ title }) => title)).toEqual(['Tiere', 'Final Fantasy']);
});

test('two boards with no rounds part where their values do', () => {
  const lines = [
    'Category,Value,Clue,Answer',
    ...range(10).map((topic) => `Topic ${topic},${topic < 6 ? 200 : 400},Clue ${topic},x`),
  ];
  expect(dealt(lines).boards.map(({ length }) => length)).toEqual([6, 4]);
});
