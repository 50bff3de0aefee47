import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { questionTime } from '@shared/games/question-time/game';
import { parseKey } from '@shared/input/chords';
import { pick, seededRandom } from '@shared/random';
import { newShow } from '../../../support/playthrough';
import { PERFECT_ROUND, Quiz } from './quiz';

describe('the worked examples', () => {
  test('wrong answers 1 to 8', () => {
    const quiz = new Quiz();
    const views = range(8).map(() => quiz.answers('-').view);
    expect(views.map(({ arrow }) => arrow)).toEqual([1, 2, 3, 5, 6, 7, 8, 10]);
    expect(views.map(({ bars }) => bars)).toEqual([1, 2, 3, 0, 1, 2, 3, 0]);
  });

  test('twelve wrong in a row end the game', () => {
    const quiz = new Quiz().answers('-'.repeat(11)).keys('Enter');
    expect(quiz.view.phase).toBe('asking');
    expect(quiz.answers('-').wait(3000).view).toMatchObject({
      phase: 'over',
      won: false,
      arrow: 15,
      code: null,
    });
    quiz.refusal('Enter');
    quiz.wait(1000).keys('Enter');
    expect(quiz.requests).toMatchObject([['startNew', { setup: {} }]]);
  });

  test('wrong three times, right, and right on BONUS', () => {
    const quiz = new Quiz().answers('---+').keys('Enter');
    expect(quiz.view).toMatchObject({ bonus: true, bars: 3 });
    expect(quiz.answers('+').view).toMatchObject({ stars: 3, arrow: 3, bars: 0 });
  });

  test('no mistakes take 25 questions a round, and score 6,000, or 3,000 from the code', () => {
    const quiz = new Quiz().answers(PERFECT_ROUND).keys('Enter');
    const { code, phase } = quiz.view;
    expect(phase).toBe('between');
    quiz.answers(PERFECT_ROUND).keys('Enter');
    expect(quiz.view.won).toBe(true);
    expect(questionTime.outcome(quiz.state)).toEqual({
      placings: [{ name: 'Player 1', score: 6000, place: 1 }],
      records: [{ table: 'Best scores', player: 1, merit: 6000, text: '6,000' }],
    });
    for (const later of [new Quiz().keys('C').enter(code.toLowerCase()), new Quiz({ options: { code } })]) {
      expect(later.answers(PERFECT_ROUND).keys('Enter').view.won).toBe(true);
      expect(later.score).toBe(3000);
    }
  });
});

test('round 2 starts clean, and a BONUS never takes the stars past thirty', () => {
  const quiz = new Quiz().answers(`-----${'+'.repeat(19)}`).answers('+--+++');
  expect(quiz.view).toMatchObject({ stars: 28, round: 1 });
  quiz.answers('+---+');
  expect([quiz.view.stars, quiz.score]).toEqual([30, 3000]);
  expect(quiz.keys('Enter Enter').view).toMatchObject({ round: 2, stars: 0, arrow: 0, bars: 0, number: 1 });
});

test('a wrong code is refused, and so is any code during a game', () => {
  expect(() => new Quiz({ options: { code: 'AAAAA' } })).toThrow('not the code');
  expect(() => new Quiz().keys('C').enter('AAAAA')).toThrow('not the code');
  expect(new Quiz().keys('Enter').refusal('C')).toContain('under way');
});

test('running out of time is a wrong answer, and the next question follows by itself', () => {
  const quiz = new Quiz().keys('Enter').wait(14_999);
  expect(quiz.sounds).toEqual(range(5).map(() => 'tick'));
  expect(quiz.wait(1).view).toMatchObject({ question: null, arrow: 1, bars: 1, verdict: { picked: null } });
  quiz.refusal('1');
  expect(quiz.wait(3000).view).toMatchObject({ number: 2, clock: { endsAt: 33_000 } });
});

test('options apply, and carry over to the next game with the name but not the code', () => {
  const options = { bonusEvery: 2, arrowTop: 3, starScore: 7, code: new Quiz().host.code };
  const quiz = new Quiz({ names: ['Ann'], options }).answers('++---').keys('Enter');
  expect([quiz.view.phase, quiz.score]).toEqual(['over', 21]);
  const next = newShow(questionTime, { mode: 'solo', previous: quiz.state }).state;
  expect(next).toMatchObject({
    players: [{ name: 'Ann', score: 0 }],
    round: 1,
    options: quiz.state.options,
    sources: quiz.state.sources,
  });
});

