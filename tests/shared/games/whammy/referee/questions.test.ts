import { expect, test } from 'vitest';
import { Refereed } from '../../../../support/refereed';

const asked = (game) => game.view.referee.question;

test('a right buzz-in earns three spins, a right choice one, and a wrong answer nothing', () => {
  const game = new Refereed().toRoundTwo();
  expect([asked(game), game.step.question?.answer]).toEqual([null, 'Yes']);

  game.choose('Show the question').keys('F11');
  expect(game.refusal('F10')).toContain('locked out');
  game.choose('Yes');
  expect([game.view.turn, asked(game).choices.length]).toEqual([1, 3]);
  game.choose('Yes').chooseWrong();
  expect([game.spins, asked(game).answer]).toEqual([['0+0', '0+0', '0+0'], null]);
  game.choose('Reveal the answer');
  expect([game.spins, asked(game).answer]).toEqual([['1+0', '3+0', '0+0'], 'Yes']);

  game.choose('Next question').keys('Enter').choose('Green buzzed').wait(500).choose('Nope');
  expect(asked(game).choices).toEqual(expect.arrayContaining(['Yes', 'Nope']));
  game.choose('Nope').choose('Yes').keys('Enter');
  expect(game.spins).toEqual(['1+0', '4+0', '0+0']);
});

test('a typed answer joins the choices, and counts as right however it is spelt', () => {
  const game = new Refereed().toRoundTwo().keys('Enter F10 Shift+O').enter('Perhaps');
  expect(asked(game).choices).toEqual(expect.arrayContaining(['Yes', 'Perhaps']));
  game.keys('Enter Enter Enter Enter Enter F10 Shift+O').enter(' yes!');
  expect(game.keys('Enter Enter Enter').spins).toEqual(['3+0', '0+0', '0+0']);
});

test('if nobody buzzes in three seconds, all three get choices', () => {
  const game = new Refereed().toRoundTwo().keys('Enter').choose('Start the clock');
  expect(asked(game.wait(2999)).choices).toEqual([]);
  expect([asked(game.wait(1)).choices.length, game.sounds]).toEqual([3, ['times-up']]);
  expect(game.refusal('8')).toContain('just as the step changed');
  expect(game.wait(500).choose('Yes').choose('Yes').choose('Yes').keys('Enter').spins).toEqual([
    '1+0',
    '1+0',
    '1+0',
  ]);
});

test('a buzzer who gives no answer sits the question out', () => {
  const game = new Refereed().toRoundTwo().keys('Enter F10').wait(3000).choose('No answer');
  expect(game.choose('Yes').choose('Yes').keys('Enter').spins).toEqual(['0+0', '1+0', '1+0']);
});

test('there are five questions; a swap is not one of them, and a skip is', () => {
  const game = new Refereed().toRoundTwo();
  const first = game.step.question?.text;
  expect(game.keys('E').step).toMatchObject({ headline: 'Question 1 of 5' });
  expect(game.step.question?.text).not.toBe(first);
  expect(game.keys('Shift+E Shift+E Shift+E Shift+E').step.headline).toBe('Question 5 of 5');
  expect(game.keys('Shift+E').labels).toEqual(['Start round 3']);
});

test('the host asks their own question, typed or aloud', () => {
  const game = new Refereed()
    .toRoundTwo()
    .keys('O')
    .enter('Our town?')
    .enter('Here')
    .enter('There')
    .enter('Yonder');
  game.keys('Enter F12').choose('Here').choose('There').choose('Here').keys('Enter');
  expect([asked(game).text, game.spins]).toEqual(['Our town?', ['0+0', '1+0', '3+0']]);

  game.keys('Enter O Enter Enter Enter Enter Enter F10').choose('Wrong').choose('Right').choose('Wrong');
  expect(game.keys('Enter').spins).toEqual(['0+0', '2+0', '3+0']);
});

test('until it is judged, the audience view is the same whichever choice is the right one', () => {
  let looked = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const game = new Refereed({ shipped: true, seed, computers: [true, true, true] });
    const look = () => {
      const { asking } = game.state.referee;
      if (!asking || asking.phase === 'judged') return;
      const seen = JSON.stringify(game.view.referee);
      const { question, replies } = asking;
      const other = {
        ...asking,
        question: { ...question, answer: 'something else', choices: [] },
        knowers: [],
        eager: [],
        replies: replies.map((reply) => reply && { ...reply, right: !reply.right }),
      };
      const twin = { ...game.state, referee: { ...game.state.referee, asking: other, news: 'secret' } };
      const { game: rules } = game.dispatcher.show;
      expect(rules.audienceView(twin)).toEqual(game.view);
      if (asking.phase === 'held') expect(seen).not.toContain(question.text);
      looked++;
    };
    while (game.step.kind !== 'over') {
      if (game.dispatcher.show.nextDue === undefined) game.keys('Enter');
      look();
      game.wait(1000, look);
    }
  }
  expect(looked).toBeGreaterThan(1000);
});

test("the right choice's place gives nothing away", () => {
  const places = [0, 0, 0];
  const game = new Refereed().toRoundTwo();
  for (let question = 0; question < 600; question++) {
    places[asked(game.keys('E Enter F10').choose('Yes')).choices.indexOf('Yes')]!++;
  }
  expect(Math.min(...places)).toBeGreaterThan(160);
});

test('a buzz key struck twice gives no answer, and nor does an Enter that was meant for the clock', () => {
  const game = new Refereed().toRoundTwo().keys('Enter 7');
  expect(game.wait(130).refusal('7')).toContain('What does Red answer?');
  expect(game.wait(600).refusal('Enter')).toContain('just buzzed');
  expect(game.wait(2000).keys('Enter').step.kind).toBe('choose');
});

test('the reveal lights those who were right, and tells each phone', () => {
  const game = new Refereed()
    .toRoundTwo()
    .keys('Enter F11')
    .choose('Nope')
    .choose('Yes')
    .chooseWrong()
    .keys('Enter');
  expect(game.view.players.map(({ light }) => light)).toEqual([true, false, false]);
  const labels = [1, 2, 3].map((seat) => game.dispatcher.contestants.phoneView(seat).button.label);
  expect(labels).toEqual(['RIGHT', 'WRONG', 'WRONG']);
  expect(game.keys('Enter Enter').step.kind).toBe('buzz');
});

test("an offer names a whammy without its pose's number", () => {
  const game = new Refereed({ squares: { 4: 'WHAMMY-1', 5: 'MOVE 1' } }).hit('MOVE 1');
  expect(game.labels).toContain('WHAMMY');
});
