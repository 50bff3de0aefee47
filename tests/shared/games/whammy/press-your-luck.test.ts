import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { ROUND_KINDS } from '@shared/games/whammy/rules/round-kinds';
import { pressYourLuck, secondChance, whammy } from '../../../../shared/games/whammy/game';
import { SQUARE_NUMBERS } from '../../../../shared/games/whammy/rules/board';
import { FORECASTING } from '../../../../shared/games/whammy/rules/chances/forecast';
import { PRESETS_OF } from '../../../../shared/games/whammy/rules/referee/options';
import { acrossFrom, cellOf, cornersOf } from '../../../../shared/games/whammy/rules/ring';
import { SHOW_IDS, SHOWS } from '../../../../shared/games/whammy/rules/shows';
import { isWhammy, readCaption } from '../../../../shared/games/whammy/rules/slides';
import { PATTERNS } from '../../../../shared/games/whammy/rules/spin';
import { playOut, stopAnywhere } from '../../../../shared/games/whammy/simulation';
import { passingPool } from '../../../../shared/kit/question-pool';
import { pick, seededRandom } from '../../../../shared/random';
import { computersGame, Family, SQUARES_OF_1983 } from '../../../support/family';
import { newShow, QUESTIONS } from '../../../support/playthrough';
import { Refereed } from '../../../support/refereed';

describe('the examples', () => {
  test('5, 2 and 2 spins give the order Bob, Cy, Ann; $500 and ADD-A-ONE make $1,500; and a pass is played before Ann starts', () => {
    const game = new Family().toBoard(5, 2, 2);
    expect(game.view.turn).toBe(2);
    expect(game.hit('$500').hit('ADD-A-ONE').scores).toEqual([0, 1500, 0]);
    expect(game.view.turn).toBe(3);
    game.hit('WHAMMY').hit('$300+SPIN').choose('Pass to Bob');
    expect(game.view.players[2]).toMatchObject({ score: 300, whammies: 1, earned: 0 });
    expect([game.spins, game.view.turn, game.labels]).toEqual([['5+0', '0+1', '0+0'], 2, ['Spin']]);
    expect(game.hit('$50').view.turn).toBe(1);
  });

  test.each([
    [0, 10],
    [500, 1500],
    [1000, 11_000],
  ])('ADD-A-ONE makes %i into %i, and a prize takes its place', (before, after) => {
    const game = new Family().toBoard(2).setScores(before).hit('ADD-A-ONE');
    expect([game.scores[0], game.lit.kind, game.lit.value > 0]).toEqual([after, 'prize', true]);
  });
});

