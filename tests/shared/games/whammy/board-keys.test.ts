import { describe, expect, test } from 'vitest';
import { WhammyPlay } from '../../../support/whammy-play';

const prizesOnBoard = (game) =>
  game.view.squares.flatMap(({ slides }) => slides.flatMap(({ prize }) => prize?.lines[0] ?? []));

describe('rounds', () => {
  test('Q loads round 1, sets the current value to the starting money and keeps the scores', () => {
    const game = new WhammyPlay().keys('W A [ Q');
    expect(game.view).toMatchObject({ round: 1, currentValue: 1000, spinColumns: false });
    expect(game.captions(3)).toEqual(['$1,500', '$1,250', '$1,000']);
    expect(game.scores).toEqual([5000, 0, 0]);
  });

  test('W loads round 3, shows the spin columns, lifts freezes and blackouts and ends buzz-in mode', () => {
    const game = new WhammyPlay().keys('Alt+1 Ctrl+2 B W');
    expect(game.view).toMatchObject({ round: 3, spinColumns: true, buzzMode: false });
    expect([game.player(1).frozen, game.player(2).blackedOut]).toEqual([false, false]);
    expect(game.captions(3)[0]).toBe('$5,000+SPIN');
  });

  test('` loads the spin board and shows the spin columns', () => {
    const game = new WhammyPlay().keys('`');
    expect(game.view).toMatchObject({ round: 2, spinColumns: true });
    expect(game.lit.kind).toBe('spins');
  });
});

describe('displays', () => {
  test('Tab and Shift+Tab cut the Program output', () => {
    const game = new WhammyPlay();
    expect([game.keys('Tab').view.camera, game.keys('Shift+Tab').view.camera]).toEqual([
      'scoreboard',
      'board',
    ]);
  });

  test.each([
    ['B', 'buzzMode'],
    ['F', 'largeType'],
    ['Ctrl+B', 'bankLogo'],
  ])('%s toggles %s', (key, field) => {
    const game = new WhammyPlay();
    const first = game.view[field];
    expect([game.keys(key).view[field], game.keys(key).view[field]]).toEqual([!first, first]);
  });

  test('N shows the slide in the centre circle, and V its value', () => {
    const game = WhammyPlay.on({ 3: 'PRIZE' });
    expect(game.keys('N').view.centre).toMatchObject({
      kind: 'slide',
      slide: { prize: { lines: ['KAYAK'] } },
    });
    expect(game.keys('V').view.centre).toMatchObject({ kind: 'value', slide: { value: 1200 } });
  });

  test('a player or a line of text can be put in the centre, and a winner declared', () => {
    const game = new WhammyPlay();
    expect(game.run('centre.player', { player: 2 }).view.centre).toEqual({ kind: 'player', player: 2 });
    expect(game.run('centre.text').enter('Back <b>soon</b>').view.centre).toEqual({
      kind: 'text',
      text: 'Back <b>soon</b>',
    });
    expect(game.run('winner.declare', { player: 3 }).sounds).toEqual(['fanfare']);
    expect(game.run('winner.declare', { player: 1 }).view.winners).toEqual([1, 3]);
    expect(game.run('winner.declare', { player: 3 }).view.winners).toEqual([1]);
  });

  test('F8 flashes all lights', () => {
    expect(new WhammyPlay().keys('F8').events).toMatchObject([{ type: 'lights.flashed' }]);
  });

  test.each([
    ['Ctrl+F', 'files'],
    ['Ctrl+N', 'slide-editor'],
    ['Ctrl+T', 'tournament'],
    ['Ctrl+H', 'keys'],
  ])('%s opens the %s page, and Esc closes it', (key, panel) => {
    const game = new WhammyPlay();
    expect([game.keys(key).dispatcher.view().panel, game.keys('Escape').dispatcher.view().panel]).toEqual([
      panel,
      null,
    ]);
  });
});

describe('prizes', () => {
  const twoPrizeSlides = { 3: ['PRIZE', '$5', '$5'], 8: ['$5', 'PRIZE', '$5'] };

  test('are dealt in file order, and P takes the next, wrapping and skipping those on the board', () => {
    const game = WhammyPlay.on(twoPrizeSlides, 'A,1\nB,2\nC,3\nD,4');
    expect(prizesOnBoard(game)).toEqual(['A', 'B']);
    const dealt = [1, 2, 3, 4].map(() => [game.keys('P').lit.prize?.lines[0], game.view.currentValue]);
    expect(dealt).toEqual([
      ['C', 3],
      ['D', 4],
      ['A', 1],
      ['C', 3],
    ]);
  });

  test('repeat only when no other remains', () => {
    expect(prizesOnBoard(WhammyPlay.on({ 3: 'PRIZE' }, 'A,1\nB,2'))).toEqual(['A', 'B', 'A']);
  });

  test('P is refused on any other slide', () => {
    expect(new WhammyPlay().refusal('P')).toMatch(/not a prize/);
  });
});

