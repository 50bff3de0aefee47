import { describe, expect, test } from 'vitest';
import { GAMES } from '@shared/games';
import { APP_COMMANDS } from '@shared/app/commands';
import { library, newShow, Playthrough } from '../../support/playthrough';

describe.each(GAMES.flatMap((game) => game.modes.map((mode) => [game.id, mode, game] as const)))(
  '%s, %s',
  (_id, mode, game) => {
    const start = () => new Playthrough(newShow(game, { mode }));

    test("it takes none of the shell's ids or keys", () => {
      const shellKeys = APP_COMMANDS.flatMap(({ keys = [] }) => keys);
      const own = start().dispatcher.table.actions.filter(({ command }) =>
        game.commands.some(({ id }) => id === command),
      );
      expect(own.flatMap(({ keys }) => keys).filter((key) => shellKeys.includes(key))).toEqual([]);
      expect(game.commands.filter(({ id }) => APP_COMMANDS.some((each) => each.id === id))).toEqual([]);
    });

    test("Enter begins, and the evening's players take the seats", () => {
      const show = start();
      const before = show.view;
      expect(show.keys('Enter').view).not.toEqual(before);
      expect(game.scores(game.create({ mode, library, players: ['Red'] }))[0]?.name).toBe('Red');
    });

    test('what it packs, it loads again', () => {
      const show = start();
      const { files, load, options } = game.pack(show.state, show.world.questions);
      const { id, args } = game.options.callToSet(game.options.schema.parse(options));
      show.run(id, args);
      const inPack = {
        ...library,
        sizeOf: (name) => files[name]!.length,
        read: (name) => Buffer.from(files[name]!),
        beside: (_path, name) => (name in files ? name : undefined),
      };
      expect(
        load.flatMap((name) => game.loadFile(name, inPack, {}).reports.flatMap(({ problems }) => problems)),
      ).toEqual([]);
    });
  },
);
