import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '@shared/random';
import { noteLength } from '../../electron/storage/lengths';
import { Saver } from '../../electron/storage/saver';
import { DiskShelf, readShow } from '../../electron/storage/show-shelf';
import { ROOT } from '../support/files';
import { Playthrough } from '../support/playthrough';
import { folderWith, library, WhammyPlay } from '../support/whammy-play';

function run(kept, saver, known = saver.damage.length) {
  const game = new WhammyPlay(1, kept.data);
  game.dispatcher.show.onRecord = () => kept.save();
  return { game, warning: saver.damage.slice(known).at(-1) };
}

const copiesIn = (folder: string) => readdirSync(folder).filter((name) => name.includes('.damaged-')).length;

/** A stored show in which the players have $2,000, $1,000 and $1,000, over four lines after the first. */
function storedShow() {
  const folder = path.join(folderWith(), 'shows');
  const saver = new Saver(path.dirname(folder));
  const shelf = new DiskShelf(saver, folder, library);
  const kept = shelf.begin(new WhammyPlay().dispatcher.show);
  const { game } = run(kept, saver);
  game.keys("[ ] [ '");
  const file = path.join(folder, kept.name);
  return {
    folder,
    file,
    game,
    saver,
    reopen: (known = saver.damage.length) => run(shelf.resume(kept.name), saver, known),
    edit: (change) => writeFileSync(file, change(readFileSync(file, 'utf8'))),
  };
}

