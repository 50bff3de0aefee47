import { PhoneClock } from '@shared/input/phone-clock';
import { seededRandom } from '@shared/random';
import { expect, test } from 'vitest';
import { buttonsDown } from '../../../renderer/console/gamepad-buttons';
import { Refereed } from '../../support/refereed';
import { WhammyPlay } from '../../support/whammy-play';

const lights = (game) => game.view.players.map(({ light }) => Number(light)).join('');

function armed(slowestMs = 0) {
  const game = new WhammyPlay().keys('B').wait(1000);
  game.dispatcher.contestants.slowestMs = slowestMs;
  return { game, contestants: game.dispatcher.contestants };
}

test('the press that was made first wins, though it arrives last, and the host sees the margins', () => {
  const { game, contestants } = armed(150);
  contestants.press(1, 1000);
  expect(lights(game.wait(70))).toBe('000');
  contestants.press(2, 970);
  expect(lights(game.wait(65))).toBe('010');
  contestants.press(3);
  expect(contestants.view().ranks).toEqual([
    { seat: 2, marginMs: 0 },
    { seat: 1, marginMs: 30 },
    { seat: 3, marginMs: 165 },
  ]);
  expect([lights(game.wait(500)), contestants.phoneView(3).missed]).toEqual(['010', null]);
});

test('an early press costs a lockout, also when it arrives after the buzzers are armed', () => {
  const game = new WhammyPlay().wait(5000);
  const { contestants } = game.dispatcher;
  contestants.press(1);
  game.wait(100).keys('B').wait(100);
  expect([contestants.press(2, 5090), contestants.press(1)]).toMatchObject([
    { error: 'Too early.' },
    { error: 'Locked out.' },
  ]);
  expect(contestants.view().ranks).toEqual([
    { seat: 1, marginMs: 'early' },
    { seat: 2, marginMs: 'early' },
  ]);
  game.wait(300);
  contestants.press(2);
  contestants.press(1);
  expect(lights(game.wait(50))).toBe('100');
});

test('a press made before the time ran out counts, although it is ranked after', () => {
  const game = new Refereed().toRoundTwo().keys('Enter Enter').wait(2990);
  game.dispatcher.contestants.slowestMs = 150;
  game.dispatcher.contestants.press(3);
  expect(game.wait(500).step.headline).toBe('What does Green answer?');
});

test('a seat can stop only its own spin, and take only its own choices', () => {
  const game = new Refereed({ computers: [false, false, true] });
  const { contestants } = game.dispatcher;
  const [spin] = contestants.phoneView(1).choices;
  expect([contestants.phoneView(2).choices, contestants.choose(2, spin!.id).ok]).toEqual([[], false]);
  contestants.choose(1, spin!.id);
  contestants.press(2);
  expect([game.view.spinning, contestants.phoneView(1).button.label]).toEqual([true, 'STOP']);
  contestants.press(1);
  expect(game.view.spinning).toBe(false);

  const manual = new WhammyPlay().keys('F11 Enter');
  expect([1, 2].map((seat) => manual.dispatcher.contestants.press(seat).ok)).toEqual([false, true]);
});

test("a phone is never offered the host's list of answers, or a verdict", () => {
  const game = new Refereed().toRoundTwo().keys('Enter F10');
  expect(game.dispatcher.contestants.phoneView(1).choices).toEqual([]);
  expect(new Refereed().hit('BIG BANK').keys('Enter').dispatcher.contestants.phoneView(1).choices).toEqual(
    [],
  );
});

test('a key or a gamepad button is assigned by pressing it, and is then a buzzer', () => {
  const { game, contestants } = armed();
  const pad = { id: 'Quiz Pad (Vendor: 1234)', index: 0, buttons: [{ pressed: false }, { pressed: true }] };
  const [input] = buttonsDown([null, pad as never]);
  game
    .run('buzzer.learn', { seat: 2 })
    .keys('Q')
    .run('buzzer.learn', { seat: 3 })
    .run('buzzer.input', { input });
  expect(contestants.view().seats.map(({ inputs }) => inputs)).toEqual([
    [],
    ['Q'],
    ['Pad 1 (Quiz Pad) button 2'],
  ]);
  expect(lights(game.keys('Q').wait(20))).toBe('010');
  expect(lights(game.keys('F9').run('buzzer.input', { input }).wait(20))).toBe('001');
  expect(game.keys('F6').enter('Quiz').enter('').enter('').player(1).name).toBe('Quiz');
});

function syncedClock(roundTrip: number, skew: number, leg = () => roundTrip / 2) {
  const clock = new PhoneClock();
  for (let sentAt = 0; sentAt < 15_000; sentAt += 1000) {
    const gotAt = sentAt + leg();
    clock.add(sentAt, gotAt + skew, gotAt + leg());
  }
  return clock;
}

test('a phone that lies gains no more than its round trip, and never over 250 ms', () => {
  expect(syncedClock(20, 777).madeAt(0, 20_000)).toBe(19_980);
  expect(syncedClock(4000, 777).madeAt(0, 20_000)).toBe(19_750);
  expect(syncedClock(20, 777).madeAt(1e12, 20_000)).toBe(20_000);
  expect(new PhoneClock().madeAt(0, 20_000)).toBe(20_000);
});

test('with 10 ms of jitter each way, a press is dated to within 10 ms', () => {
  const random = seededRandom(1);
  for (let tried = 0; tried < 500; tried++) {
    const roundTrip = [20, 200, 400][tried % 3]!;
    const leg = () => roundTrip / 2 - 10 + random(21);
    const madeAt = syncedClock(roundTrip, 5555, leg).madeAt(20_000 + 5555, 20_000 + leg());
    expect(Math.abs(madeAt - 20_000)).toBeLessThanOrEqual(10);
  }
});

test.each([
  ['the Buzzers page', 'buzzers', 'TEST'],
  ['the holding screen', 'holding', 'WAIT'],
])('under %s a phone makes no move', (_name, command, label) => {
  const game = new Refereed();
  const { contestants } = game.dispatcher;
  const freeze = contestants.phoneView(1).choices.find((choice) => choice.label === 'Freeze')!;
  game.run(command);
  expect(contestants.phoneView(1)).toMatchObject({ choices: [], button: { label } });
  expect([contestants.choose(1, freeze.id).ok, contestants.press(1).ok, game.player(1).frozen]).toEqual([
    false,
    true,
    false,
  ]);
  expect(contestants.view().seats[0]!.presses).toBe(1);
  game.run(command);
  expect([contestants.choose(1, freeze.id).ok, game.player(1).frozen]).toEqual([true, true]);
});

test('the order of a buzz is gone once the board spins', () => {
  const { game, contestants } = armed();
  contestants.press(2);
  expect(game.wait(100).dispatcher.view().contestants.ranks).toHaveLength(1);
  expect(game.keys('Enter').dispatcher.view().contestants.ranks).toEqual([]);
});
