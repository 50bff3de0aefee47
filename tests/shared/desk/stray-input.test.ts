import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { crowdQuiz } from '@shared/games/crowd-quiz/game';
import { StepWatch } from '@shared/input/step-watch';
import { newShow, Playthrough } from '../../support/playthrough';
import { Refereed } from '../../support/refereed';
import { WhammyPlay } from '../../support/whammy-play';

const CSV =
  'Question,Answer,Wrong 1,Wrong 2,Wrong 3\nMended?,Yes,Nah,Never,Nope\nAlso mended?,Yes,Nah,Never,Nope';

test('a screen takes no touch that begins within 400 ms of its step changing', () => {
  const watch = new StepWatch();
  watch.show(1, 1000);
  expect(watch.aimedAt(1001)).toBe(1);
  watch.show(2, 2000);
  watch.show(2, 2300);
  expect([1999, 2000, 2399, 2400].map((time) => watch.aimedAt(time))).toEqual([
    undefined,
    undefined,
    undefined,
    2,
  ]);
});

test('taps that go on from the step before are hammering, until they pause', () => {
  const watch = new StepWatch();
  watch.show(1, 0);
  expect([1000, 1100].map((time) => watch.touch(time))).toEqual([false, false]);
  watch.show(2, 1150);
  expect([1400, 1700, 2000, 2400, 2500].map((time) => watch.touch(time))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test.each(['Enter', 'PageDown'])(
  "the host's %s is too late just after a player has taken the step",
  (chord) => {
    const game = new Refereed({ squares: {} }).keys('Enter').wait(1000);
    game.dispatcher.contestants.press(1);
    const byHand = (after: number) => game.wait(after).dispatcher.press({ chord, byHand: true }).ok;
    expect([game.show.isRunning, byHand(399), game.show.isRunning]).toEqual([false, false, false]);
    expect([byHand(1), game.show.isRunning]).toEqual([true, true]);
  },
);

test('in the Crowd Quiz a doubled Enter reveals no answer, and a late one skips none', () => {
  const game = new Playthrough(newShow(crowdQuiz)).keys('Enter').wait(200);
  expect(game.refusal('Enter')).toMatch('just as the step changed');
  expect(game.wait(20_000).refusal('Enter')).toMatch('the answer');
  expect(game.wait(700).keys('Enter').view.phase).toBe('leaders');
});

test("a script's keys and commands name no step, and may come at any speed", () => {
  const game = new Refereed({ squares: {} }).keys('Enter Space').run('referee.next').run('spin.stop');
  expect([game.time, game.scores]).toEqual([0, [1100, 1100, 1000]]);
});

describe('with a computer in the game', () => {
  /** Player 1, a computer, has buzzed 0.7 s ago. */
  function justBuzzed() {
    for (const seed of range(20)) {
      const game = new Refereed({ seed, skill: 'sharp' }).toRoundTwo().run('seat.computer', { player: 1 });
      game.keys('Enter Enter');
      while (game.step.kind === 'buzz') game.wait(10);
      if (game.step.kind === 'answer') return game.wait(700);
    }
    throw new Error('The computer never buzzed.');
  }

  test.each(['7', '8', '9', 'F11'])(
    'the buzz key %s after it has buzzed is too late, and it answers',
    (key) => {
      const game = justBuzzed();
      expect(game.refusal(key)).toMatch(/^Too late/);
      expect(game.wait(1000).step).toMatchObject({ kind: 'choose', player: 2 });
    },
  );

  test('a phone that buzzes after it is told so', () => {
    const game = justBuzzed();
    expect(game.dispatcher.contestants.press(2)).toMatchObject({ error: 'Too late.' });
    expect(game.phones[1]!.missed?.label).toBe('TOO LATE');
  });

  test('a second S does not freeze it, and taking over its seat does', () => {
    const game = new Refereed({ computers: [false, true, false] }).keys('S');
    expect(game.refusal('S')).toMatch(/not a choice just now/);
    expect(game.run('seat.computer', { player: 2 }).keys('S').player(2).frozen).toBe(true);
  });
});

test('a Big Bank ruling is undone by itself, and the spin stays', () => {
  const game = new Refereed().hit('BIG BANK').keys('Enter ArrowDown Ctrl+Backspace');
  expect(game.step.headline).toBe('Is Red right?');
  expect(game.keys('ArrowUp Enter').scores).toEqual([4000, 1000, 1000]);
});

describe('a total that is corrected after the result', () => {
  const crowned = ({ show }) => show.seats.flatMap(({ name, wins }) => (wins ? name : []));

  test('moves the trophy to another phone, and the rest are told that it is over', () => {
    const game = new Refereed().toRoundThree([100, 5000, 900], [1, 0, 0]);
    const endings = () => [1, 2, 3].map((seat) => game.dispatcher.contestants.phoneView(seat).ending);
    expect(endings()).toEqual([null, null, null]);
    game.hit('$300').keys('Enter');
    expect(endings()).toEqual(['over', 'won', 'over']);
    game.run('score.set', { player: 3, amount: 6000 });
    expect(endings()).toEqual(['over', 'over', 'won']);
  });

  test('moves the crown, and undo moves it back', () => {
    const game = new Refereed().toRoundThree([100, 5000, 900], [1, 0, 0]).hit('$300').keys('Enter');
    expect(crowned(game)).toEqual(['Blue']);
    game.run('score.set', { player: 3, amount: 6000 });
    expect([crowned(game), game.show.game.outcome(game.state)!.placings.map(({ place }) => place)]).toEqual([
      ['Green'],
      [3, 2, 1],
    ]);
    expect(crowned(game.keys('Ctrl+Backspace'))).toEqual(['Blue']);
  });

  test('leaves a winner that the host declared by hand, and says so', () => {
    const game = new WhammyPlay()
      .setScores(900, 100)
      .run('winner.declare', { player: 1 })
      .setScores(900, 5000);
    expect([crowned(game), game.dispatcher.view().notice?.text]).toEqual([
      ['Player 1'],
      expect.stringContaining('still marked'),
    ]);
  });
});

describe('a bank that is loaded', () => {
  test('redraws a question that only the host has seen', () => {
    const game = new Refereed().toRoundTwo();
    expect(game.step.question!.text).toMatch(/^Number/);
    expect(game.loadText('mended.csv', CSV).step.question!.text).toMatch(/mended/i);
  });

  test('leaves a question that the audience has seen', () => {
    const game = new Refereed().toRoundTwo().keys('Enter');
    expect(game.loadText('mended.csv', CSV).step.question!.text).toMatch(/^Number/);
  });
});

test("Holding stops WHAMMY!'s buzz clock", () => {
  const game = new Refereed().toRoundTwo().keys('Enter Enter').wait(1000);
  expect(game.view.clock).not.toBeNull();
  expect([game.keys('Ctrl+O').wait(10_000).step.kind, game.view.clock]).toEqual(['buzz', null]);
});
