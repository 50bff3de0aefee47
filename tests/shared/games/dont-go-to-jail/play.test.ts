import { range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { dontGoToJail as game } from '@shared/games/dont-go-to-jail/game';
import { STANDARD_DICE, TUMBLE_MS, WORDS } from '@shared/games/dont-go-to-jail/rules/dice';
import { RECORD_TABLES } from '@shared/games/dont-go-to-jail/rules/options';
import { markOf } from '@shared/games/dont-go-to-jail/rules/scoring';
import { roll } from '@shared/games/dont-go-to-jail/rules/turn';
import { seededRandom } from '@shared/random';
import { newShow, Playthrough } from '../../../support/playthrough';

const BEST = '500 500 400 400 400 WW ELEC';
const ALL = '1 4 7 8 9 6 3';

const start = (mode = 'solitaire', setup = {}, seed = 1) =>
  new Playthrough(newShow(game, { mode, setup }), seed);

/** Rolls loaded dice. `faces` has one for each of the seven, and `words` those that come up. */
function throwDice(play, faces, words = '') {
  const { dice, words: showing, phase } = play.state;
  const fresh = phase !== 'holding';
  const draws = [
    ...faces
      .split(' ')
      .flatMap((face, die) => (!fresh && dice[die].held ? [] : STANDARD_DICE[die].indexOf(face))),
    ...WORDS.filter((word) => fresh || !showing.includes(word)).map((word) => (words.includes(word) ? 0 : 5)),
  ];
  play.world.random = () => draws.shift();
  return play.keys('5');
}

const rolled = (play, faces, words = '') => throwDice(play, faces, words).wait(TUMBLE_MS);

describe('a round', () => {
  it('keeps held dice and words, from either digit row', () => {
    const play = rolled(start(), '50 50 200 200 150 100 100', 'TO').keys('1 Numpad4');
    expect(play.refusal('1')).toMatch(/can't be released/);
    rolled(play, BEST);
    expect(play.view.dice.map(({ face }) => face).join(' ')).toBe('50 50 400 400 400 WW ELEC');
    expect(play.view).toMatchObject({ words: ['TO'], roundScore: 600 });
    expect(play.view.risk).toBeCloseTo(1 / 9);
    expect(play.keys('Numpad2').view.players[0].score).toBe(600);
    expect(play.dispatcher.view().notice?.text).toMatch(/400, 400, 400, WW, ELEC/);
  });

  it('asks what a wild is, and adds nothing to a full set', () => {
    const play = rolled(start(), '500 WILD 200 200 WILD 100 100').keys('4');
    for (const key of ['5', '2', '1', 'Enter']) expect(play.refusal(key)).toMatch(/wild/);
    expect(play.keys('P 1 9').refusal('P')).toMatch(/already complete/);
    expect(play.keys('T').view.roundScore).toBe(3700);
    const other = rolled(start(), '500 WILD 200 200 WILD 100 100').keys('4 P 9 P');
    expect(other.refusal('1')).toMatch(/already complete/);
    expect(other.view.unheld).not.toContain('500');
  });

  it('banks with the seventh die, unless that is turned off', () => {
    expect(rolled(start(), BEST).keys(ALL).view.players[0].score).toBe(7300);
    const play = rolled(start('solitaire', { options: { autoBank: false } }), BEST).keys(ALL);
    expect(play.refusal('5')).toMatch(/Bank the round/);
  });

  it('holds back the jail verdict and its sound until the dice settle', () => {
    const play = rolled(start('versus'), BEST, 'GO TO').keys('1 4');
    const told = (words) => {
      const { words: _words, roundScore: _score, ...shown } = throwDice(play, BEST, words).view;
      return [
        shown,
        play.sounds,
        play.phones.map((phone) => ({ ...phone, step: 0 })),
        { ...play.step, situation: '' },
      ];
    };
    const whenSafe = told('');
    play.keys('Ctrl+Backspace');
    expect(told('JAIL')).toEqual(whenSafe);
    expect(play.wait(TUMBLE_MS - 1).view.jailed).toBe(false);
    expect(play.wait(1).sounds).toEqual(['dice-jail']);
    expect(play.view).toMatchObject({ jailed: true, roundScore: 0, turn: 2, players: [{ score: 0 }, {}] });
  });

  it('marks a held die H, and a wild ? until it is chosen', () => {
    const play = rolled(start(), '500 WILD 200 200 150 100 100').keys('1 4');
    const marks = () => play.view.dice.slice(0, 3).map(markOf);
    expect(marks()).toEqual(['H', '?', null]);
    play.keys('P');
    expect(marks()).toEqual(['H', 'H', null]);
  });

  it('still tells of jail when the next roll cuts the verdict short', () => {
    const play = throwDice(start('versus'), BEST, 'GO TO JAIL');
    expect(throwDice(play, BEST).sounds).toEqual(['dice-jail', 'dice-roll']);
    expect(play.dispatcher.view().notice?.text).toMatch(/Player 1 went to jail/);
    expect(throwDice(rolled(play, BEST, 'GO TO JAIL'), BEST).sounds).toEqual(['dice-roll']);
  });

  it('jails as often as the stated chances say', () => {
    const context = { now: 0, random: seededRandom(5), emit() {}, describe() {} };
    const jailedBy = [0, 0, 0];
    const first = JSON.stringify(newShow(game).state);
    for (const _ of range(20_000)) {
      const state = JSON.parse(first);
      for (const turn of range(3)) {
        if (state.phase !== 'jailed') roll(state, context);
        if (state.phase === 'jailed') jailedBy[turn] += 1 / 20_000;
      }
    }
    for (const [turn, chance] of [0.037, 0.1715, 0.3485].entries())
      expect(Math.abs(jailedBy[turn] - chance)).toBeLessThan(0.01);
  });
});

describe('a game', () => {
  it('of solitaire ends after its rounds, with a record, and Enter plays again', () => {
    const play = start('solitaire', { names: ['Ada'], options: { rounds: 5 } });
    for (const _ of range(4)) rolled(play, BEST).keys('1 4 2');
    expect(game.outcome(play.state)).toBeNull();
    rolled(play, BEST, 'GO TO JAIL');
    expect(game.outcome(play.state)?.records).toEqual([
      { table: '5 rounds', player: 1, merit: 14_000, text: '14,000' },
    ]);
    expect(play.keys('Enter').requests).toMatchObject([['startNew', { setup: { names: ['Ada'] } }]]);
    expect(newShow(game, { mode: 'solitaire', previous: play.state }).state).toMatchObject({
      options: { rounds: 5 },
      players: [{ name: 'Ada', score: 0 }],
    });
  });

  it('is not left by a second Enter while its last roll is in the air', () => {
    const play = start('solitaire', { options: { rounds: 5 } });
    for (const _ of range(4)) rolled(play, BEST).keys('2');
    expect(throwDice(play, BEST, 'GO TO JAIL').refusal('Enter')).toMatch(/settle/);
    expect(play.wait(TUMBLE_MS).keys('Enter').requests).toMatchObject([['startNew', { setup: {} }]]);
  });

  it('of VS gives equal turns, and the higher total wins', () => {
    const play = start('versus', { options: { goal: 10_000 } });
    for (const keys of [ALL, ALL, '1 4 2']) rolled(play, BEST).keys(keys);
    expect(play.view).toMatchObject({ phase: 'banked', turn: 2, players: [{ score: 10_800 }, {}] });
    rolled(play, BEST).keys(ALL);
    const { placings, records } = game.outcome(play.state)!;
    expect(placings.map(({ place }) => place)).toEqual([2, 1]);
    expect(records.map(({ text }) => text)).toEqual(['10,800 in 2 rounds', '14,600 in 2 rounds']);
    play.keys('-').enter('1').enter('14600');
    expect(play.step.headline).toMatch(/A tie/);
  });

  it('of VS can be played alone, and fewer rounds rank higher', () => {
    const meritOf = (turns) => {
      const play = start('versus', { names: ['Ada'], options: { goal: 10_000 } });
      for (const keys of turns) rolled(play, BEST).keys(keys);
      return game.outcome(play.state)!.records[0].merit;
    };
    expect(meritOf([ALL, '1 4 2'])).toBeGreaterThan(meritOf([ALL, '1 2', ALL]));
  });

  it("is played from phones, only on one's own turn", () => {
    const play = start('versus');
    const { contestants } = play.dispatcher;
    const tap = (seat, label) =>
      contestants.choose(seat, contestants.phoneView(1).choices.find((each) => each.label === label)!.id).ok;
    expect(contestants.phoneView(2).button.kind).toBe('wait');
    rolled(play, '500 WILD 200 200 150 100 100');
    expect(tap(2, '500')).toBe(false);
    for (const label of ['500', 'WILD', '500', 'Bank 3,500']) expect(tap(1, label)).toBe(true);
    play.world.random = seededRandom(1);
    expect(contestants.press(2).ok).toBe(true);
    expect(play.view).toMatchObject({ player: 2, players: [{ score: 3500 }, { score: 0 }] });
  });

  it('shows all nine record tables', () => {
    const play = start().keys('B ArrowLeft');
    const seen = range(9).map(() => [play.view.recordTable, play.keys('ArrowRight')][0]);
    expect(seen).toEqual(RECORD_TABLES);
    expect(play.keys('Enter').view.recordTable).toBeNull();
  });

  it('refuses a set-up outside the rules, and keeps late options for the next game', () => {
    for (const options of [{ rounds: 7 }, { goal: 9999 }, { goal: 100_000 }, { dice: [] }])
      expect(() => start('versus', { options })).toThrow(/options/);
    const { state } = start()
      .keys('5')
      .run('options.set', { options: { rounds: 40 } });
    expect(state.options.rounds).toBe(10);
    expect(newShow(game, { mode: 'solitaire', previous: state }).state.options.rounds).toBe(40);
  });

  it('loses nothing at a restart, with a wild waiting or the dice in the air', () => {
    const play = rolled(start('versus'), '500 WILD 200 200 150 100 100', 'GO').keys('1 4');
    const before = play.view;
    expect(play.restart().view).toEqual(before);
    throwDice(play.keys('P'), BEST, 'TO JAIL');
    expect(play.restart().view).toMatchObject({ phase: 'jailed', turn: 2 });
  });

  it('holds no future roll anywhere: the same state rolls differently by chance alone', () => {
    const [one, other] = [1, 2].map((seed) => start('solitaire', {}, seed));
    expect(one.state).toEqual(other.state);
    expect(one.keys('5').state.dice).not.toEqual(other.keys('5').state.dice);
  });
});
