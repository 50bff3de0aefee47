import { expect, test } from 'vitest';
import { Refereed } from '../../../../support/refereed';
import { WhammyPlay } from '../../../../support/whammy-play';

const lasting = ({ state }) => ({ ...state, live: null });
const whammiesOn = ({ view }) =>
  view.squares.flatMap(({ slides }) => slides).filter(({ kind }) => /whammy/.test(kind)).length;

test.each([
  ['a whammy', (game) => game.hit('WHAMMY')],
  ['a chain of moves', (game) => game.hit('GO BACK 2').wait(5000)],
  ['a choice of side', (game) => game.hit('MOVE 1').keys('ArrowRight')],
  ['a picked prize', (game) => game.hit('PICK A PRIZE').keys('7')],
])('%s is one undo step, with the whammies that its pass adds', (_name, spin) => {
  const game = new Refereed({ addedWhammies: 4 }).hit('$500').choose('Freeze');
  const before = lasting(game);
  const whammies = whammiesOn(game);
  const after = lasting(spin(game));
  expect(whammiesOn(game)).toBe(whammies + 4);
  expect(lasting(game.keys('Ctrl+Backspace'))).toEqual(before);
  expect(lasting(game.keys('Ctrl+Shift+Backspace'))).toEqual(after);
});

test('a correction made in the middle of an outcome is not undone with it', () => {
  const game = new Refereed().hit('MOVE 1').setScores(1000, 77).keys('ArrowLeft Ctrl+Backspace');
  expect([game.scores, game.step.kind]).toEqual([[1000, 77, 1000], 'side']);
});

test('the referee goes on from what manual keys leave', () => {
  const game = new Refereed();
  expect(game.keys('Alt+1').view.turn).toBe(2);
  expect(game.keys('Alt+1').view.turn).toBe(1);
  expect(game.keys('Alt+4').hit('KEY-T').player(1)).toMatchObject({ keyTop: true, score: 1300 });
  expect(game.hit('MOVE 1').keys('A').labels).toEqual(['Take this slide']);
  expect(game.keys('Enter').scores[1]).toBe(6000);

  game.keys('W , , . G');
  expect([game.spins, game.view.turn]).toEqual([['0+0', '1+2', '0+0'], 2]);
  expect(game.keys('X X X X').player(2)).toMatchObject({ out: true, earned: 0, passed: 0 });
  expect(game.keys('Enter').view.winners).toEqual([1]);
});

test('the mode can be switched in the middle of a game', () => {
  const game = new Refereed().hit('$500').keys('Alt+R').hit('$5,000');
  expect([game.view.mode, game.view.turn, game.scores]).toEqual(['manual', null, [1500, 1000, 1000]]);
  game.keys('] W , . . Alt+R');
  expect([game.view.turn, game.hit('$300').scores]).toEqual([1, [1800, 6000, 1000]]);
});

test('turning the referee on before anyone has played pays the starting money', () => {
  expect(new WhammyPlay().keys('Alt+R').scores).toEqual([1000, 1000, 1000]);
  expect(new WhammyPlay().keys('[ Alt+R').scores).toEqual([1000, 0, 0]);
});

test('a computer plays its turn by itself, and waits for Enter after an undo', () => {
  const game = new Refereed({ squares: {}, computers: [false, true, false] }).hit('$100').wait(10_000);
  expect([game.scores, game.view.turn]).toEqual([[1100, 1100, 1000], 3]);
  game.keys('Ctrl+Backspace').wait(60_000);
  expect([game.scores, game.labels]).toEqual([[1100, 1000, 1000], ['Let the computer play']]);
  expect(game.keys('Enter').wait(5000).scores).toEqual([1100, 1100, 1000]);
});

test('a computer freezes a fortune, passes a safe lead, and steps round a whammy', () => {
  const computers = [true, false, false];
  expect(new Refereed({ computers }).setScores(50_000).wait(2000).player(1).frozen).toBe(true);
  expect(new Refereed({ computers }).setScores(10).wait(2000).view.spinning).toBe(true);
  const leading = new Refereed({ computers }).toRoundThree([50_000, 10, 20], [2, 0, 0]);
  expect(leading.wait(2000).spins).toEqual(['0+0', '0+0', '0+2']);
  expect(new Refereed().hit('MOVE 1').run('seat.computer', { player: 1 }).wait(2000).scores[0]).toBe(1300);
});

