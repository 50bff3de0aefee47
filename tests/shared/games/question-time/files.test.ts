import { range } from 'es-toolkit';
import path from 'node:path';
import { expect, test } from 'vitest';
import { questionTime } from '@shared/games/question-time/game';
import { idOf } from '@shared/kit/quiz';
import { folderWith, library, newShow } from '../../../support/playthrough';
import { Quiz } from './quiz';

const PLANET = '#Which planet has the shortest year\nof all eight?\nMars\nMercury\nVenus\nb\n';
const HEXAGON = '#How many sides has a hexagon?\n\nSix\nSeven\nEight\na\n';
const TABLE =
  'Level,Question,Answer,Wrong 1,Wrong 2,Wrong 3\n1,Easy?,Yes,No,Never,Maybe\n2,Hard?,True,False,,\n1,Open?,Shut,,,\n';

const roundTable = (...letters: string[]) =>
  ['Question,A,B,C,Answer', ...letters.map((letter, row) => `Number ${row}?,One,Two,Both,${letter}`)].join(
    '\n',
  );

const fileIn = (files, name) => path.join(folderWith(files), name);
const inRound2 = (quiz: Quiz) => quiz.run('code', { text: quiz.host.code }).keys('Enter').view.question;
const nextQuestion = (quiz: Quiz) => quiz.answers('+').view.verdict;

test('the shipped rounds have 160 questions each, no warning, and an even spread of right letters', () => {
  const { reports, banks } = questionTime.files.load(library.shipped('round1.dat'), library, {});
  expect(reports).toMatchObject(
    [1, 2].map((round) => ({ name: `round${round}.dat`, count: 160, problems: [] })),
  );
  for (const { questions } of banks!)
    for (const place of range(3))
      expect(questions.filter(({ choices, answer }) => choices[place] === answer).length).toBeGreaterThan(52);
});

test('no shipped question comes twice, from game to game, until the file is used up', () => {
  let previous = new Quiz().state;
  const texts = range(9).flatMap((seed) => {
    const quiz = new Quiz(undefined, seed);
    quiz.dispatcher.show.apply('', (state) =>
      Object.assign(state, newShow(questionTime, { mode: 'solo', previous }).state),
    );
    const asked = range(20).map(() => nextQuestion(quiz).text);
    previous = quiz.state;
    return asked;
  });
  expect(new Set(texts.slice(0, 160)).size).toBe(160);
});

test.each(['round1.dat', 'ROUND2.DAT'])('%s finds its partner, and choices keep their order', (name) => {
  const load = () => new Quiz().load(fileIn({ 'round1.dat': PLANET, 'ROUND2.DAT': HEXAGON }, name));
  expect(load().keys('Enter').view.question).toEqual({
    text: 'Which planet has the shortest year of all eight?',
    choices: ['Mars', 'Mercury', 'Venus'],
  });
  expect(inRound2(load()).choices).toEqual(['Six', 'Seven', 'Eight']);
  expect(load().host.code).not.toBe(new Quiz().host.code);
});

test('a game has no question twice when the shipped file comes round again during it', () => {
  const quiz = new Quiz();
  quiz.dispatcher.show.apply('', ({ sources: [first] }) => {
    first.questions = first.questions.slice(0, 20);
    first.asked = first.questions.slice(10).map(idOf);
  });
  for (const question of quiz.state.sources[0].questions.slice(10)) quiz.world.questions.markAsked(question);
  expect(new Set(range(20).map(() => nextQuestion(quiz).text)).size).toBe(20);
});

test('a round file in columns keeps its order, unless that gives the answer away ', () => {
  const ordersIn = (text: string) => {
    const quiz = new Quiz().loadText('round1.csv', text);
    return [...new Set(range(12).map(() => nextQuestion(quiz).choices.join()))];
  };
  expect(ordersIn(roundTable('b', 'c'))).toEqual(['One,Two,Both']);
  expect(ordersIn(roundTable('a', 'a')).length).toBeGreaterThan(1);
  expect(ordersIn(roundTable('b', 'c').replaceAll('Two', '#fff'))).toEqual(['One,#fff,Both']);
});

test('a file with no partner serves both rounds, and a broken partner loads nothing', () => {
  const quiz = new Quiz().loadText('round1.dat', HEXAGON);
  expect(questionTime.files.shortages(quiz.state, quiz.world.questions)).toHaveLength(1);
  expect(inRound2(quiz).text).toContain('hexagon');
  expect(() => quiz.load(fileIn({ 'round1.dat': PLANET, 'round2.dat': '' }, 'round1.dat'))).toThrow('empty');
});

test('another bank is split by level, cut to three choices and shuffled, without its open questions', () => {
  const file = fileIn({ 'bank.csv': TABLE }, 'bank.csv');
  expect(questionTime.files.load(file, library, {}).reports[0]!.problems[0]!.message).toContain(
    '1 open question',
  );
  const quiz = new Quiz().load(file);
  const verdicts = range(20).map(() => nextQuestion(quiz));
  for (const { text, choices, answer } of verdicts)
    expect([text, choices.length, choices[answer - 1]]).toEqual(['Easy?', 3, 'Yes']);
  expect(new Set(verdicts.map(({ answer }) => answer)).size).toBe(3);
  expect(JSON.stringify(quiz.state.sources)).not.toContain('Hard?');

  const second = new Quiz().load(file);
  expect(inRound2(second).text).toBe('Hard?');
  expect(second.refusal('3')).toContain('only 2');
  expect(() => quiz.loadText('open.csv', 'Question,Answer\nOpen?,Shut\n')).toThrow('needs choices');
});