describe('the slide editor', () => {
  test('changes the caption, kind, value and colour of the lit slide only', () => {
    const game = WhammyPlay.on({}).run('slide.edit', { caption: '$900+spin', value: 950, color: '#123456' });
    expect(game.lit).toEqual({ caption: '$900+spin', kind: 'cash', value: 950, color: '#123456' });
    expect(game.captions(3)).toEqual(['$900+spin', '$100', '$100']);
    expect(game.run('slide.edit', { caption: 'prize', value: 0 }).lit).toMatchObject({
      value: 1200,
      prize: { lines: ['KAYAK'] },
    });
  });

  test.each([0, 1_000_001])('refuses cash worth %i', (value) => {
    expect(
      new WhammyPlay().dispatcher.run({ id: 'slide.edit', args: { caption: '$5', value } }),
    ).toMatchObject({
      why: 'refused',
    });
  });
});

describe('added whammies', () => {
  const kinds = (game, square) => game.view.squares[square - 1].slides.map(({ kind }) => kind);

  test('F5 replaces the slide showing, whatever it is, and Backspace puts back every one', () => {
    const game = WhammyPlay.on({ 3: 'PRIZE' });
    const { squares } = game.view;
    game.keys('F5 Y F5');
    expect([kinds(game, 3), kinds(game, 4)]).toEqual([
      ['whammy', 'prize', 'prize'],
      ['whammy', 'cash', 'cash'],
    ]);
    expect(game.refusal('F5')).toMatch(/already/);
    expect(game.keys('Backspace').view.squares).toEqual(squares);
    expect(game.refusal('Backspace')).toMatch(/No whammies/);
  });

  test('F7 makes F5 take the lowest cash first, then a move', () => {
    const game = WhammyPlay.on({ 3: ['MOVE 1', '$900', '$400'] }).keys('F7');
    expect(kinds(game.keys('F5'), 3)).toEqual(['move', 'cash', 'whammy']);
    expect(kinds(game.keys('F5'), 3)).toEqual(['move', 'whammy', 'whammy']);
    expect(kinds(game.keys('F5'), 3)).toEqual(['whammy', 'whammy', 'whammy']);
  });

  test('Smart Whammy takes a move before the Big Bank, and never a prize', () => {
    const game = WhammyPlay.on({ 3: ['BIG BANK', 'PICK A PRIZE', 'ADVANCE 2'] }).keys('F7');
    expect(kinds(game.keys('F5'), 3)).toEqual(['big-bank', 'pick-a-prize', 'whammy']);
    expect(kinds(game.keys('F5'), 3)).toEqual(['whammy', 'pick-a-prize', 'whammy']);
  });

  test('a square with nothing to give passes the whammy to the lowest cash on the board', () => {
    const game = WhammyPlay.on({ 3: ['PRIZE', 'KEY-T', 'WHAMMY'], 12: ['$100', '$50', '$100'] }).keys(
      'F7 F5',
    );
    expect([kinds(game, 3), kinds(game, 12)]).toEqual([
      ['prize', 'key', 'whammy'],
      ['cash', 'whammy', 'cash'],
    ]);
  });

  test('so does the whole-board setting', () => {
    const game = WhammyPlay.on({ 12: ['$100', '$50', '$100'] })
      .run('whammy.smart-whole-board')
      .keys('F7 F5');
    expect([kinds(game, 3), kinds(game, 12)]).toEqual([
      ['cash', 'cash', 'cash'],
      ['cash', 'whammy', 'cash'],
    ]);
  });
});

describe('the buzz-in clock', () => {
  test("F4 sounds time's up after three seconds", () => {
    const game = new WhammyPlay().keys('B F4');
    expect(game.wait(2999).sounds).toEqual([]);
    expect(game.view.clock).toEqual({ endsAt: 3000, ms: 3000 });
    expect(game.wait(1).sounds).toEqual(['times-up']);
    expect(game.view.clock).toBeNull();
  });

  test('unless someone buzzes first', () => {
    const game = new WhammyPlay().keys('B F4').wait(2000).keys('F12');
    expect(game.sounds).toEqual(['buzz-in']);
    expect(game.wait(5000).sounds).toEqual([]);
  });
});

describe('the tournament board', () => {
  test('stores scores and typed entries, and shows standings with shared places', () => {
    const game = new WhammyPlay().setScores(500, 0, 900).run('tournament.store', { slot: 60, player: 3 });
    game
      .run('tournament.set', { slot: 1, text: 'Lee, Ann,$1,200' })
      .run('tournament.set', { slot: 2, text: '900' });
    expect(game.view.standings).toBeNull();
    expect(game.run('tournament.standings').view.standings).toEqual([
      { place: 1, name: 'Lee, Ann', score: 1200 },
      { place: 2, name: 'Slot 2', score: 900 },
      { place: 2, name: 'Player 3', score: 900 },
    ]);
    expect(game.run('tournament.set', { slot: 1, text: ' ' }).host.tournament[0]?.slot).toBeNull();
    expect(game.dispatcher.run({ id: 'tournament.set', args: { slot: 2, text: 'lots' } })).toMatchObject({
      why: 'refused',
    });
  });
});
