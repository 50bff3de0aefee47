import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { clueGrid } from '@shared/games/clue-grid/game';
import { newShow, Playthrough } from '../../../support/playthrough';

const NAMES = ['Ann', 'Bob', 'Cy'];
const TWO_BOARDS = [
  'Round,Category,Value,Clue,Answer,Wager',
  '1,Rivers,200,Through Cairo,Nile,',
  '1,Rivers,400,Through Vienna,Danube,',
  '2,Cheese,400,Greek,Feta,',
  '2,Cheese,800,In red wax,Edam,yes',
  '2,Cheese,2000,With holes,Emmental,',
  'Final,Planets,,The hottest,Venus,',
  'Tie-break,Moons,,The largest,Ganymede,',
];

function game(options = {}, lines: string[] | null = TWO_BOARDS, seed = 1) {
  const play = new Playthrough(newShow(clueGrid, { setup: { names: NAMES, options } }), seed);
  return lines ? play.loadText('board.csv', lines.join('\n')) : play;
}
const scores = (play) => play.view.players.map(({ score }) => score);
const withScores = (play, ...amounts) => (
  amounts.forEach((amount, seat) => play.run('score.set', { player: seat + 1, amount })),
  play
);
const places = (play) => clueGrid.outcome(play.state)?.placings.map(({ place }) => place);
const secondBoard = (...amounts) => withScores(game().keys('1 1 P 1 2 P'), ...amounts).keys('Enter');
const final = (...amounts) => withScores(secondBoard().run('board.end'), ...amounts).keys('Enter');

describe('a clue', () => {
  test('wrong costs its value, and right wins it with control', () => {
    const play = game().run('clue.pick', { category: 1, row: 2 }).run('clue.arm');
    play.run('clue.buzz', { player: 1 }).run('clue.wrong');
    expect(play.refusal('1')).toBe("Ann can't buzz for this clue.");
    expect(play.view.question).toMatchObject({ text: 'Through Vienna', answer: null });
    play.run('clue.buzz', { player: 2 }).run('clue.right');
    expect([scores(play), play.view.turn, play.view.question.answer]).toEqual([[-400, 400, 0], 2, 'Danube']);
    expect(play.view.categories).toEqual([
      {
        title: 'Rivers',
        clues: [
          { value: 200, played: false },
          { value: 400, played: true },
        ],
      },
    ]);
  });

  test('control stays when all are wrong, and an option keeps scores at 0', () => {
    const play = game({ belowZero: false }).keys('1 1 Space 2 N 3 N 1 N');
    expect([play.step.kind, scores(play), play.view.turn]).toEqual(['judged', [0, 0, 0], 1]);
    expect(play.keys('1').refusal('1')).toBe('Rivers for $200 has been played.');
  });

  test('a press before the buzzers are armed locks that player out for a moment', () => {
    const play = game().keys('1 1').wait(5000);
    const { contestants } = play.dispatcher;
    expect(contestants.press(1)).toMatchObject({ error: 'Too early.' });
    play.keys('Space');
    expect([contestants.press(1).ok, contestants.press(3).ok]).toEqual([false, true]);
    expect(play.wait(50).view.answerer).toBe(3);
  });

  test('an Enter that was meant for "nobody" does not rule on a buzz that came just before it', () => {
    const play = game().keys('1 1 Space').wait(3000);
    play.dispatcher.contestants.press(2);
    play.wait(50);
    expect(play.dispatcher.run({ id: 'next' }, undefined, true).ok).toBe(false);
    expect(scores(play)).toEqual([0, 0, 0]);
  });

  test('is shown when nobody buzzes in time', () => {
    const play = game().keys('1 1 Space');
    expect([play.wait(9999).step.kind, play.wait(1).step.kind]).toEqual(['armed', 'judged']);
  });

  test('is picked on a phone by its category and its value', () => {
    const play = game().keys('Enter').tap(1, 'Rivers').tap(1, '$400');
    expect(play.phones.map(({ question }) => question)).toEqual(range(3).map(() => 'Through Vienna'));
  });

  test('with no buzzers the players take turns, and keeping quiet costs nothing', () => {
    const play = game({ buzzers: false }).keys('1 1 Y');
    expect([scores(play), play.view.turn]).toEqual([[200, 0, 0], 2]);
    expect([scores(play.keys('1 2 Enter')), play.view.turn]).toEqual([[200, 0, 0], 3]);
  });
});

