import fc from 'fast-check';
import { expect, test } from 'vitest';
import { whammy } from '@shared/games/whammy/game';
import { readJournal } from '../../../../electron/storage/journal-format';
import { writeJournal } from '../../../support/playthrough';
import { Refereed } from '../../../support/refereed';
import { WhammyPlay } from '../../../support/whammy-play';

const player = fc.integer({ min: 0, max: 4 });
const amount = fc.oneof(fc.nat(5000), fc.constantFrom(-1, 0.5, 999_999_999, 1e12, 'car'));
const { actions } = new WhammyPlay().dispatcher.table;
const ofGame = actions.filter(({ command }) => whammy.commands.some(({ id }) => id === command));

const move = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...ofGame).map(({ command, args }) => ({ id: command, args })) },
  {
    weight: 5,
    arbitrary: fc.record({
      id: fc.constantFrom(
        'spin.start',
        'spin.stop',
        'referee.next',
        'referee.next',
        'spin.force-prize',
        'undo',
        'redo',
      ),
    }),
  },
  { weight: 2, arbitrary: fc.nat(4000) },
  {
    weight: 1,
    arbitrary: fc.record({
      id: fc.constantFrom('score.set', 'score.add-amount'),
      args: fc.record({ player, amount }),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      id: fc.constant('bank.change'),
      args: fc.record({ change: fc.constantFrom('set', 'add', 'subtract'), amount }),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      id: fc.constant('slide.edit'),
      args: fc.record({ caption: fc.constantFrom('PRIZE', '$5', 'WHAMMY', '2 SPINS', 'x'), value: amount }),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      id: fc.constant('tournament.store'),
      args: fc.record({ slot: fc.nat(61), player }),
    }),
  },
);

function badNumbers(value) {
  if (typeof value === 'number') return Number.isInteger(value) && value >= 0 ? [] : [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(badNumbers) : [];
}

test('random commands never throw or spoil a number, undo back to the start, and reload to the end', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(move, { minLength: 60, maxLength: 200 }), (seed, moves) => {
      const game =
        seed % 2
          ? new WhammyPlay(seed)
          : new Refereed({ shipped: true, seed, doublePlay: true, bonus: 'winner', giveBack: true });
      const { show } = game.dispatcher;
      const first = game.state;
      for (const each of moves) {
        if (typeof each === 'number') game.wait(each);
        else game.dispatcher.run(each);
        game.dispatcher.view();
        expect(badNumbers([game.state, { ...game.view, odds: null }, { ...game.host, odds: null }])).toEqual(
          [],
        );
      }
      const last = { ...game.state, live: show.first.live };

      const reloaded = readJournal(writeJournal(show), show.game, () => first);
      expect(reloaded).toMatchObject({ damaged: [], torn: false });
      expect(reloaded.show.state).toEqual(last);

      for (const each of [game, new WhammyPlay(seed, reloaded.show)]) {
        const { depth } = each.dispatcher.show.history;
        while (each.dispatcher.run({ id: 'undo' }).ok);
        expect({ ...each.state, live: show.first.live }).toEqual(first);
        for (let step = 0; step < depth; step++) each.run('redo');
        expect(each.state).toEqual(last);
      }
    }),
    { seed: 4, numRuns: 120 },
  );
});
