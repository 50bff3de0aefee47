import { pick, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { parseFlags } from '../../electron/flags';
import { appOn } from '../support/app';
import { eveningOn } from '../support/evening';
import { heldBy, oldFolder } from '../support/stored';

describe('a code', () => {
  test('follows its person through the heats to the final, and over a restart', () => {
    const first = eveningOn();
    const unnamed = first.codes();
    first.start('whammy', ['Ann', 'Bob', 'Cy']);
    const [ann, bob] = first.codes();
    expect(first.codes()).toEqual(unnamed);
    first.start('whammy', ['Dee', 'Eve', 'Fay']);
    const [, eve, fay] = first.codes();
    expect(new Set([...unnamed, ...first.codes()]).size).toBe(6);

    const again = eveningOn(first.data);
    again.start('whammy', ['Fay', 'ann', 'Eve']);
    expect(again.codes()).toEqual([fay, ann, eve]);
    expect(again.codes()).not.toContain(bob);
  });

  test('stays with its person when Name… seats another, and undo seats them again', () => {
    const app = eveningOn();
    app.start('question-time', ['Ann']);
    const ann = app.codes();
    app.run('player.name', { name: 'Bob' });
    const bob = app.codes();
    expect(bob).not.toEqual(ann);
    app.run('undo');
    expect(app.codes()).toEqual(ann);
    app.start('tik-tak-kno', ['Bob', 'Ann']);
    expect(app.codes()).toEqual([...bob, ...ann]);
  });

  test('outlasts a mended spelling, as the points do', () => {
    const app = eveningOn();
    app.heat([
      ['Anm', 9],
      ['Bob', 5],
      ['Cy', 1],
    ]);
    const codes = app.codes();
    app.run('person.change', { id: app.idOf('Anm'), name: 'Ann' });
    expect([app.codes(), app.loop.dispatcher.show.seats[0]!.name, app.standings()]).toEqual([
      codes,
      'Ann',
      ['Ann 3/1', 'Bob 2/0', 'Cy 1/0'],
    ]);
    expect(() => app.run('person.change', { id: app.idOf('Ann'), name: 'bob' })).toThrow(
      'Someone else is called bob',
    );
  });

  test('that is moved or revoked stays so in the next game', () => {
    const app = eveningOn();
    app.start('whammy', ['Ann', 'Bob', 'Cy']);
    const [ann, bob, cy] = app.codes();
    app.run('seat.swap', { from: 1, to: 2 });
    app.run('seat.revoke', { seat: 3 });
    app.start('whammy', ['Cy', 'Ann', 'Bob']);
    expect(app.codes()).toEqual([expect.not.stringMatching(cy), bob, ann]);
    app.run('put-back');
    expect(app.codes()).toEqual([cy, bob, ann]);
  });
});

describe('the list', () => {
  test('keeps two Sams apart, and takes ann for Ann', () => {
    const app = eveningOn();
    app.heat([
      ['Sam', 9],
      ['Sam', 5],
      ['Ann', 1],
    ]);
    app.heat([
      ['ann ', 9],
      ['Sam (2)', 5],
      ['Sam', 0],
    ]);
    expect(app.standings()).toEqual(['Ann 4/1', 'Sam (2) 4/0', 'Sam 3/1']);
  });

  test('takes the names after a bad one, and says which was left out', () => {
    const app = eveningOn();
    app.run('people.add', { names: ['Ann', 'x'.repeat(41), '', 'Bob'] });
    expect(app.host().notice.text).toMatch(/at most 40 characters, so 1 name was left out: "xxx/);
    expect(app.people().map(({ name }) => name)).toEqual(['Ann', 'Bob']);
  });

  test('holds 2,000, and refuses more with the limit', () => {
    const app = eveningOn();
    app.run('people.add', { names: range(2000).map((index) => `Guest ${index % 1000}`) });
    expect(() => app.run('people.add', { names: ['One more'] })).toThrow('at most 2,000 people');
    expect(
      new Set(
        eveningOn(app.data)
          .people()
          .map(({ name }) => name),
      ).size,
    ).toBe(2000);
  });

  test("doesn't leave a computer in a newly named person's seat", () => {
    const app = eveningOn();
    const humans = () => app.loop.dispatcher.show.seats.map(({ human }) => human);
    const options = { computers: [false, true, true] };
    app.run('show.new', { mode: 'referee', setup: { names: ['Ann', 'Robo', 'Tin'], options } });
    app.run('show.new', { mode: 'manual', setup: { names: ['Ann', 'Bob', 'Tin'], options } });
    app.run('show.new', { mode: 'referee' });
    expect(humans()).toEqual([true, true, false]);
    app.run('show.new', { mode: 'manual' });
    app.run('players.name', { name3: 'Cy' });
    app.keys('Alt+R');
    expect([humans(), app.people().map(({ name }) => name)]).toEqual([
      [true, true, true],
      ['Ann', 'Bob', 'Cy'],
    ]);
  });
});

describe('a seat', () => {
  test('that is handed on after the game leaves the result with those who played', () => {
    const app = eveningOn();
    app.heat([
      ['Ann', 9],
      ['Bob', 5],
      ['Cy', 1],
    ]);
    app.run('players.name', { name1: 'Dee', name2: 'Eve', name3: 'Fay' });
    expect(eveningOn(app.data).standings()).toEqual(['Ann 3/1', 'Bob 2/0', 'Cy 1/0']);
  });

  test('keeps its person into the next show under the same name, be it shared or misspelt', () => {
    const app = eveningOn();
    app.start('whammy', ['Sam', 'Sam', 'Anm']);
    const [, ...codes] = app.codes();
    app.run('person.change', { id: app.idOf('Anm'), name: 'Ann' });
    app.run('put-back');
    app.run('players.name', { name1: 'Dee' });
    app.start('whammy', ['Dee', 'Sam (2)', 'Anm']);
    expect(app.codes().slice(1)).toEqual(codes);
  });

  test('goes to the person of that very name, and not to one who once had it', () => {
    const app = eveningOn();
    app.start('question-time', ['Sam']);
    app.run('person.change', { id: app.idOf('Sam'), name: 'Sam B' });
    app.run('people.add', { names: ['Sam'] });
    app.run('players.name', { name1: 'sam' });
    expect(app.host().people.seated).toEqual([app.idOf('Sam')]);
  });

  test('is not given to a name that was undone', () => {
    const app = eveningOn();
    app.start('whammy', ['Dee', 'Eve', 'Fay']);
    app.run('players.name', { name1: 'Zed' });
    app.run('undo');
    app.start('tik-tak-kno');
    expect(app.loop.dispatcher.show.seats.map(({ name }) => name)).toEqual(['Dee', 'Eve']);
  });
});

describe('the standings', () => {
  test('come back to someone who was removed, though their show was reopened meanwhile', () => {
    const app = eveningOn();
    app.heat([
      ['Ann', 9],
      ['Bob', 5],
      ['Cy', 1],
    ]);
    const { currentShow: name } = app.host();
    app.start('whammy', ['Dee', 'Eve', 'Fay']);
    app.run('person.remove', { id: app.idOf('Ann') });
    app.run('show.reopen', { name });
    app.run('put-back');
    expect(app.standings()).toEqual(['Ann 3/1', 'Bob 2/0', 'Cy 1/0']);
  });

  test('take in no computer when the referee is switched off, and nothing from the evening before', () => {
    const app = eveningOn();
    app.run('show.new', {
      mode: 'referee',
      setup: { names: ['Ann', 'Robo', 'Tin'], options: { computers: [false, true, true] } },
    });
    app.run('winner.declare', { player: 2 });
    app.keys('Alt+R');
    expect(app.standings()).toEqual(['Ann 2/0']);
    app.run('evening.new', { confirm: true });
    expect(app.standings()).toEqual([]);
  });
  test('follow an undo, a kill, the points for a place, and a change by hand', () => {
    const first = eveningOn();
    first.heat([
      ['Red', 10],
      ['Blue', 30],
      ['Green', 20],
    ]);
    first.run('undo');
    expect(first.standings()).toEqual([]);
    first.run('redo');

    const app = eveningOn(first.data);
    expect(app.standings()).toEqual(['Blue 3/1', 'Green 2/0', 'Red 1/0']);
    app.run('evening.points', { points: [10, 5] });
    app.run('points.add', { id: app.idOf('Red'), points: 7 });
    expect(app.standings()).toEqual(['Blue 10/1', 'Red 7/0', 'Green 5/0']);
  });

  test('of a new evening leave out a finished show that is reopened', () => {
    const app = eveningOn();
    app.heat([
      ['Red', 10],
      ['Blue', 30],
      ['Green', 20],
    ]);
    const { currentShow: name } = app.host();
    app.start('jottomania');
    app.run('evening.new', { confirm: true });
    app.run('show.reopen', { name });
    expect(app.standings()).toEqual([]);
    app.run('put-back');
    expect(app.standings()).toEqual(['Blue 3/1', 'Green 2/0', 'Red 1/0']);
  });
});

test.each([
  ['a replaced preset', 'preset.save', { name: 'Mine', options: { questions: 1 } }],
  ['a deleted preset', 'preset.delete', { name: 'Mine' }],
  ['reset keys', 'keys.reset', {}],
  ['a forgotten buzzer', 'buzzer.forget', { input: 'Pad 1' }],
  ['a removed person', 'person.remove', { id: 'Ann' }],
  ['a renamed person', 'person.change', { id: 'Ann', name: 'Anne' }],
  ['a longer list', 'people.add', { names: ['Cy'] }],
  ['a theme', 'settings.change', { theme: 'bright' }],
  ['changed points', 'evening.points', { points: [1] }],
])('%s can be put back, and made again', (_what, id, args) => {
  const app = eveningOn();
  app.run('preset.save', { name: 'Mine', options: { questions: 4 } });
  app.run('keys.bind', { action: 'undo', keys: ['F8'] });
  app.settings.update({ buzzers: [{ input: 'Pad 1', seat: 1 }] });
  app.run('people.add', { names: ['Ann', 'Bob'], team: true });
  const stored = () => [
    app.settings.value,
    app.people(),
    pick(app.host(), ['presets', 'preferences']),
    app.planned().points,
  ];
  const before = stored();
  app.run(id, { ...args, ...(args.id && { id: app.idOf(args.id) }) });
  const after = stored();
  expect(after).not.toEqual(before);
  app.run('put-back');
  expect(stored()).toEqual(before);
  app.run('put-back.redo');
  expect(stored()).toEqual(after);
});

describe('the tournament board', () => {
  const board = (app) => app.host().game.tournament.flatMap(({ text }) => text || []);

  test('keeps later scores through an earlier show, its undo, a new show and a restart', () => {
    const app = eveningOn();
    app.run('tournament.set', { slot: 1, text: 'Ann,100' });
    app.run('tournament.set', { slot: 2, text: 'Bob,200' });
    const { currentShow: name } = app.host();
    app.start('whammy');
    app.run('tournament.set', { slot: 2, text: 'Cy,300' });
    app.run('tournament.set', { slot: 3, text: 'Dee,400' });

    app.run('show.reopen', { name });
    app.run('undo');
    expect(board(app)).toEqual(['Ann,100', 'Cy,300', 'Dee,400']);
    app.run('undo');
    expect(board(app)).toEqual(['Cy,300', 'Dee,400']);
    app.run('redo');
    expect(board(eveningOn(app.data))).toEqual(['Ann,100', 'Cy,300', 'Dee,400']);
    app.start('whammy');
    expect(board(app)).toEqual(['Ann,100', 'Cy,300', 'Dee,400']);
  });
});

describe('what version 1 stored', () => {
  test('keeps each phone with its person, seated or not', () => {
    const old = heldBy('version-1/evening/settings.json');
    const app = eveningOn(oldFolder('version-1/evening'));
    const seated = app.loop.dispatcher.show.seats.map(({ name }) => name);
    expect(app.codes()[0]).toBe(old.seatTokens[0]);
    app.start('jottomania', ['Gold', 'Zoë', seated[0]], 'tournament');
    expect(app.codes()).toEqual([old.seatTokens[3], old.seatTokens[2], old.seatTokens[0]]);
  });

  test('gives its tournament board to a show that a flag starts', () => {
    const app = appOn(oldFolder('version-1/heats'), parseFlags(['--game', 'whammy']));
    expect(app.screen('host').view.host.game.tournament.flatMap(({ text }) => text || [])).toHaveLength(3);
  });

  test('keeps its list, results, records and tournament board', () => {
    const app = eveningOn(oldFolder('version-1/heats'));
    const shown = heldBy('version-1/heats-shown.json');
    expect(app.standings()).toEqual(shown.standings);
    expect(app.host().game.tournament.flatMap(({ text }) => text || [])).toEqual(shown.tournament);
    app.start('question-time');
    expect(app.screen('audience').view.audience.presentation.records).toEqual(shown.records);
    expect(app.host().warnings).toEqual([]);
  });
});