test('Enter and Space alone reach the end of a game', () => {
  const game = new Refereed({ shipped: true });
  for (let keys = 0; keys < 500 && game.step.kind !== 'over'; keys++)
    game.keys(game.view.spinning ? 'Space' : 'Enter').wait(300);
  expect(game.view).toMatchObject({ round: 3, referee: { kind: 'over' } });
});

test('the console has the odds of the next spin, and the audience when the host says so', () => {
  const game = new Refereed({ squares: { 1: 'WHAMMY', 2: 'GO BACK 1' } });
  expect(game.host.odds.whammyChance).toBeCloseTo(2 / 18, 12);
  expect(game.host.odds.averageValue).toBeCloseTo(1600 / 18, 9);
  expect([game.view.odds, game.keys('Alt+O').view.odds]).toEqual([null, game.host.odds]);
});

test("a correction during a spin doesn't give its outcome to another player", () => {
  const game = new Refereed().toRoundThree([100, 5000, 9000], [0, 2, 2]).keys('Enter , Ctrl+W');
  expect([game.scores, game.spins]).toEqual([
    [100, 0, 9000],
    ['1+0', '1+0', '2+0'],
  ]);
});

test('a trial spin before the referee is turned on still leaves the starting money to pay', () => {
  expect(new WhammyPlay().keys('Enter Space Alt+R').scores).toEqual([1000, 1000, 1000]);
});

test('computers wait behind the holding screen', () => {
  const game = new Refereed({ squares: {}, computers: [true, false, false] }).keys('Ctrl+O').wait(60_000);
  expect([game.scores[0], game.keys('Ctrl+O').wait(10_000).scores[0]]).toEqual([1000, 1100]);
});

test("an eliminated player's light locks nobody out, and taking back a fourth marker brings them back", () => {
  const game = new Refereed().toRoundTwo().keys('Enter C C C C F12 F11');
  expect([game.view.turn, game.keys('Shift+C').player(3).out]).toEqual([2, false]);
});

test('a Bank question is not skipped, and switching the referee off after it gives no second turn', () => {
  const game = new Refereed().hit('BIG BANK');
  expect(game.refusal('Shift+E')).toContain('needs a question');
  expect(game.keys('Enter ArrowUp Alt+R Alt+R').view.turn).toBe(2);
});

test("loading round 3's board again leaves a key half that was won on it", () => {
  const game = new Refereed({ key: 'returns' }).toRoundThree([0, 10, 20], [2, 0, 0]).hit('KEY-T').keys('W');
  expect(game.player(1).keyTop).toBe(true);
});

test('a computer keeps an amount that wins the tie-break', () => {
  const game = new Refereed({ bonus: 'tie-break', giveBack: true }).toRoundThree([0, 0, 0], [3, 3, 0]);
  game.keys('Shift+, Shift+, Shift+, Shift+. Shift+. Shift+. Ctrl+C Enter').hit('WHAMMY').hit('$300');
  expect(game.run('seat.computer', { player: 2 }).wait(2000).scores).toEqual([0, 900, 0]);
});

test("Backspace takes out F5's whammies, and leaves the referee's", () => {
  const game = new Refereed({ addedWhammies: 4 }).hit('$500').choose('Freeze');
  const shipped = whammiesOn(game);
  expect(whammiesOn(game.hit('WHAMMY').keys('A F5'))).toBe(shipped + 5);
  expect(whammiesOn(game.keys('Backspace'))).toBe(shipped + 4);
});

test('End the game gives it to the leader, follows a correction, and can be undone', () => {
  const game = new Refereed().hit('$500');
  const before = lasting(game);
  game.run('game.end');
  expect([game.step.kind, game.view.winners]).toEqual(['over', [1]]);
  expect(lasting(game.keys('Ctrl+Backspace'))).toEqual(before);
  game.run('game.end');
  game.run('score.set', { player: 3, amount: 9000 });
  expect(game.view.winners).toEqual([3]);
});

test('End the game waits for a spin to be played out', () => {
  const game = new Refereed().hit('MOVE 1');
  expect(game.dispatcher.run({ id: 'game.end' })).toEqual(
    expect.objectContaining({ error: 'Finish this spin first.' }),
  );
  expect(game.step.kind).toBe('side');
});
