import { expect, test } from 'vitest';
import { groupBy } from '@shared/lists';
import { QUESTIONS } from '../../support/rehearsal';
import { located, read } from '../games/whammy/files/read';

const HEXAGON = { text: 'Sides of a hexagon?', choices: ['Six', 'Five', 'Ten'], answer: 'Six', category: '' };

test.each([
  ['wrong answers', 'Question,Correct Answer,Wrong 1,Wrong 2\nSides of a hexagon?,Six,Five,Ten'],
  ['an answer by text', 'question;option a;option b;option c;answer\nSides of a hexagon?;Six;Five;Ten;six'],
  ['an answer by letter', 'Question\tA\tB\tC\tCorrect\nSides of a hexagon?\tSix\tFive\tTen\tA'],
  [
    'an answer by number',
    'Prompt,Answer 1,Answer 2,Answer 3,Correct answer(s)\nSides of a hexagon?,Six,Five,Ten,1',
  ],
  ['choices that are all wrong', 'Question,Answer,Option 1,Option 2\nSides of a hexagon?,Six,Five,Ten'],
  [
    'a title, empty rows and a margin',
    ',Quiz night,,\n,,,\n,Q,A,Incorrect 1,Incorrect 2\n\n,Sides of a hexagon?,Six,Five,Ten,,',
  ],
  ['a cell over two lines', 'Question,Answer,Wrong,Wrong\r\n"Sides of\r\na hexagon?", "Six" ,Five,Ten\r\n'],
])('a table with %s', (_name, text) => {
  const { kind, items, problems } = read(text);
  expect([kind, items, problems]).toEqual(['questions', [HEXAGON], []]);
});

test('an open question has no choices, and text stays as typed', () => {
  expect(read('Category,Question,Answer,Level\nWeb,Which tag is bold?,<b>,hard').items).toEqual([
    { text: 'Which tag is bold?', choices: [], answer: '<b>', category: 'Web', level: 2 },
  ]);
});

test('a level is read as a spreadsheet writes numbers, and a missing column is named', () => {
  expect(read('Question,Answer,Level\nOne?,Yes,2.0').items).toMatchObject([{ level: 2 }]);
  expect(read('Answer,Wrong 1\nYes,No').problems[0]?.message).toContain('to hold the question');
});

test('a table with no header is read with a warning that says how', () => {
  const reading = read('Sides of a hexagon?,Six,Five,Ten');
  expect([reading.items, located(reading)]).toEqual([[HEXAGON], ['warning 1']]);
  expect(read('Sides of a hexagon?,Six,Five,Ten,a').items).toEqual([HEXAGON]);
});

test('a bad row is reported by its line, and shifts nothing', () => {
  const reading = read(
    'Question,A,B,Answer\n"Two\nlines?",x,y,x\nNone?,x,y,z\nOne, two?,x,y,x\nEmpty?,x,y\n"Open quote?,x,y,y\nLast?,x,y,y',
  );
  expect(reading.items.map(({ text }) => text)).toEqual(['Two lines?', '"Open quote?', 'Last?']);
  expect(located(reading)).toEqual(['warning 4', 'warning 5', 'warning 6', 'warning 7']);
});

test('numbers that could be texts or places are settled by the whole column, or else by the host', () => {
  const sums = 'Question,A,B,C,Answer\n1+1?,2,3,1,2';
  expect(read(`${sums}\n5+5?,9,10,11,10`).items.map(({ answer }) => answer)).toEqual(['2', '10']);
  expect(read(`${sums}\nColour?,Red,Tan,Blue,3`).items.map(({ answer }) => answer)).toEqual(['3', 'Blue']);
  expect(read(sums).problems).toEqual([
    { line: 2, severity: 'error', message: expect.stringContaining('text or its place') },
  ]);
  const mapping = {
    roles: ['question', 'choice', 'choice', 'choice', 'answer'],
    firstLine: 2,
    answerBy: 'text',
  };
  expect(read(sums, 'questions', { mapping }).items[0]).toMatchObject({ answer: '2' });
});

function linesOf(text: string, width: number) {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)`, 'g'))!.length;
}

test("the shipped bank has enough of each kind, and fits Question Time's lines", () => {
  expect(new Set(QUESTIONS.map(({ text }) => text)).size).toBe(648);
  expect(groupBy(QUESTIONS, ({ category }) => category)).toHaveLength(12);
  expect(QUESTIONS.filter(({ choices }) => choices.length !== 4)).toEqual([]);
  const fitting = QUESTIONS.filter(
    ({ text, choices }) => linesOf(text, 38) <= 2 && choices.every(({ length }) => length <= 34),
  );
  expect([1, 2].map((wanted) => fitting.filter(({ level }) => level === wanted).length)).toEqual([324, 324]);
});