describe('the boards', () => {
  test('the lowest score starts the second', () => {
    expect(secondBoard(1000, 200, 600).view).toMatchObject({ round: 2, turn: 2 });
  });

  test('ours are two of six by five, with one wager and then two, and no clue twice', () => {
    for (const seed of range(20)) {
      const { boards, finalClue, tieClue } = game({}, null, seed).keys('Enter').state;
      expect(boards.map((board) => board.map(({ clues }) => clues.map(({ value }) => value).join()))).toEqual(
        ['200,400,600,800,1000', '400,800,1200,1600,2000'].map((values) => range(6).map(() => values)),
      );
      const wagers = boards.map((board) =>
        board.map(({ clues }) => clues.findIndex(({ isWager }) => isWager)).filter((row) => row >= 0),
      );
      expect(wagers.map(({ length }) => length)).toEqual([1, 2]);
      expect(wagers.flat()).not.toContain(0);
      expect(new Set(boards.flat().map(({ title }) => title)).size).toBe(12);
      expect(
        new Set([...boards.flat().flatMap(({ clues }) => clues), finalClue, tieClue].map(({ id }) => id))
          .size,
      ).toBe(62);
    }
  });

  test('a time limit lets the open clue finish, and Holding does not use it up', () => {
    const play = game({ boardMinutes: 1, buzzSeconds: 0 }).keys('Enter').wait(50_000);
    play.keys('Ctrl+O').wait(600_000).keys('Ctrl+O 1 1 Space').wait(9000);
    expect(play.state.isTimeUp).toBe(false);
    play.wait(2000).keys('2 Y');
    expect(play.refusal('1')).toBe('This board is over.');
    expect(play.keys('Enter').view).toMatchObject({
      round: 2,
      boardClock: { ms: 60_000, endsAt: play.time + 60_000 },
    });
  });

  test('one small board is the whole game', () => {
    const play = game({ wagers: false }, ['Category,Points,Question,Answer', 'A,1,One?,x', 'A,2,Two?,y']);
    expect([scores(play.keys('1 1 Space 2 Y 1 2 P Enter')), places(play)]).toEqual([
      [0, 1, 0],
      [2, 1, 2],
    ]);
  });

  test('GO alone plays a game to its end', () => {
    const play = game({}, null);
    for (let presses = 0; play.step.kind !== 'over'; presses++) {
      expect(presses).toBeLessThan(300);
      play.wait(1000).run('go');
    }
    expect(play.state.asked.length).toBeGreaterThanOrEqual(60);
  });
});

describe('a wager', () => {
  test("is not lost to an Enter that crosses with the phone's stake", () => {
    const play = secondBoard(5000, 5000, 600).keys('1 2').wait(3000);
    play.dispatcher.contestants.enter(3, '400');
    expect([play.dispatcher.run({ id: 'next' }, undefined, true).ok, play.step.kind]).toEqual([
      false,
      'answering',
    ]);
  });

  test.each([
    [600, '$2,000'],
    [3000, '$3,000'],
  ])('with %i may be staked from 5 to %s', (score, most) => {
    const play = secondBoard(5000, 5000, score).keys('1 2');
    expect(play.view.question).toBeNull();
    const limit = Math.max(score, 2000);
    for (const amount of [4, limit + 1])
      expect(play.dispatcher.run({ id: 'clue.stake', args: { player: 3, amount } })).toMatchObject({
        error: `Cy may stake from $5 to ${most}.`,
      });
    expect(play.dispatcher.run({ id: 'clue.stake', args: { player: 1, amount: 5 } }).ok).toBe(false);
    play.keys('S').enter(String(limit)).keys('N');
    expect([play.step.kind, scores(play)[2], play.view.turn]).toEqual(['judged', score - limit, 3]);
  });
});

