import { range } from 'es-toolkit';
import { expect, it } from 'vitest';
import { readFile } from '@shared/formats/files';
import { WORDS_FORMAT } from '@shared/formats/words';
import { jottomania } from '@shared/games/jottomania/game';
import { parseKey } from '@shared/input/chords';
import { pick, seededRandom } from '@shared/random';
import { parseFlags } from '../../../../electron/flags';
import { library, newShow, Playthrough } from '../../../support/playthrough';
import { Table } from './table';

it('ships at least 1,500 words, with no warning', () => {
  const { items, problems } = readFile(library.shipped('JOTTO.DAT'), library, [WORDS_FORMAT]);
  expect(problems).toEqual([]);
  expect(items.length).toBeGreaterThanOrEqual(1500);
});

it('keeps a word list out of the state, and carries it into the next show', () => {
  const game = new Table('tournament', { rounds: 2 }).loadText('MINE.TXT', 'class\nsauce\n');
  const { questions } = game.world;
  expect(JSON.stringify(game.state)).not.toContain('CLASS');
  expect(jottomania.files.shortages(game.state, questions)).toHaveLength(1);
  expect(
    newShow(jottomania, { mode: 'tournament', previous: game.state, roster: [{ name: 'Ada' }] }).state,
  ).toMatchObject({
    list: { name: 'MINE.TXT' },
    options: { rounds: 2 },
    players: [{ name: 'Ada' }, { name: 'Player 2' }, { name: 'Player 3' }],
  });
});

it('reads the start-up letters', () => {
  const flags = (...words) => parseFlags(['--game', 'jottomania', ...words]);
  expect(flags('sM')).toMatchObject({ mute: true, newShow: { setup: { mono: true } } });
  expect(flags('M', 'C')).toMatchObject({ mute: false, newShow: { setup: { mono: false } } });
  expect(() => flags('X')).toThrow(/S \(silent\)/);
});

it('has the function keys', () => {
  const game = new Table().keys('F1 F5 F9 F10 F7');
  expect(game.view).toMatchObject({ instructions: true, mono: true, border: 'pink' });
  expect([game.services.settings.soundOn, game.dispatcher.view().prompt?.title]).toEqual([false, 'Quit']);
});

const KEYS =
  'Enter Enter Enter Space / % Escape Backspace Q ] = F8 F5 Ctrl+Backspace Ctrl+Shift+Backspace'.split(' ');

it.each(['solo', 'tournament'])(
  '%s survives random play, keeps its secret, and undoes to the start',
  (mode) => {
    for (const seed of range(6)) {
      const random = seededRandom(seed);
      const game = new Playthrough(newShow(jottomania, { mode, setup: { options: { rounds: 1 } } }), seed);
      const start = game.state;
      for (const _ of range(150)) {
        const roll = random(20);
        if (roll === 0) game.restart();
        else if (roll === 1) game.dispatcher.run({ id: 'word.enter', args: { text: game.host.secret } });
        else if (roll < 6)
          game.dispatcher.run({
            id: 'word.enter',
            args: { text: pick(random, ['AEIOU', 'RSTLN', 'QQQQQ']) },
          });
        else game.dispatcher.press(parseKey(pick(random, KEYS))!);
        const { view, state, cues } = game.wait(random(3000));
        jottomania.schema.parse(state);
        const exposed = JSON.stringify([view, game.phones, cues]).includes(state.secret || '…none');
        expect(exposed).toBe(['over', 'round-over'].includes(view.phase));
      }
      while (game.dispatcher.show.undoLabel) game.run('undo');
      expect(game.state).toEqual(start);
    }
  },
);
