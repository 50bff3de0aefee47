import { writeChecked } from '@shared/formats/documents';

import { ALL_FORMATS } from '@shared/games';
import { tikTakKno } from '@shared/games/tik-tak-kno/game';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library } from '../../../support/playthrough';
import { Table } from './table';
import { readAs as read } from '../../../support/read';

test('TRIVIA.INI is told by its keys, and WHAMMY.INI reads as it did', () => {
  expect(read('; Mine\nspeed=.30;slow\nCHAIN=MENU.EXE ; back\nINPUT=INFLD')).toEqual({
    kind: 'settings',
    items: [
      { key: 'SPEED', value: '.30' },
      { key: 'CHAIN', value: 'MENU.EXE' },
      { key: 'INPUT', value: 'INFLD' },
    ],
    problems: [],
  });
  expect(read('SPEED=fast').problems).toMatchObject([{ line: 1, severity: 'error' }]);
  expect(read(readFileSync(library.shipped('WHAMMY.INI'))).problems).toEqual([]);
  expect(writeChecked('settings', [['SPEED', '2']], ALL_FORMATS).problems).toEqual([]);
  expect(writeChecked('settings', [['Car', '2']], ALL_FORMATS).problems).toEqual([]);
});

test('CHAIN opens one of our games, and else the menu', () => {
  const leaving = (chain: string) => new Table().loadText('T.INI', `CHAIN=${chain}`).keys('Ctrl+L');
  expect(leaving('Whammy!').requests).toEqual([['startNew', { game: 'whammy' }]]);
  const { requests, dispatcher } = leaving('C:\\GAMES\\MENU.EXE');
  expect([requests, dispatcher.panel]).toEqual([[], 'new-show']);
});

test("the Master's words come from a file, whose faults are located", () => {
  const game = new Table('master').loadText('M.DAT', 'name: Zed\nwrong: Bad luck, {player}: mine.');
  expect(game.pick(5).answer(false).view.taunt.text).toBe('Bad luck, Player 1: mine.');
  expect(read('name: Zed\nwin: Ha\nboast: Ho').problems).toMatchObject([{ line: 3, severity: 'error' }]);
});

test('a bank of one question and no categories plays to the end, with at most four choices', () => {
  const game = new Table().loadText(
    'Q.CSV',
    'Question,Answer,Wrong 1,Wrong 2,Wrong 3,Wrong 4,Wrong 5\nOne?,a1,b2,c3,d4,e5,f6',
  );
  expect(game.view.squares[0].category).toBe('Pot Luck');
  expect(tikTakKno.files.shortages(game.state, game.world.questions)).toHaveLength(2);
  expect(game.turn(1).turn(4).turn(2).turn(5).pick(3).view.question.choices).toHaveLength(4);
  expect(game.answer(true).view.result.winner).toBe(1);
});
