import { omit, pick, range } from 'es-toolkit';
import { produce } from 'immer';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audienceViewOf } from '@shared/desk/show-views';
import { newShowData } from '@shared/engine/show-data';
import { GAMES } from '@shared/games';
import { appOn } from '../support/app';
import { folderWith, newShow, Playthrough } from '../support/playthrough';
import { playAtRandom } from './random-play';
import { SUBJECTS } from './subjects';

const lasting = (state) => ({ ...state, live: null });
const twiceIn = (items) => items.filter((item, index) => items.indexOf(item) !== index);

/** All that leaves the main process for anyone but the host. */
function publicViews(play: Playthrough, state) {
  const { show, phones } = new Playthrough(newShowData(play.show.game, state));
  return [audienceViewOf(show), show.step.polls, phones];
}

describe.each(SUBJECTS)('$id', ({ game, twist, keepsNoSecretIn, files, options, timedWith }) => {
  test("its command ids are its own, and it takes none of the shell's keys", () => {
    const { table } = new Playthrough(newShow(game)).dispatcher;
    expect(twiceIn(table.commands.map(({ id }) => id))).toEqual([]);
    expect(twiceIn(table.actions.map(({ id }) => id))).toEqual([]);
    expect(table.keyed.conflicts).toEqual([]);
  });

  test('a pack carries its files and options to another computer', async () => {
    // The tiny game joins the list as a new one would.
    if (!GAMES.includes(game)) {
      GAMES.push(game);
      onTestFinished(() => void GAMES.pop());
    }
    const flags = { newShow: { game: game.id, mode: Object.keys(game.modes)[0] } };
    const home = appOn(undefined, flags);
    for (const name of Object.keys(files)) await home.drop(path.join(folderWith(files), name));
    home.run('order.add', { item: { kind: 'game', ...flags.newShow, options } });
    await home.ask('pack.save');
    const hall = appOn();
    await hall.drop(path.join(home.data, 'My show.bigboard'));

    // Chance has been used differently, so what was dealt from the files is left out.
    const [sent, received] = [home, hall].map((app) => {
      app.run('order.next');
      const { state, questions } = app.tonight.show;
      const inUse = game.files?.inUse(state).map(({ name }) => name) ?? [];
      const banks = game.files?.questions?.banks(state).map((bank) => questions.allIn(bank));
      return {
        inUse,
        banks,
        ...pick(state, [
          'mode',
          'options',
          'prizeFiles',
          'list',
          'bank',
          'script',
          'settings',
          ...(game.family ? ['boards'] : []),
        ]),
      };
    });
    expect(sent.inUse).toEqual(expect.arrayContaining(Object.keys(files)));
    expect(sent.options ?? {}).toMatchObject(options);
    expect(received).toEqual(sent);
  });

  describe.each(Object.keys(game.modes))('%s', (mode) => {
    test("Enter begins, and the evening's players take the seats", () => {
      const play = new Playthrough(newShow(game, { mode, roster: [{ name: 'Red' }] }));
      const before = play.show.stepId;
      expect(play.keys('Enter').show.stepId).not.toBe(before);
      expect(play.show.seats[0]?.name).toBe(game.modes[mode].seats[1] > 0 ? 'Red' : undefined);
    });

    test('random play never throws, keeps the state valid, and always leaves a way on', () => {
      playAtRandom(game, mode, ({ state, step, dispatcher, phones, show }) => {
        game.schema.parse(state);
        expect([step.headline, audienceViewOf(show).podiums.length]).toEqual([
          dispatcher.view().step.headline,
          phones.length,
        ]);
        expect(step.choices.some(({ taken }) => !taken) || show.nextDue !== undefined).toBe(true);
      });
    });

    test('a restart restores the show, and undo and redo reach both ends', () => {
      for (const play of playAtRandom(game, mode)) {
        const [last, { depth }] = [lasting(play.state), play.show.history];
        expect(depth).toBeGreaterThan(0);
        expect(lasting(play.restart().state)).toEqual(last);
        for (const _action of range(depth)) play.run('undo');
        expect(play.state).toEqual(play.show.first);
        for (const _action of range(depth)) play.run('redo');
        // The seconds that ran after the last action are no action of their own.
        expect({ ...lasting(play.state), clockMs: 0 }).toEqual({ ...last, clockMs: 0 });
      }
    });

    test('the audience and the phones see the same whatever the secrets are', () => {
      let secrets = 0;
      playAtRandom(game, mode, (play) => {
        const twisted = produce(play.state, twist);
        if (twisted === play.state) return;
        secrets++;
        expect(publicViews(play, twisted)).toEqual(publicViews(play, play.state));
      });
      expect(secrets > 0 || keepsNoSecretIn.includes(mode)).toBe(true);
    });

    test.runIf(GAMES.includes(game))(
      'nothing that is done behind Holding reaches the audience or a phone, even after a restart',
      () => {
        const first = appOn(undefined, { newShow: { game: game.id, mode } });
        const seen = ({ loop, tonight }) => [
          { ...loop.broadcast.audienceView, music: null },
          tonight.show.seats
            .map((_, index) => loop.dispatcher.contestants.phoneView(index + 1))
            .map((view) => omit(view, ['step', 'name'])),
        ];
        first.run('holding');
        const before = seen(first);
        for (const _step of range(6)) {
          const { choices } = first.tonight.show.step;
          const next = choices.find(({ role }) => role === 'obvious') ?? choices[0];
          if (next) first.loop.handle({ type: 'command', ...next.call });
          expect(seen(first)).toEqual(before);
        }
        first.loop.handle({ type: 'command', id: 'score.set', args: { player: 1, amount: 3 } });
        expect(first.tonight.show.history.depth).toBeGreaterThan(0);
        expect(seen(appOn(first.data))).toEqual(before);
      },
    );

    test('a click or a tap that names an earlier step changes nothing', () => {
      let seen = { stepId: NaN, phones: [] };
      let tried = 0;
      playAtRandom(game, mode, (play) => {
        const { state, show, step, dispatcher } = play;
        if (show.stepId !== seen.stepId) {
          const outcomes = [
            ...step.choices.map(({ call }) => dispatcher.run(call, seen.stepId)),
            ...seen.phones.flatMap(({ seat, choices }) =>
              choices.map(({ id }) => dispatcher.contestants.choose(seat, id)),
            ),
            ...(step.buttons ?? [])
              .filter(({ kind }) => kind === 'act')
              .map(({ player }) => dispatcher.contestants.press(player, show.now, seen.stepId)),
            dispatcher.contestants.enter(step.player ?? 1, 'crane', seen.stepId),
          ];
          tried += outcomes.length;
          expect(outcomes.filter(({ ok }) => ok)).toEqual([]);
          expect(play.state).toBe(state);
        }
        seen = { stepId: show.stepId, phones: state === show.first ? [] : play.phones };
      });
      expect(tried).toBeGreaterThan(20);
    });

    test('Holding stops the clock and every timer', () => {
      let held = 0;
      playAtRandom(
        game,
        mode,
        (play) => {
          if (
            play.show.nextDue === undefined ||
            play.dispatcher.contestants.nextDue !== undefined ||
            ++held % 3 > 0
          )
            return;
          const before = play.keys('Ctrl+O').state;
          expect(before.live.clock).toBeNull();
          expect(play.wait(60_000).events).toEqual([]);
          expect(play.state).toBe(before);
          expect(lasting(play.keys('Ctrl+O').state)).toEqual(lasting(before));
        },
        timedWith,
      );
      expect(held).toBeGreaterThan(5);
    });
  });
});