describe('reopening', () => {
  test('gives the last state with its undo and redo, and a spin comes back stopped', () => {
    const { game, reopen } = storedShow();
    game.keys('Ctrl+Backspace Enter F4');
    const again = reopen();
    expect([again.game.scores, again.game.view.spinning, again.game.view.clock, again.warning]).toEqual([
      [2000, 1000, 0],
      false,
      null,
      undefined,
    ]);
    expect(again.game.keys('Ctrl+Shift+Backspace').scores).toEqual([2000, 1000, 1000]);
    expect(again.game.keys('Ctrl+Backspace Ctrl+Backspace').scores).toEqual([1000, 1000, 0]);
  });

  test.each([2, 30, 100])('drops a last line with %i bytes torn off, and goes on cleanly', (bytes) => {
    const { reopen, edit, folder, file } = storedShow();
    // As a kill in the middle of the write leaves it.
    noteLength(file, 3);
    edit((text) => text.slice(0, -bytes));
    const again = reopen();
    expect([again.game.scores, again.warning, copiesIn(folder)]).toEqual([[2000, 1000, 0], undefined, 0]);
    again.game.keys(']');
    expect(reopen()).toMatchObject({ game: { scores: [2000, 2000, 0] }, warning: undefined });
  });

  test.each([
    [
      'a changed digit in the middle',
      (text) => text.replace('"to":1000', '"to":9000'),
      [2000, 1000, 1000],
      /line 2.*undo starts afresh/,
    ],
    [
      'a damaged first line',
      (text) => text.replace('"squares"', '"sq\0\0res"'),
      [2000, 1000, 1000],
      /line 1/,
    ],
    [
      'rubbish at the end',
      (text) => `${text}\0\0\0\nrubbish\n`,
      [2000, 1000, 1000],
      /2 lines.*4 actions came back\. Check/,
    ],
    ['nothing left', () => '', [0, 0, 0], /0 actions came back/],
  ])('with %s keeps the file aside, recovers what it can, and says so', (_name, damage, scores, warning) => {
    const { reopen, edit, file, folder } = storedShow();
    edit(damage);
    const damaged = readFileSync(file);
    expect(reopen()).toMatchObject({ game: { scores }, warning: expect.stringMatching(warning) });
    expect(
      readFileSync(
        path.join(
          folder,
          readdirSync(folder).find((name) => name.includes('.damaged-'))!,
        ),
      ),
    ).toEqual(damaged);
    expect(reopen()).toMatchObject({ game: { scores }, warning: undefined });
  });

  test('survives any mangling, with a state that can be played', () => {
    const random = seededRandom(8);
    const { reopen, file, game } = storedShow();
    game.keys('Y 1 2 1 F1 M F5 Backspace Enter Space W Ctrl+Backspace Ctrl+4 Shift+1 Shift+F1');
    const whole = readFileSync(file);
    for (let round = 0; round < 150; round++) {
      const bytes = Buffer.from(whole);
      for (let count = 1 + random(6); count > 0; count--)
        bytes[200 + random(bytes.length - 200)] = random(256);
      writeFileSync(file, bytes);
      expect(reopen().game.keys('Enter Space').view.players).toHaveLength(3);
    }
  });

  test.each([
    ['in the middle of a line', true],
    ['at the end of one', false],
  ])('says that a journal was cut short %s', (_where, midLine) => {
    const { reopen, edit } = storedShow();
    edit((text) => `${text.split('\n').slice(0, 3).join('\n')}\n`.slice(0, midLine ? -20 : undefined));
    expect(reopen().warning).toMatch(`The end of the saved show is missing: ${midLine ? 3 : 2} lines`);
    expect(reopen().warning).toBeUndefined();
  });

  test('refuses a later version, untouched', () => {
    const { reopen, edit, file, folder } = storedShow();
    edit((text) => text.replace(/"version":\d+/, '"version":99'));
    const before = readFileSync(file);
    expect(reopen).toThrow(/later version/);
    expect([readFileSync(file), copiesIn(folder)]).toEqual([before, 0]);
  });

  test('opens the stored sample of version 1', () => {
    const { show, damage: warning } = readShow(
      path.join(ROOT, 'tests/fixtures/version-1/shows/2026-12-25 20.00.00.000 whammy.jsonl'),
      library,
    );
    const game = new WhammyPlay(1, show);
    expect(warning).toBeUndefined();
    expect(game.view).toMatchObject({
      round: 3,
      bigBank: { value: 4620, prizes: [{ value: 620 }] },
      players: [{ name: 'Zoë', score: 1000 }, { score: 0 }, { score: 1000, earned: 1 }],
    });
    expect(game.keys('Ctrl+Shift+Backspace').player(3).earned).toBe(2);
    while (game.dispatcher.run({ id: 'undo' }).ok);
    expect([game.scores, game.view.round]).toEqual([[0, 0, 0], 1]);
  });

  test.each([
    ['whammy', [2800, 1000, 1000], [1000, 1000, 1000]],
    ['jottomania', [9898], [10_000]],
    ['question-time', [200], [0]],
    ['dont-go-to-jail', [200], [0]],
    ['tik-tak-kno', [12_200, 0], [0, 0]],
  ])('opens a game of %s that version 1 stored in mid-play, and undoes it all', (id, stored, first) => {
    const { show: data, damage: isDamaged } = readShow(
      path.join(ROOT, `tests/fixtures/version-1/games/2026-12-25 20.00.00.000 ${id}.jsonl`),
      library,
    );
    const { dispatcher } = new Playthrough(data);
    const scores = () => dispatcher.show.seats.map(({ score }) => score);
    expect([isDamaged, scores()]).toEqual([undefined, stored]);
    while (dispatcher.run({ id: 'undo' }).ok);
    expect(scores()).toEqual(first);
  });
});

describe('writing', () => {
  test('reports a folder that has gone, and writes the whole show again once it can', () => {
    const { game, saver, folder, reopen } = storedShow();
    rmSync(folder, { recursive: true });
    writeFileSync(folder, 'in the way');
    game.keys('[');
    saver.catchUp();
    expect(saver.alarm).toMatch(/a file stands where its folder should be/);
    rmSync(folder);
    saver.catchUp();
    expect([saver.unsaved, reopen().game.scores]).toEqual([undefined, [3000, 1000, 1000]]);
  });

  test('notices a file that went while nothing was happening', () => {
    const { saver, file, reopen } = storedShow();
    rmSync(file);
    saver.catchUp();
    expect(reopen().game.scores).toEqual([2000, 1000, 1000]);
  });

  test('clears away half a line before the next', () => {
    const { game, file, reopen } = storedShow();
    appendFileSync(file, '["0123');
    game.keys(']');
    expect(reopen()).toMatchObject({ game: { scores: [2000, 2000, 1000] }, warning: undefined });
  });
});
