import { range } from 'es-toolkit';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { topAnswers } from '@shared/games/top-answers/game';
import { folderWith, library, newShow, Playthrough } from '../../../support/playthrough';

const HEADER = 'Question,Answer 1,#1,Answer 2,#2,Answer 3,#3,Answer 4,#4';
const surveys = (count: number) =>
  [
    HEADER,
    ...range(count).map((number) => `Survey ${number + 1}?,Dog,40,Cat,25,Goldfish,15,Guinea pig,10`),
  ].join('\n');

function game(options = {}, count = 12) {
  const play = new Playthrough(newShow(topAnswers, { setup: { names: ['Owls', 'Foxes'], options } }));
  return count > 0 ? play.loadText('surveys.csv', surveys(count)).keys('Enter') : play;
}
const scores = (play) => play.view.players.map(({ score }) => score);
const places = (play) => topAnswers.outcome(play.state)?.placings.map(({ place }) => place);

describe('the face-off', () => {
  test('the higher answer chooses, and both are in the pot', () => {
    const play = game()
      .run('face-off.buzz', { player: 1 })
      .run('answer.find', { place: 3 })
      .run('answer.find', { place: 2 });
    expect(play.view).toMatchObject({ phase: 'choosing', turn: 2, pot: 40, strikes: 0 });
    expect(play.view.answers).toEqual([
      null,
      { text: 'Cat', points: 25 },
      { text: 'Goldfish', points: 15 },
      null,
    ]);
    expect(play.tap(2, 'Pass').view).toMatchObject({ phase: 'playing', turn: 1 });
  });

  test.each([
    ['ArrowRight 1', 2],
    ['ArrowRight 2 1', 1],
    ['ArrowRight 4 X', 2],
    ['ArrowRight X 4', 1],
    ['ArrowRight X X 2 3', 2],
    ['ArrowRight X X ArrowLeft 1', 1],
  ])('%s goes to team %i', (keys, turn) => {
    expect(game().keys(keys).view).toMatchObject({ phase: 'choosing', turn, strikes: 0 });
  });

  test('the first phone to buzz answers', () => {
    const play = game();
    play.dispatcher.contestants.press(2);
    expect(play.wait(50).view.turn).toBe(2);
  });
});

describe('the pot', () => {
  const steal = (options = {}) => game({ rounds: [2], ...options }).keys('ArrowLeft 1 Y 3 X X X');

  test('is stolen by one answer, which is not added', () => {
    expect(steal().view).toMatchObject({ phase: 'stealing', turn: 2, strikes: 3, pot: 110 });
    expect(scores(steal().keys('2'))).toEqual([0, 110]);
    expect(scores(steal().keys('X'))).toEqual([110, 0]);
    expect(scores(steal({ stealAdds: true }).keys('2'))).toEqual([0, 160]);
  });

  test('is won by clearing the board, and the rounds are single, single, double and triple', () => {
    const play = game();
    const totals = range(4).map(() => scores(play.keys('ArrowLeft 1 Y 2 3 4 Enter'))[0]);
    expect([totals, places(play)]).toEqual([
      [90, 180, 360, 630],
      [1, 2],
    ]);
  });

  test('the rest are turned over from the bottom, for nothing', () => {
    const play = steal().keys('X Enter');
    expect([play.view.answers.map((answer) => answer?.points), play.view.pot]).toEqual([
      [40, undefined, 15, 10],
      110,
    ]);
    expect(scores(play.keys('Enter'))).toEqual([110, 0]);
  });

  test("a doubled strike does not take the other team's answer too", () => {
    const play = game().keys('ArrowLeft 1 Y X X').wait(3000);
    const byHand = () => play.wait(60).dispatcher.run({ id: 'answer.miss' }, undefined, true).ok;
    expect([byHand(), byHand(), play.step.kind]).toEqual([true, false, 'stealing']);
  });

  test('a key that is pressed twice finds an answer once', () => {
    expect(game().keys('ArrowLeft 1 Y 2').refusal('2')).toBe('Cat is on the board already.');
  });
});

test('a few letters find an answer, and never cost a strike', () => {
  const play = game().keys('ArrowLeft 1 Y');
  const type = (text) => play.dispatcher.run({ id: 'answer.type', args: { text } });
  expect([type('g').error, type('zebra').error]).toEqual([
    '"g" fits more than one answer. Type more of it.',
    'No answer is like "zebra".',
  ]);
  play.keys('Space').enter('pig');
  expect([type('Goldfsh').ok, type('the cats').ok, play.view.pot, play.view.strikes]).toEqual([
    true,
    true,
    90,
    0,
  ]);
});

