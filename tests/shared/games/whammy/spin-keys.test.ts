import { describe, expect, test } from 'vitest';
import { WhammyPlay } from '../../../support/whammy-play';

const showing = (game) => game.view.squares.map((square) => square.showing);
const changed = (before, after) => before.filter((slot, index) => slot !== after[index]).length;

function jumpsIn(game, ms) {
  let jumps = 0;
  let { pointer } = game.view;
  game.wait(ms, () => {
    jumps += Number(game.view.pointer !== pointer);
    pointer = game.view.pointer;
  });
  return jumps;
}

describe('spinning', () => {
  test('Enter starts the spin and its music, and Space stops it on the lit slide', () => {
    const game = new WhammyPlay().keys('Enter').wait(2300);
    expect(game.view).toMatchObject({ spinning: true, music: 'spin' });
    const { lit } = game;
    game.keys('Space');
    expect(game.view).toMatchObject({ spinning: false, music: null, currentValue: lit.value });
    expect(game.sounds[0]).toBe('stop');
    expect(game.dispatcher.show.nextDue).toBeUndefined();
  });

  test('Space on a stopped board says why nothing happens', () => {
    expect(new WhammyPlay().refusal('Space')).toMatch(/not spinning/);
  });

  test('Enter during a spin changes the slides now', () => {
    const game = new WhammyPlay().keys('Enter');
    const before = showing(game);
    expect(changed(before, showing(game.keys('Enter')))).toBe(18);
  });

  test.each([
    ['round 1 changes all 18 about once a second', 'Q', [18, 18, 18]],
    ['round 3 changes six at a time', 'W', [6, 6, 6, 6, 6, 6, 6, 6, 6]],
    ['Alt+A makes round 3 change all at once', 'W Alt+A', [18, 18, 18]],
  ])('%s', (_name, keys, expected) => {
    const game = new WhammyPlay().keys(`${keys} Enter`);
    const counts: number[] = [];
    let before = showing(game);
    game.wait(3100, () => {
      counts.push(changed(before, showing(game)));
      before = showing(game);
    });
    expect(counts.filter(Boolean)).toEqual(expected);
  });

  test('Alt+A is for round 3 only', () => {
    expect(new WhammyPlay().refusal('Alt+A')).toMatch(/round 3/);
  });

  test('I and Shift+I set the speed in nine steps, with four jumps a second at 5', () => {
    const game = new WhammyPlay().keys('Enter');
    expect(jumpsIn(game, 10_000)).toBe(40);
    expect(jumpsIn(game.keys('I I I I').wait(250), 10_000)).toBe(100);
    expect(game.refusal('I')).toMatch(/1 to 9/);
    game.keys('Shift+I '.repeat(8).trim());
    expect(game.host.settings.increment).toBe(1);
    expect(game.refusal('Shift+I')).toMatch(/1 to 9/);
  });

  test.each(['Q', 'W', '`', 'A', 'R', 'T', 'Y', 'U', 'P', 'N', 'V', 'Ctrl+N', '1'])(
    '%s waits for the board to stop',
    (key) => {
      expect(new WhammyPlay().keys('Enter').refusal(key)).toMatch(/stop the board first/);
    },
  );
});

describe('forced stops', () => {
  const squares = { 2: 'WHAMMY', 5: 'WHAMMY-2', 7: ['$5', 'DOUBLE WHAMMY', '$5'], 9: 'PRIZE' };

  test.each([
    ['Ctrl+W', 'whammy'],
    ['Ctrl+D', 'double-whammy'],
    ['Ctrl+P', 'prize'],
  ])('%s stops at once on a %s, and the log marks it', (key, kind) => {
    for (let seed = 0; seed < 12; seed++) {
      const game = WhammyPlay.on(squares, undefined, seed).keys(`Enter ${key}`);
      expect([game.view.spinning, game.lit.kind, game.view.currentValue]).toEqual([
        false,
        kind,
        game.lit.value,
      ]);
      expect(game.dispatcher.show.history.log.at(-1)?.forced).toBe(true);
    }
  });

  test('picks among the matches that are showing, and turns no square', () => {
    const game = WhammyPlay.on({ ...squares, 11: ['WHAMMY', '$5', '$5'] });
    const hit = new Set();
    for (let spin = 0; spin < 60; spin++) {
      const before = showing(game.keys('Enter'));
      expect(showing(game.keys('Ctrl+W'))).toEqual(before);
      hit.add(game.view.pointer);
    }
    expect(hit).toEqual(new Set([2, 5, 11]));
  });

  test('looks and sounds like an ordinary stop', () => {
    const all = Object.fromEntries(Array.from({ length: 18 }, (_, index) => [index + 1, 'WHAMMY']));
    const forced = WhammyPlay.on(all).keys('Enter Ctrl+W');
    const ordinary = WhammyPlay.on(all).keys('Enter Space');
    const apartFromSquare = ({ view, cues }) =>
      JSON.stringify({ view, cues }).replace(/"(pointer|square)":\d+/g, '');
    expect(apartFromSquare(forced)).toBe(apartFromSquare(ordinary));
    expect(ordinary.dispatcher.show.history.log.at(-1)?.forced).toBe(false);
  });

  test('with nothing to stop on, the spin goes on', () => {
    expect(new WhammyPlay().keys('Enter').refusal('Ctrl+D')).toBe(
      'This board has no Double Whammy, so the spin goes on.',
    );
  });

  test('fair play turns forcing off', () => {
    expect(new WhammyPlay().run('spin.fair-play').keys('Enter').refusal('Ctrl+W')).toMatch(/Fair play/);
  });

  test('on a stopped board the same keys are displays, which change no slide', () => {
    const game = new WhammyPlay();
    const { squares: before } = game.view;
    game.keys('Ctrl+W Ctrl+D Ctrl+P');
    expect(game.view).toMatchObject({ allWhammies: true, prizesLit: true, squares: before });
    expect(game.player(2).listShown).toBe(true);
    expect(game.keys('Ctrl+D Ctrl+P').view).toMatchObject({ allWhammies: false, prizesLit: false });
  });

  test('a spin always shows the real board', () => {
    const game = new WhammyPlay().keys('Ctrl+D Ctrl+P N Enter');
    const real = { allWhammies: false, prizesLit: false, centre: { kind: 'logo' } };
    expect(game.view).toMatchObject(real);
    expect(game.keys('Space').view).toMatchObject(real);
  });
});

describe('the pointer', () => {
  test.each([
    [1, 'R', 17],
    [1, 'T', 18],
    [18, 'Y', 1],
    [18, 'U', 2],
    [9, 'A', 3],
  ])('from square %i, %s goes to %i and takes its value', (from, key, to) => {
    const game = WhammyPlay.on({ [to]: '$777' })
      .pointAt(from)
      .keys(key);
    expect(game.view).toMatchObject({ pointer: to, currentValue: 777 });
  });
});
