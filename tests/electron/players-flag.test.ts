import { expect, test } from 'vitest';
import { parseFlags, UsageError } from '../../electron/flags';
import { appOn } from '../support/app';
import { folderWith } from '../support/playthrough';

test.each([
  ['whammy', 'Red, Blue', 'manual'],
  ['whammy', 'Red,Blue,Green,Gold', 'manual'],
  ['jottomania', 'Red,Blue,Green,Gold', 'tournament'],
  ['tik-tak-kno', 'Red', 'master'],
])('--game %s --players %s seats them, whatever WHAMMY.INI says', async (game, list, mode) => {
  const app = appOn(
    folderWith({ 'WHAMMY.INI': 'player1=Other' }),
    parseFlags(['--game', game, '--players', list]),
  );
  await app.loaded;
  const { state, seats } = app.loop.dispatcher.show;
  expect([state.mode, seats.flatMap(({ name, human }) => (human ? name : []))]).toEqual([
    mode,
    list.split(/, ?/),
  ]);
});

test.each([
  ['--players A,B', 'needs --game'],
  ['--game whammy --players A', "whammy can't seat 1 player."],
  ['--game whammy --players A,B,C,D,E,F,G', "can't seat 7 players"],
  ['--game jottomania --mode solo --players A,B', "jottomania (solo) can't seat 2"],
  ['--game whammy --players A,,B', 'names of 1 to 40'],
])('%s is a usage error', (line, why) => {
  expect(() => parseFlags(line.split(' '))).toThrow(UsageError);
  expect(() => parseFlags(line.split(' '))).toThrow(why);
});
