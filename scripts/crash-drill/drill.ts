import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import type { WhammyView } from '../../shared/games/whammy/views';
import { seededRandom } from '../../shared/random';
import { App, until, type Remote } from '../driver';

const LONGEST_RUN_MS = 400;

/** Turn N sets player 2's score to N, spins, makes and undoes a slip, and then gives player 1 their Nth spin. */
async function playTurns(remote: Remote, first: number, finished: (turn: number) => void): Promise<never> {
  for (let turn = first; ; turn++) {
    await remote.run('score.set', { player: 2, amount: turn });
    await remote.keys('Enter Space / Ctrl+Backspace ,');
    finished(turn);
  }
}

/** Kills the app at random moments of one long show. Throws unless all that was shown is there after each restart. */
export async function crashDrill(dataDir: string, kills: number): Promise<{ turns: number }> {
  const random = seededRandom(kills);
  let shown = 0;
  for (let run = 0; ; run++) {
    const app = await App.launch({ dataDir, outputs: run === 0 ? ['scoreboard'] : undefined });
    try {
      const remote = await app.remote();
      const scoreboard = await app.page('scoreboard');
      const { players, spinning } = await remote.state<WhammyView>();
      const [turns = 0, score = 0] = [players[0]?.earned, players[1]?.score];
      assert(turns >= shown, `Turn ${shown} had been shown, but the show came back at turn ${turns}.`);
      assert(score === turns || score === turns + 1, `The score was ${score} at turn ${turns}.`);
      assert(!spinning, 'The board came back spinning.');
      assert.equal(await (await app.page('console')).getByLabel('Warnings').textContent(), '');
      if (run === kills) return { turns };

      // The window itself reports what it shows. So does each answer, which follows the window's update.
      const note = (turn: number): void => void (shown = Math.max(shown, turn));
      let windowHasShown = false;
      scoreboard.on('console', (message) => {
        windowHasShown ||= Number(message.text()) > turns;
        note(Number(message.text()) || 0);
      });
      await scoreboard.evaluate(() =>
        new MutationObserver(() =>
          console.log(parseInt(document.querySelector('[data-spins="earned"]')?.textContent ?? '')),
        ).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
        }),
      );
      const playing = playTurns(remote, turns + 1, note).catch((failure: unknown) => failure);
      await until('a turn to be shown', () => windowHasShown);
      await pause(random(LONGEST_RUN_MS));
      await app.kill();
      assert((await playing) instanceof TypeError, 'The show ended by a refusal, and not by the kill.');
    } finally {
      await app.close();
    }
  }
}