test('a ruling can be reversed, even after the next question is up or the game has ended', () => {
  const quiz = new Quiz().answers('+----').wait(3000).keys('R');
  expect(quiz.view).toMatchObject({ stars: 3, arrow: 3, bars: 0, question: null });
  expect(quiz.score).toBe(300);
  expect(quiz.keys('R').view).toMatchObject({ stars: 1, arrow: 5, players: [{ score: 100 }] });
  quiz.answers('-'.repeat(8)).keys('Enter R');
  expect(questionTime.outcome(quiz.state)).toBeNull();
  expect(quiz.keys('Enter').view.phase).toBe('asking');
});

test('one undo takes back an answer, and brings back its question with the clock stopped', () => {
  const quiz = new Quiz().keys('Enter').wait(4000);
  const { question } = quiz.view;
  quiz.answers('-').wait(4000).keys('Ctrl+Backspace');
  expect(quiz.view).toMatchObject({ question, arrow: 0, clock: { endsAt: null } });
});

test('a restart loses nothing, and the clock waits for Enter', () => {
  const quiz = new Quiz().answers('+-+').keys('Enter').wait(6000).keys('P');
  const { view } = quiz;
  expect(quiz.keys('Enter').restart().wait(60_000).view).toEqual(view);
  expect(quiz.keys('Enter').view.clock.endsAt).toBe(quiz.time + 9000);
  const judged = quiz.answers('+').view;
  expect(quiz.restart().view).toEqual(judged);
  expect(quiz.keys('Enter').view.number).toBe(5);
});

test('the audience and the phone learn neither the answer nor the code early', () => {
  const quiz = new Quiz();
  const publicly = (state) => JSON.stringify([questionTime.audienceView(state), questionTime.seats(state)]);
  for (const _question of range(25)) {
    const { state, host, cues } = quiz.keys('Enter');
    for (const answer of [1, 2, 3])
      expect(publicly({ ...state, card: { ...state.card, answer } })).toBe(publicly(state));
    expect(publicly(state) + JSON.stringify(cues)).not.toContain(host.code);
    quiz.answers('+');
  }
});

test('a phone answers only the open question, while the clock runs', () => {
  const quiz = new Quiz().keys('Enter');
  const rightId = () => quiz.seat.choices[quiz.state.card.answer - 1]!.id;
  expect(quiz.keys('P').seat.choices).toEqual([]);
  quiz.keys('Enter');
  const id = rightId();
  expect(quiz.dispatcher.contestants.choose(1, id).ok).toBe(true);
  expect(quiz.keys('Enter').dispatcher.contestants.choose(1, id).ok).toBe(false);
  expect(quiz.score).toBe(100);
});

test.each([1, 2, 3])('random keys break nothing, and undo returns to the start (seed %i)', (seed) => {
  const [quiz, random] = [new Quiz(undefined, seed), seededRandom(seed)];
  const first = quiz.state;
  const keys =
    'Enter Enter Enter 1 2 3 P R I B C N - Escape Escape Ctrl+Backspace Ctrl+Shift+Backspace'.split(' ');
  for (const _press of range(300)) {
    quiz.dispatcher.press(parseKey(pick(random, keys))!);
    quiz.wait(random(5000));
    expect(quiz.view.question !== null).toBe(quiz.view.phase === 'asking');
  }
  questionTime.schema.parse(quiz.restart().state);
  while (quiz.dispatcher.show.undoLabel) quiz.run('undo');
  expect(quiz.state).toEqual(first);
});

test.each(['the right answer', 'a pause'])(
  '%s after the deadline is too late, though no timer has fired',
  (what) => {
    const quiz = new Quiz().keys('Enter');
    quiz.time += 15_000;
    quiz.dispatcher.press(parseKey(what === 'a pause' ? 'P' : String(quiz.state.card.answer))!);
    expect(quiz.view).toMatchObject({ stars: 0, arrow: 1, verdict: { picked: null } });
  },
);

test('a crash gives no whole second back, and the seconds are neither logged nor undone one by one', () => {
  const quiz = new Quiz().keys('Enter').wait(6400).restart();
  expect(quiz.view.clock).toEqual({ endsAt: null, msLeft: 9000 });
  expect(quiz.dispatcher.view().recent).toHaveLength(1);
  expect(quiz.keys('Ctrl+Backspace').view.phase).toBe('ready');
});

test('a verdict that is reversed, and reversed back, stays up', () => {
  expect(new Quiz().answers('+').keys('R R').wait(60_000).view.phase).toBe('verdict');
});
