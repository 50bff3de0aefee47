import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '@shared/games';
import { appOn } from '../support/app';
import { sums } from '../tiny-game/shared/games/sums/game';

/** Sums with a short clock, and with these members in place of its own. */
function quickSums(changes = {}) {
  const game = { ...sums, clock: { ...sums.clock, limitMs: () => 40 }, ...changes };
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  GAMES.push(game);
  onTestFinished(() => void GAMES.pop());
  return appOn(undefined, { newShow: { game: game.id, mode: 'race' } });
}

const failsWhileAsking =
  (view) =>
  (state, ...rest) => {
    if (state.sum) throw new Error('Out of ink');
    return view(state, ...rest);
  };

describe('the show loop', () => {
  test('runs the clock out by itself, and tells the screens', async () => {
    const app = quickSums();
    const board = app.screen('audience');
    app.keys('Enter');
    await vi.waitUntil(() => board.view.audience.caption === 'Player 2 is next');
    expect(board.received.at(-1)).toMatchObject({
      events: [{ type: 'time.up' }],
      cues: [{ name: 'times-up' }],
    });
  });

  test.each([
    ['audienceView', failsWhileAsking((state) => sums.audienceView(state))],
    ['hostView', failsWhileAsking(() => ({}))],
    ['seats', failsWhileAsking(() => [])],
    ['outcome', failsWhileAsking((state) => sums.outcome(state))],
  ])("reports a game's %s that throws, and the clock runs on", async (member, faulty) => {
    const app = quickSums({ [member]: faulty });
    const board = app.screen('audience');
    app.keys('Enter');
    // It joins now, since a console's next update can come after this short clock has run out.
    const operator = app.screen('host');
    await vi.waitUntil(() => operator.view.audience.caption === 'Player 2 is next');
    expect(JSON.stringify(operator.received)).toContain('Out of ink');
    expect([board.view.audience.caption, operator.view.host.warnings]).toEqual(['Player 2 is next', []]);
  });

  test('refuses a rule that throws, with the state as it was', () => {
    const app = quickSums();
    const { state } = app.loop.dispatcher.show;
    const outcome = app.loop.act(({ show }) => {
      show.apply('Slip', ({ players }) => {
        players[0].score = 2;
        throw new Error('Out of ink');
      });
    });
    expect(outcome).toMatchObject({ ok: false, error: expect.stringContaining('nothing was changed') });
    expect(app.loop.dispatcher.show.state).toBe(state);
  });

  test('goes on when a follower throws, and calls the others', () => {
    const app = quickSums();
    const heard = vi.fn();
    app.loop.follow('The phones', () => {
      throw new Error('Out of ink');
    });
    app.loop.follow('The rest', heard);
    app.keys('Enter 1');
    expect(heard).toHaveBeenCalledTimes(2);
    expect(app.screen('host').view.host.warnings).toEqual([expect.stringContaining('The phones')]);
  });
});

describe('the broadcast', () => {
  test("keeps every screen's copy equal to a newcomer's, and sends the audience nothing of the host's", () => {
    const app = appOn();
    const [board, operator] = [app.screen('audience'), app.screen('host')];
    app.keys('Alt+R Enter Ctrl+P S S Ctrl+Backspace `');
    expect(operator.view.host.step.kind).toBeDefined();
    expect(app.screen('host').view).toEqual(operator.view);
    expect(app.screen('audience').view).toEqual(board.view);
    expect(JSON.stringify(board.received)).not.toMatch(/"\/?host\b/);
  });

  test('sends the audience and the sound first, and the console a moment later', async () => {
    const app = appOn();
    const [board, operator] = [app.screen('audience'), app.screen('host')];
    const scoreOn = ({ view }) => view.audience.podiums[0].score;
    app.keys('Enter');
    app.keys('Ctrl+P');
    expect(operator.received.at(-1).cues).toEqual(board.received.at(-1).cues);
    expect(board.received.at(-1).cues).not.toEqual([]);
    app.run('score.set', { player: 1, amount: 1000 });
    expect([scoreOn(board), scoreOn(operator)]).toEqual([1000, 0]);
    await vi.waitUntil(() => scoreOn(operator) === 1000);
  });

  test('marks an undo as still, starts a new show with a snapshot, and forgets a screen that has left', () => {
    const app = appOn();
    const [board, gone] = [app.screen('audience'), app.screen('audience')];
    app.loop.broadcast.leave(gone);
    app.keys('[ Ctrl+Backspace');
    expect(board.received.at(-1)).toMatchObject({ still: true, events: [], cues: [] });
    app.run('show.new', { game: 'jottomania' });
    expect(board.received.at(-1)).toMatchObject({
      type: 'snapshot',
      view: { audience: { game: 'jottomania' } },
    });
    expect(gone.received).toHaveLength(1);
  });
});