describe('the final', () => {
  test('is for those above 0, and is shown from the lowest score up', () => {
    const play = final(8000, 5000, -200);
    const stake = (player, amount) => play.dispatcher.run({ id: 'clue.stake', args: { player, amount } });
    expect([stake(3, 0).error, stake(2, 5001).ok]).toEqual(['Cy is not in the final.', false]);
    expect([stake(1, 2001).ok, stake(2, 5000).ok]).toEqual([true, true]);
    expect([play.keys('Enter').wait(29_999).step.kind, play.wait(1000).step.player]).toEqual(['writing', 2]);
    play.run('clue.right');
    expect(play.refusal('Y')).toBe("Bob's answer has been ruled on.");
    play.keys('Enter').run('clue.wrong').keys('Enter Enter');
    expect([scores(play), places(play)]).toEqual([
      [5999, 10_000, -200],
      [2, 1, 3],
    ]);
  });

  test('what a phone types is known to it and the host alone, until it is shown', () => {
    const play = final(8000, 5000, 100);
    const others = () => JSON.stringify([play.view, play.phones[0], play.phones[1]]);
    play.dispatcher.contestants.enter(3, '$77');
    play.keys('Enter').dispatcher.contestants.enter(3, 'Mercury');
    expect(play.phones[2].status).toBe('You wrote: Mercury');
    expect(play.restart().keys('Enter Enter').step.news).toBe('Cy wrote: Mercury');
    expect(others()).not.toMatch(/77|Mercury/);
    expect(play.keys('Enter').view.finalists[0]).toMatchObject({ written: 'Mercury', stake: null });
    expect(play.keys('N').view.finalists[0]).toMatchObject({ stake: 77, isRight: false });
  });

  test('a stake on a card is entered when its answer is read', () => {
    const play = final(800, 0, 0).keys('Enter Enter');
    expect(play.refusal('Y')).toBe("Enter Ann's stake first.");
    expect(scores(play.keys('S').enter('300').keys('Y'))).toEqual([1100, 0, 0]);
  });

  test('a score that is corrected after the clue is shown still lets its player in', () => {
    const play = final(1000, 0, 0).run('clue.stake', { player: 1, amount: 0 }).keys('Enter');
    withScores(play, 1000, 900).keys('Enter Y Enter S').enter('200').keys('Y Enter Enter');
    expect([scores(play), places(play)]).toEqual([
      [1000, 1100, 0],
      [2, 1, 3],
    ]);
  });

  test('a stake never passes a score that was corrected after it', () => {
    const play = final(1000, 0, 0).run('clue.stake', { player: 1, amount: 1000 }).keys('Enter Enter');
    expect(scores(withScores(play, 200).keys('N'))).toEqual([0, 0, 0]);
  });

  test('a corrected score lets a player in, and takes back a stake that is now too high', () => {
    const play = final(800, 0, 0).run('clue.stake', { player: 1, amount: 800 });
    withScores(play, 500, 200).keys('-').enter('3').enter('-$400');
    expect([play.host.finalists, scores(play)]).toMatchObject([
      [{ player: 2 }, { player: 1, stake: null }],
      [500, 200, -400],
    ]);
  });
});

describe('a tie for the lead', () => {
  const tied = () =>
    withScores(game({ final: false }).keys('1 1 P 1 2 P Enter').run('board.end'), 600, 200, 600).keys(
      'Enter',
    );

  test('is settled on the buzzers among the leaders, while they are level', () => {
    const play = tied().keys('Space');
    expect([play.view.question.text, play.refusal('2')]).toEqual([
      'The largest',
      "Bob can't buzz for this clue.",
    ]);
    expect([scores(play.keys('1 N 3 Y Enter')), places(play)]).toEqual([
      [600, 200, 600],
      [2, 3, 1],
    ]);
    expect(places(withScores(play, 601))).toEqual([1, 3, 2]);
  });

  test('is shared if nobody has it, or no clue is left', () => {
    expect(places(tied().keys('P Enter'))).toEqual([1, 3, 1]);
    expect(places(game({}, ['Category,Value,Clue,Answer', 'A,100,One?,x']).keys('1 1 P Enter'))).toEqual([
      1, 1, 1,
    ]);
  });
});

test('in a rehearsal the empty seats pick, buzz, stake and write', () => {
  const play = new Playthrough(newShow(clueGrid), 1, true).loadText('board.csv', TWO_BOARDS.join('\n'));
  const steps = new Set();
  for (let turns = 0; play.step.kind !== 'showing'; turns++) {
    expect(turns).toBeLessThan(100);
    const { kind } = play.step;
    steps.add(kind);
    if (kind === 'stakes' || kind === 'writing') play.wait(8000).keys('Enter');
    else if (kind === 'answering') play.keys('Y');
    else if (['ready', 'reading', 'judged'].includes(kind)) play.keys('Enter');
    else play.wait(2100);
  }
  expect([...steps]).toEqual(expect.arrayContaining(['picking', 'armed', 'staking']));
  expect(play.host.finalists.filter(({ stake, written }) => stake === null || written === '')).toEqual([]);
});