describe('a tie', () => {
  const level = (count: number) =>
    game({ rounds: [1, 1] }, count).keys('ArrowLeft 1 Y 2 3 4 Enter ArrowRight 1 Y 2 3 4 Enter');

  test('plays one more survey for its top answer alone', () => {
    const play = level(3);
    expect(play.view).toMatchObject({ isTieBreak: true, answers: [null], question: { text: 'Survey 3?' } });
    expect(places(play.keys('ArrowLeft X 1 Enter'))).toEqual([2, 1]);
  });

  test('is shared when the file has no more', () => {
    expect(places(level(2))).toEqual([1, 1]);
  });
});

describe('the fast round', () => {
  const fast = () =>
    game({ rounds: [1], fastRound: true, prize: 'A kayak' }).keys('ArrowRight 1 Y 2 3 4 Enter Enter');
  const SHOW = 'Enter Enter Enter Enter Enter';

  test('the second player neither sees nor repeats the first, and 200 wins the prize', () => {
    const play = fast().keys('1 1 1 2 X');
    expect(JSON.stringify(play.view)).not.toMatch(/Dog|Cat/);
    expect(play.keys(SHOW).view.fast).toMatchObject({ total: 145, isWon: false });
    play.keys('Enter Enter');
    expect(JSON.stringify([play.view, play.phones])).not.toMatch(/Dog|Cat/);
    expect([play.keys('1').sounds, play.view.fast.at]).toEqual([['wrong'], 0]);
    play.keys(`3 X X 1 X ${SHOW} Enter`);
    expect([play.view.fast.total, scores(play), places(play)]).toEqual([200, [0, 90], [2, 1]]);
    expect([1, 2].map((team) => topAnswers.prizes!.heldBy(play.state, team))).toEqual([
      [],
      [{ name: 'A kayak', value: 0 }],
    ]);
  });

  test('has 20 and then 25 seconds, comes back to a pass, and takes an answer that was begun in time', () => {
    const play = fast().keys('P 1 1 1 1');
    expect(play.view.question.text).toBe('Survey 2?');
    expect(play.wait(20_000).sounds).toContain('times-up');
    expect(play.keys(`4 ${SHOW}`).view.fast.total).toBe(170);
    expect(play.keys('Enter Enter').wait(24_999).step.headline).toBe('The second player');
    expect(play.wait(1).keys(`Enter ${SHOW}`).step.headline).toBe('30 short');
  });
});

test('we ship at least 60 surveys, and GO alone plays them to an end', () => {
  const shipped = topAnswers.files!.shippedBanks!.surveys(library);
  expect(shipped.length).toBeGreaterThanOrEqual(60);
  expect(shipped.filter(({ shares }) => shares.reduce((total, each) => total + each) > 100)).toEqual([]);
  const play = game({}, 0);
  for (let presses = 0; play.step.kind !== 'over'; presses++) {
    expect(presses).toBeLessThan(100);
    play.wait(1000).run('go');
  }
  expect(new Set(play.state.drawn).size).toBe(5);
});

test('a survey with no points is named by its row', () => {
  const problems = (text) =>
    topAnswers.files!.load(path.join(folderWith({ 'a.csv': text }), 'a.csv'), library, {}).reports[0]
      .problems;
  expect(problems(`${surveys(1)}\nA fruit?,Apple,50,Pear,,Plum,9`)).toMatchObject([
    { line: 3, message: expect.stringMatching(/"Pear" needs its points/) },
  ]);
  expect(problems('Question,Answer 1,Answer 2,Answer 3\nA fruit?,Apple,Pear,Plum')).toContainEqual(
    expect.objectContaining({ line: 2, message: expect.stringMatching(/"Apple" needs its points/) }),
  );
});

test('the next game goes on where the last stopped, and then round again', () => {
  const play = game({}, 7);
  const next = new Playthrough(newShow(topAnswers, { previous: play.state }));
  next.world.questions = play.world.questions;
  expect(
    next
      .keys('Enter')
      .state.surveys.map(({ text }) => text)
      .join(''),
  ).toBe('Survey 5?Survey 6?Survey 7?Survey 1?');
});
