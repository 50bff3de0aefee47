import { expect, it } from 'vitest';
import { readWedge, SPIN_MS } from '@shared/games/jottomania/rules/constants';
import { Table } from './table';

const begun = (options = {}) => new Table('tournament', options).keys('Enter');
const inBonus = () => begun({ rounds: 1 }).solve().keys('Enter Enter');

it('banks $2,700 for CRANE on $500, SPACE on $300 and a solve', () => {
  expect(begun().land(500).guess('CRANE').land(300, 'Enter').guess('SPACE').solve().scores).toEqual([
    2700, 0, 0,
  ]);
});

it('has the 24 wedges', () => {
  const hundreds = [100, 200, 300, 400, 500, 600, 700, 800];
  const others = [900, 1000, 2500, 5000, 'Bankrupt', 'Bankrupt', 'Lose a Turn', 'Extra Spin'];
  const sorted = (wedges: unknown[]) => wedges.map(String).toSorted();
  expect(sorted(begun().view.wheel.wedges)).toEqual(sorted([...hundreds, ...hundreds, ...others]));
});

it('reads a typed wedge only if the wheel could have it', () => {
  expect(['$1,500', ' lose a turn'].map(readWedge)).toEqual([1500, 'Lose a Turn']);
  for (const text of ['0', '100000', 'Car', '']) expect(readWedge(text)).toBeUndefined();
});

it('pays nothing for a rearrangement, unless it is the secret', () => {
  const game = begun().land(100).guess('CAUSE').land(900).guess('ESUAC');
  expect(game.view).toMatchObject({ turn: 1, players: [{ pot: 500 }, {}, {}] });
  expect(game.land(200).guess('SAUCE').scores).toEqual([1500, 0, 0]);
});

it('passes the turn, and only the solver banks', () => {
  const game = begun().land(500).guess('CRANE').land(500).guess('ZITTY');
  expect(game.view.turn).toBe(2);
  expect(game.solve('CAUSE').view.turn).toBe(3);
  expect(game.land('Lose a Turn').view).toMatchObject({ turn: 1, players: [{ pot: 1500 }, {}, {}] });
  expect(game.keys(']').solve().scores).toEqual([0, 200, 0]);
});

it('takes the money on Bankrupt even when an extra spin saves the turn', () => {
  const game = begun().land(500).guess('CRANE').land('Extra Spin').land('Bankrupt');
  expect(game.view).toMatchObject({ turn: 1, players: [{ pot: 0, extraSpins: 0 }, {}, {}] });
  expect(game.land('Bankrupt').view.turn).toBe(2);
});

it('hurries up with one guess each, and allows only solving after 20', () => {
  const game = begun().land('Bankrupt', '%');
  expect(game.view).toMatchObject({ turn: 1, hurry: true, value: null });
  game.land(400).guess('GRITS', 'CRANE');
  expect(game.view).toMatchObject({ turn: 3, phase: 'guess', players: [{ pot: 400 }, { pot: 1200 }, {}] });
  game.guess(...Array(18).fill('ZITTY'));
  expect(game.refusal('Space')).toMatch(/only solve/);
  expect(game.keys('Enter').guess('CAUSE').solve().scores).toEqual([400, 0, 0]);
});

it('swaps the word once the players agree, but not in the bonus round', () => {
  const game = begun().land(100).guess('GRITS').loadText('TWO.DAT', 'SAUCE\nCLASS\n');
  expect(game.keys('Escape Escape').host.secret).toBe('SAUCE');
  expect([game.keys('Escape Enter').host.secret, game.view.guesses]).toEqual(['CLASS', []]);
  expect(inBonus().refusal('Escape')).toMatch(/bonus/);
});

it('rotates the starter, plays off a tie, and ends with the bonus round', () => {
  const game = begun();
  for (const starter of [1, 2, 3]) {
    expect(game.view.turn).toBe(starter);
    game.solve().keys('Enter');
  }
  expect(game.view.stage).toBe('Tie-break');
  game.solve('WRONG').solve().keys('Enter Enter').guess('GRITS', 'SAUCE');
  expect(game.outcome?.placings.map(({ score, place }) => [score, place])).toEqual([
    [200, 2],
    [25_400, 1],
    [200, 2],
  ]);
});

it('pays the bonus at 60.000 seconds, and not at 60.001', () => {
  expect(inBonus().wait(60_000).guess('SAUCE').scores[0]).toBe(25_200);
  expect(inBonus().wait(60_001).view).toMatchObject({
    phase: 'over',
    word: 'SAUCE',
    players: [{ score: 200 }, {}, {}],
  });
  const unticked = inBonus();
  unticked.time += 60_001;
  expect(unticked.guess('SAUCE').scores[0]).toBe(200);
});

it('gives nothing away until the wheel stops, where the result is', () => {
  const spinning = (wedge) =>
    begun()
      .land(500)
      .guess('CRANE')
      .throwTo(wedge)
      .wait(SPIN_MS - 1);
  const [bankrupt, rich] = [spinning('Bankrupt'), spinning(5000)];
  const told = ({ view, seats }) => [{ ...view, wheel: { ...view.wheel, spin: null } }, seats];
  expect(told(bankrupt)).toEqual(told(rich));
  const { angle, spin } = rich.view.wheel;
  const { wheel } = rich.wait(1).view;
  expect([wheel.showing, wheel.angle % 360]).toEqual(['$5,000', (angle + spin.to.degrees) % 360]);
});

it('finishes the same spin after a restart, and takes a spin back in one step', () => {
  const game = begun().land(500).guess('CRANE');
  const before = game.view;
  game.throwTo('Bankrupt').restart().keys('Enter').wait(SPIN_MS);
  expect(game.view.news).toBe('Bankrupt!');
  expect(game.keys('Ctrl+Backspace').view).toEqual(before);
});

it('lets the host rule a mistyped solve right', () => {
  expect(begun().land(500).guess('CRANE').solve('SAUCR').keys('=').scores).toEqual([1500, 0, 0]);
});

it('is played from a phone, only in turn', () => {
  const game = begun({ wheel: Array(24).fill(100) });
  const { contestants } = game.dispatcher;
  const choose = (seat, label) =>
    contestants.choose(seat, game.phones[0]!.choices.find((each) => each.label === label)!.id).ok;
  expect([choose(2, 'Spin'), choose(1, 'Spin')]).toEqual([false, true]);
  game.wait(SPIN_MS);
  expect([2, 1, 1].map((seat) => contestants.enter(seat, 'crane').ok)).toEqual([false, true, false]);
  choose(1, 'Solve');
  contestants.enter(1, 'sauce');
  expect(game.scores).toEqual([300, 0, 0]);
});