describe('a game of 1983', () => {
  test('starts on its questions, with no money, Bank or key', () => {
    const game = new Family();
    expect(game.view).toMatchObject({ round: 1, phase: 'questions', bigBank: null, mode: 'referee' });
    expect(game.scores).toEqual([0, 0, 0]);
    expect(game.captionsOnBoard.filter((caption) => /BANK|KEY/.test(caption))).toEqual([]);
    expect(game.refusal('Ctrl+M')).toContain('no Big Bank');
  });

  test('four questions earn three spins for a buzz-in and one for a choice, and the board follows', () => {
    const game = new Family().keys('Enter');
    for (const _question of range(4))
      game.keys('Enter F10').wait(400).choose('Yes').choose('Yes').chooseWrong().keys('Enter Enter');
    expect([game.spins, game.view.phase, game.view.turn]).toEqual([['12+0', '4+0', '0+0'], 'board', 2]);
  });

  test('round 2 starts with the least money and then the fewest spins, markers carry, and the fourth puts a player out of the questions', () => {
    const game = new Family().toBoard(4, 1, 1).hit('$500').hit('$500');
    for (const _spin of range(4)) game.hit('WHAMMY');
    game.keys('Enter Enter');
    expect([game.view.round, game.view.players[0]!.out, game.labels]).toEqual([
      2,
      true,
      ['Start the clock', 'Bob buzzed', 'Cy buzzed'],
    ]);
    game.keys('Shift+E').toBoard(0, 2, 1);
    expect(game.view.turn).toBe(3);
    game.hit('$1,000').hit('$500').hit('$500').keys('Enter');
    expect(game.view).toMatchObject({ winners: [2, 3], phase: 'over' });
  });

  test('the last player in may stop, and has no spins left over for round 2', () => {
    const game = new Family({ whammiesOut: 1 })
      .toBoard(1, 1, 5)
      .hit('WHAMMY')
      .hit('WHAMMY')
      .hit('$500')
      .keys('S Enter');
    expect([game.view.round, game.spins]).toEqual([2, ['0+0', '0+0', '0+0']]);
  });

  test('when everyone is out in round 1, there is no round 2', () => {
    const game = new Family({ whammiesOut: 1 })
      .toBoard(1, 1, 1)
      .hit('WHAMMY')
      .hit('WHAMMY')
      .hit('WHAMMY')
      .keys('Enter');
    expect(game.view).toMatchObject({ round: 1, phase: 'over', winners: [] });
  });

  test('the moves go to square 4, across, and to any other corner', () => {
    const game = new Family().toBoard(9);
    expect(game.hit('BIG BUCKS').wait(2000).view.pointer).toBe(4);
    expect(game.hit('ACROSS THE BOARD').wait(2000).view.pointer).toBe(8);
    expect(game.hit('PICK A CORNER').view.referee.choices.map(({ square }) => square)).toEqual([1, 10, 15]);
    expect(game.tap(1, '$150').scores[0]).toBe(1500 + 800 + 150);
  });

  test.each(SHOW_IDS)('on the ring of %s, ACROSS keeps its row or column, and leads back', (show) => {
    const { ring } = SHOWS[show];
    for (const square of SQUARE_NUMBERS) {
      const [from, to] = [cellOf(ring, square), cellOf(ring, acrossFrom(ring, square))];
      const gaps = [
        Math.abs(from[0] - to[0]) / (ring.columns - 1),
        Math.abs(from[1] - to[1]) / (ring.rows - 1),
      ];
      expect(gaps.toSorted((a, b) => a - b)).toEqual(cornersOf(ring).includes(square) ? [1, 1] : [0, 1]);
      expect(acrossFrom(ring, acrossFrom(ring, square))).toBe(square);
    }
  });

  test('a double doubles once, and TAKE THE LEAD goes $1 ahead or gives a leader just the spin', () => {
    const game = new Family().toBoard(2).setScores(400, 5000, 0).hit('DOUBLE YOUR $$+SPIN');
    expect([game.scores[0], game.spins[0], game.lit.kind]).toEqual([800, '2+0', 'prize']);
    expect(game.hit('TAKE THE LEAD+SPIN').hit('TAKE THE LEAD+SPIN').scores[0]).toBe(5001);
    expect(game.spins[0]).toBe('2+0');
  });

  test('the new captions work in WHAMMY!', () => {
    const game = new Refereed({ squares: SQUARES_OF_1983 })
      .hit('ADD-A-ONE')
      .hit('DOUBLE YOUR $$')
      .hit('BIG BUCKS')
      .wait(2000);
    expect([game.view.pointer, game.view.players.map(({ score }) => score)]).toEqual([
      3,
      [11_000, 2000, 1300],
    ]);
  });

  test.each([
    ['add a one', 'add-a-one'],
    ['Add-A-1', 'add-a-one'],
    ['Double your money', 'double'],
    ['DOUBLE YOUR $$ + ONE SPIN', 'double'],
    ['pick a corner', 'move'],
    ['Across The Board', 'move'],
    ['Devil', 'whammy'],
  ])('%s is of the kind %s', (caption, kind) => expect(readCaption(caption).kind).toBe(kind));

  test.each([
    [{}, 1500, 5000],
    [PRESETS_OF['press-your-luck']![0]!.options, 5000, 10_000],
  ])('the shipped boards have nine whammies, and their top values in square 4', (options, ...tops) => {
    const game = new Family({ shipped: true, ...options });
    for (const top of tops) {
      const slides = game.view.squares.map((square) => square.slides);
      expect([
        slides.flat().filter(isWhammy).length,
        game.view.topValue,
        Math.max(...slides[3]!.map(({ value }) => value)),
      ]).toEqual([9, top, top]);
      game.keys('W');
    }
  });

  test("going to the revival keeps the host's own board", () => {
    const { state: previous } = new Family();
    expect(newShow(pressYourLuck, { previous, setup: { options: { revival: true } } }).state.boards).toEqual(
      previous.boards,
    );
  });

  test('by hand, the keys are those of WHAMMY!', () => {
    const game = new Family().keys('Alt+R B , L B');
    expect(game.spins).toEqual(['3+0', '1+0', '0+0']);
    game.hit('$500').keys('[').hit('ADD-A-ONE').keys('[ P');
    expect([game.scores[0], game.lit.kind, game.view.phase]).toEqual([1500, 'prize', 'board']);
    expect(game.keys('Alt+R').step.kind).toBe('turn');
    expect(game.keys('Alt+R W A').view).toMatchObject({ round: 2, pointer: 4 });
    expect(game.refusal('`')).toContain('No round');
  });
});

