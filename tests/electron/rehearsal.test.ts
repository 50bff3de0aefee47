import { pickBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { gameCalled } from '@shared/games';
import { obviousIn } from '@shared/kit/step';
import { parseFlags } from '../../electron/flags';
import { BY_HAND, orderOn } from '../support/order';
import { newShow, Playthrough } from '../support/playthrough';
import { filesIn } from '../support/stored';

/** An evening that is under way, with one result, one question asked, and a game in play. */
function underWay() {
  const app = orderOn().plan([BY_HAND, BY_HAND]);
  app.run('people.add', { names: ['Red', 'Blue', 'Green'] });
  app.start('question-time', ['Red']);
  app.keys('Enter 1');
  app.run('order.next');
  app.win(1);
  app.run('order.next');
  app.run('score.set', { player: 2, amount: 750 });
  return app;
}

function practise(app) {
  app.run('order.next');
  app.win(3);
  app.run('tournament.store', { slot: 1, player: 3 });
  app.start('question-time', ['Green']);
  for (let move = 0; app.host().step.kind !== 'over' && move < 300; move++) {
    const { choices } = app.host().step;
    const { call } = choices.find(({ right }) => right === move < 6) ?? choices[0];
    app.run(call.id, call.args);
  }
  expect(app.audience().presentation.records).not.toEqual({});
  app.keys('Ctrl+O');
}

test('a rehearsal writes nothing, and leaving it or a kill brings back the evening as it was', () => {
  const app = underWay();
  const seen = (each) => [
    each.podiums(),
    each.states(),
    each.standings(),
    each.loop.dispatcher.show.questions.unaskedIn(null),
    each.audience().presentation,
  ];
  const [files, before] = [filesIn(app.data), seen(app)];

  app.run('rehearsal');
  expect([app.audience().presentation.rehearsal, app.states()]).toEqual([true, ['next', 'later']]);
  practise(app);
  expect(app.standings()).not.toEqual(before[2]);
  expect(seen(app)[3]).toBeLessThan(before[3]);
  // All that the season learns is the code of each seat.
  const ofEvenings = (all) => pickBy(all, (_text, name) => !name.startsWith('seasons'));
  expect(ofEvenings(filesIn(app.data))).toEqual(ofEvenings(files));
  app.run('rehearsal');
  expect(seen(app)).toEqual(before);
  app.run('undo');
  expect(app.podiums()[1].score).toBe(0);
  app.run('redo');

  app.run('rehearsal');
  practise(app);
  const again = orderOn(app.data);
  expect(seen(again)).toEqual(before);
  again.start('question-time');
  expect(again.audience().presentation.records).toEqual({});
});

test('what the host mends in a rehearsal is kept: the order, the list and the settings', () => {
  const app = orderOn(undefined, parseFlags(['--rehearsal']));
  app.plan([BY_HAND]);
  app.run('people.add', { names: ['Red'] });
  app.run('settings.change', { title: 'QUIZ' });
  app.start('whammy', ['Red', 'Only practising']);
  for (const after of [orderOn(app.data), (app.run('go-live'), app)]) {
    expect([after.titles(), after.people().map(({ name }) => name)]).toEqual([['WHAMMY!'], ['Red']]);
    expect(after.audience().presentation).toMatchObject({ title: 'QUIZ', rehearsal: false });
  }
  expect(app.states()).toEqual(['now']);
});

test('--rehearsal with --game leaves the real show to be resumed', () => {
  const real = orderOn();
  real.start('tik-tak-kno', ['Red', 'Blue']);
  real.keys('Enter');
  const app = orderOn(real.data, parseFlags(['--rehearsal', '--game', 'whammy', '--mode', 'referee']));
  expect(app.names()).toEqual(['Red', 'Blue']);
  expect(orderOn(real.data).host().step.kind).toBe('picking');
});

test.each([
  ['jottomania', 'tournament'],
  ['dont-go-to-jail', 'versus'],
  ['tik-tak-kno', 'two-player'],
])('in a rehearsal of %s the empty seats play to the end, and the host only goes on', (game, mode) => {
  const play = new Playthrough(newShow(gameCalled(game), { mode }), 1, true);
  for (let turn = 0; play.step.kind !== 'over' && turn < 3000; turn++) {
    const choice = play.dispatcher.nextDue === undefined && obviousIn(play.step);
    if (choice) play.run(choice.call.id, choice.call.args);
    play.wait(2000);
  }
  expect(play.step.kind).toBe('over');
  expect(play.state.players.some(({ score }) => score > 0)).toBe(true);
});

test("a rehearsal can't take the real evening's place in the order, or its players", () => {
  const app = underWay();
  const [red, standings] = [app.idOf('Red'), app.standings()];
  app.run('rehearsal');
  expect(() => app.run('order.template', { name: 'party' })).toThrow('under way');
  expect(() => app.run('order.remove', { id: 'i2' })).toThrow('behind a rehearsal');
  app.start('question-time', ['Blue']);
  expect(() => app.run('person.remove', { id: red })).toThrow('Leave the rehearsal first');
  app.run('rehearsal');
  expect(app.standings()).toEqual(standings);
});
