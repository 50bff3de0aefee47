import { expect, test } from 'vitest';
import { groupsOf } from '@shared/lists';
import { QUESTIONS } from '../../support/whammy-play';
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
  ['a cell over two lines', 'Question,Answer,Wrong,Wrong\r\n"Sides of a hexagon?\r\n", "Six" ,Five,Ten\r\n'],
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

test('a table with no header asks which cell is the answer, unless a key says', () => {
  const reading = read('Sides of a hexagon?,Six,Five,Ten');
  expect([reading.items, located(reading), reading.proposals[0].first]).toEqual([[], ['error 1'], [HEXAGON]]);
  expect(read('Sides of a hexagon?,Six,Five,Ten,a').items).toEqual([HEXAGON]);
});

test('a bad row is reported by its line, and shifts nothing', () => {
  const reading = read(
    'Question,A,B,Answer\n"Two\nlines?",x,y,x\nNone?,x,y,z\nOne, two?,x,y,x\nEmpty?,x,y\n"Open quote?,x,y,y\nLast?,x,y,y',
  );
  expect(reading.items.map(({ text }) => text)).toEqual(['Two\nlines?', '"Open quote?', 'Last?']);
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
  expect(groupsOf(QUESTIONS, ({ category }) => category)).toHaveLength(12);
  expect(QUESTIONS.filter(({ choices }) => choices.length !== 4)).toEqual([]);
  const fitting = QUESTIONS.filter(
    ({ text, choices }) => linesOf(text, 38) <= 2 && choices.every(({ length }) => length <= 34),
  );
  expect([1, 2].map((wanted) => fitting.filter(({ level }) => level === wanted).length)).toEqual([324, 324]);
});

const answersIn = ({ items }) => items.map(({ answer, answers = [answer] }) => answers.join('+'));
const CITIES = ['Quito', 'Lima', 'Cusco'];

test.each([
  ...['Antwort B', 'Opción B', 'Réponse B', 'Option 2', 'B) Lima', 'B. Lima', '(b) lima'].map((key) => [
    key,
    'Lima',
  ]),
  ...['AC', 'A C', 'A et C', 'A und C', 'Opción A y C'].map((key) => [key, 'Quito+Cusco']),
])('the key %s names %s', (key, answers) => {
  const reading = read(`Question;A;B;C;Answer\nWhich?;Quito;Lima;Cusco;${key}`);
  expect([answersIn(reading), reading.items[0], reading.problems]).toEqual([
    [answers],
    expect.objectContaining({ choices: CITIES }),
    [],
  ]);
});

test('a key is found among lettered choices, and T and F beside True and False', () => {
  const reading = read('Question,A,B,C,Answer\nPeru?,A. Quito,B. Lima,C. Cusco,Lima\nIs it?,True,False,,F');
  expect(reading).toMatchObject({
    items: [{ answer: 'Lima', choices: CITIES }, { answer: 'False' }],
    problems: [],
  });
});

test.each([
  'Question,A,B,C,Answer\nPeru?,Quito,Lima,Cusco,the second',
  'Question,A,B,C,Answer\nPeru?,Quito,Lima,Cusco,A) Lima',
  'Question,Answer,A,B,C\nPeru?,Risposta B,Quito,Lima,Cusco',
  'Question,Answer,Options\nPeru?,Lima,Quito Lima Cusco',
])('an answer that is in no full list of choices gets a warning: %j', (text) => {
  expect(read(text).problems).toEqual([
    { line: 2, severity: 'warning', message: expect.stringContaining('No answer is among its choices') },
  ]);
});

test('an abbreviation among abbreviations is no run of letters', () => {
  expect(answersIn(read('Question,Answer,Option 1,Option 2,Option 3\nMains?,AC,DC,RF,HV'))).toEqual(['AC']);
});

test('a row whose key is in another style than the rest gets a warning, unless it is plainly a text', () => {
  const start = 'Question,A,B,C,D,Answer\nOne?,w,x,y,z,x\nTwo?,w,x,y,z,y\n';
  expect(located(read(`${start}Legs?,2,6,8,10,4\nVitamin?,Vit C,Vit D,Vit A,Vit K,C`))).toEqual([
    'warning 4',
    'warning 5',
  ]);
  expect(located(read('Question,A,B,Answer\nOne?,x,y,A\nTwo?,x,y,B\nThree?,x,y,y'))).toEqual([]);
});

test.each([
  ['Red\nGreen\nBlue', 'Green', ['Red', 'Green', 'Blue']],
  ['Paris, France\nRome, Italy', 'B', ['Paris, France', 'Rome, Italy']],
  ['100,200,300', '200', ['100', '200', '300']],
  ['100,200,50', '200', ['100', '200', '50']],
  ['1,500,2,500', '2,500', ['1,500', '2,500']],
])('the cell %j is split into its choices', (cell, key, choices) => {
  expect(read(`Question,Options,Answer\nWhich?,"${cell}","${key}"`)).toMatchObject({
    items: [{ choices, answer: choices[1] }],
    problems: [],
  });
});

test.each([
  ['a row of numbers', 'What is 6 x 7?,41,42,43,2\nPeru?,Quito,Cusco,Lima,3', ['42', 'Lima']],
  ['only numbers', 'What is 6 x 7?,41,42,43,2\nWhat is 5 x 5?,20,30,25,3', ['42', '25']],
  ['another case', 'Peru?,Quito,Lima,Cusco,Lima\nItaly?,Oslo,Rome,Bern,rome', ['Lima', 'Rome']],
  ['a category after', 'Peru?,Quito,Lima,Cusco,B,Geo\nItaly?,Oslo,Bern,Rome,C,Geo', ['Lima', 'Rome']],
  ['a level after', 'Peru?,Quito,Lima,Cusco,B,1\nItaly?,Oslo,Bern,Rome,C,1', ['Lima', 'Rome']],
  ['no key', 'What is 1 + 1?,2,3,4,1\nWhat is 1 + 2?,3,5,4,2', ['2', '3']],
])('with no header, the answers are found with %s', (_shape, text, answers) => {
  const reading = read(text);
  expect(answersIn({ ...reading, items: reading.proposals?.[0].first ?? reading.items })).toEqual(answers);
});

test('T and F with no choices are True and False, but fluorine is F', () => {
  expect(read('Question,Answer\nIce floats.,T\nLead floats.,F').items).toMatchObject([
    { answer: 'True', choices: ['True', 'False'] },
    { answer: 'False' },
  ]);
  expect(answersIn(read('Question,Answer\nFluorine?,F\nTesla?,T\nGold?,Au'))).toEqual(['F', 'T', 'Au']);
});

test('a header with no question is told so, unless it is one of prizes', () => {
  for (const text of ['Item,Answer\nLegs,4\nEyes,2', 'Item,A,B,Correct\nLegs,2,4,2'])
    expect(read(text).problems[0]?.message).toContain('to hold the question');
  expect(read('Prize,Value,Right answers\nMug,5,3').kind).toBe('prizes');
});