describe('fixed light patterns', () => {
  test('each visits every square, the light follows them, the log says so, and no odds are shown', () => {
    for (const pattern of PATTERNS) expect(pattern.toSorted((a, b) => a - b)).toEqual(SQUARE_NUMBERS);
    const game = new Family({ patterns: true }).toBoard(3).keys('Alt+O Enter');
    const seen = [game.view.pointer];
    while (seen.length < 18 * 20) seen.push(game.wait(250).view.pointer);
    for (const turn of range(20)) expect(PATTERNS).toContainEqual(seen.slice(18 * turn, 18 * turn + 18));
    expect(game.keys('Space').show.undoLabel).toContain('can be beaten');
    expect([game.view.odds, game.host.odds, FORECASTING.positionOf(game.state)]).toEqual([null, null, null]);
  });
});

describe("a rule set of the host's own", () => {
  test('new rules in mid-game keep the scores, and go back to a round that they have', () => {
    const game = new Refereed().toRoundThree([100, 200, 300], [1, 1, 1]);
    game.run('options.set', { options: { rounds: [{ kind: 'both', stakes: 'low' }] } });
    expect([game.view.round, game.view.phase, game.view.players[2]!.score]).toEqual([1, 'questions', 300]);
  });

  test('any rounds and options play to an end in any show, with a valid state', () => {
    const random = seededRandom(5);
    const questions = passingPool(() => QUESTIONS);
    const either = () => random(2) === 0;
    for (const _game of range(150)) {
      const rounds = range(1 + random(4)).map(() => ({
        kind: pick(random, ROUND_KINDS),
        stakes: pick(random, ['low', 'high']),
      }));
      if (rounds.at(-1)!.kind === 'questions') rounds.push({ kind: 'spins', stakes: 'high' });
      const options = {
        rounds,
        questions: 1 + random(3),
        written: either(),
        bank: either(),
        spinBoard: either(),
        stillSlides: either(),
        wrappedPrizes: either(),
        whammiesOut: 1 + random(6),
        key: pick(random, ['carries', 'returns', 'none']),
        bonus: pick(random, ['none', 'winner', 'tie-break', 'game']),
        target: random(4) === 0 ? 8000 : null,
      };
      const game = pick(random, [whammy, pressYourLuck, secondChance]);
      const state = computersGame(game, options, 2 + random(5));
      const ended = playOut(state, random, questions, { spin: (context) => stopAnywhere(state, context) });
      expect(ended, JSON.stringify([game.id, options, state.round, state.referee.news])).toBe(true);
      game.schema.parse(state);
    }
  });
});
