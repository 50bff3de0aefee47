import { range } from 'es-toolkit';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { stockIn } from '@shared/evening/tables/winnings';
import { readTickets } from '@shared/protocol/draws';
import { ask, quiz } from '../support/crowd';
import { BY_HAND, orderOn } from '../support/order';
import { folderWith } from '../support/playthrough';

const YES = { confirm: true };
const PRIZES = { 'boards/prizes.csv': 'Prize,Value,Quantity\nMug,5,1\nHat,9,2' };
const ceremony = (app) => app.onAir().item.ceremony;
const labels = (app) => app.host().step.choices.map(({ label }) => label);
const won = (app) => app.onPage('winnings').winnings.map(({ name, prizes }) => [name, ...prizes]);

/** Lets the roll run out, by moving its start back. */
function land(app) {
  const { play } = app.tonight.evening;
  const [key, draw] = [...play.value.draws].find(([, { state }]) => state === 'rolling');
  const { rolledAt } = draw;
  play.change({ draws: { [key]: { ...draw, rolledAt: 0 } } });
  app.loop.act((dispatcher) => dispatcher.tick());
  play.change({ draws: { [key]: { ...play.value.draws.get(key), rolledAt } } });
  app.loop.act();
  return ceremony(app).winner;
}

/** Takes the draw's steps up to its next winner. */
function drawOne(app) {
  while (!ceremony(app).stopsAt) app.run('order.step');
  return land(app);
}

function drawOn(item = {}, data = folderWith()) {
  const app = orderOn(data);
  app.run('people.add', { names: ['Ann', 'Bob', 'Cy'] });
  app.plan([{ kind: 'draw', ...item }]).run('order.next');
  return app;
}

describe('a draw', () => {
  test('is stored before it is shown, shows nothing early, and lands by itself on the same winner after a kill', async () => {
    const first = drawOn({ among: 'tickets', tickets: '1-50000', prizes: ['Mug'] });
    first.run('order.step');
    const [{ name }] = first.tonight.evening.play.value.draws.values();
    expect(readFileSync(first.journal(), 'utf8')).toContain(`"name":"${name}"`);
    expect([
      JSON.stringify([first.audience(), first.host().order]).includes(`"${name}"`),
      labels(first),
    ]).toEqual([false, []]);
    first.run('holding');

    const app = orderOn(first.data);
    app.run('holding');
    await vi.waitFor(() => expect(ceremony(app).winner).toBe(`Ticket ${name}`), { timeout: 20_000 });
    expect(won(app)).toEqual([[`Ticket ${name}`, 'Mug']]);
  }, 30_000);

  test('gives nobody two prizes, in this draw or the next, and says when too few are left', () => {
    const app = drawOn({ prizes: ['Mug', 'Hat'] }).plan([{ kind: 'draw', prizes: ['Pen', 'Cap'] }]);
    const winners = [drawOne(app), drawOne(app)];
    app.run('order.next');
    expect(app.host().order.rows[1].problems).toEqual(['It has 2 prizes to go, and only 1 can still win.']);
    expect([...winners, drawOne(app)].map(String).toSorted()).toEqual(['Ann', 'Bob', 'Cy']);
    expect(labels(app)).toEqual(['End the evening']);
  });

  test('shows the next winner after a win has been struck out', () => {
    const app = drawOn({ prizes: ['Mug', 'Hat'] });
    drawOne(app);
    app.run('order.step');
    app.run('draw.strike', { key: [...app.tonight.evening.play.value.draws.keys()][0] });
    expect([drawOne(app), ceremony(app).prize]).toEqual([expect.any(String), 'Mug']);
  });

  test('keeps no prize and bars nobody for a result that was undone, and follows a change to the item', async () => {
    const app = drawOn({ prizes: ['Mug'] }, folderWith(PRIZES));
    await app.ask('file.load', { path: 'prizes.csv' });
    drawOne(app);
    app.run('undo');
    expect([stockIn(app.tonight)[0].left, ceremony(app).count]).toEqual([1, 3]);
    app.run('order.change', {
      id: app.host().order.rows[0].id,
      changes: { among: 'tickets', tickets: '7', prizes: ['Car'] },
    });
    drawOne(app);
    expect(won(app)).toEqual([['Ticket 7', 'Car']]);
  });

  test('draws the same replacement again after an undo', () => {
    const app = drawOn({ among: 'tickets', tickets: '1-50000', prizes: ['Mug'] });
    const absent = drawOne(app);
    const replacement = () => (app.run('draw.again'), land(app));
    const first = replacement();
    app.run('undo');
    expect([ceremony(app).winner, replacement()]).toEqual([absent, first]);
  });

  test('has its prizes held back from the games before it', async () => {
    const app = orderOn(folderWith(PRIZES));
    await app.ask('file.load', { path: 'prizes.csv' });
    app.plan([BY_HAND, { kind: 'draw', prizes: ['Mug', 'Hat'] }]).run('order.next');
    const { game, state } = app.tonight.show;
    expect(game.prizes.stock(state).map(({ name, left }) => [name.toUpperCase(), left])).toEqual([
      ['MUG', 0],
      ['HAT', 1],
    ]);
  });

  test('lets someone win twice if the host allows it', () => {
    const app = drawOn({ among: 'list', names: ['Dee'], prizes: ['Mug', 'Hat'], repeats: true });
    expect([drawOne(app), drawOne(app)]).toEqual(['Dee', 'Dee']);
  });

  test('is among the teams alone, if it is for them', () => {
    const app = drawOn({ among: 'teams' });
    app.run('people.add', { names: ['Owls'], team: true });
    expect([ceremony(app).count, drawOne(app)]).toEqual([1, 'Owls']);
  });

  test('draws again for someone who is absent, who then wins nothing, and undo gives it back to them', () => {
    const app = drawOn({ prizes: ['Mug'] });
    const absent = drawOne(app);
    app.run('draw.again');
    const second = land(app);
    expect([second === absent, won(app)]).toEqual([false, [[second, 'Mug']]]);
    app.run('undo');
    expect([ceremony(app).winner, won(app)]).toEqual([absent, [[absent, 'Mug']]]);
  });

  test('shows the same winner again after an undo, and another only once the host takes the win back', () => {
    const app = drawOn({ among: 'tickets', tickets: '1-50000', prizes: ['Mug'] });
    const winner = drawOne(app);
    app.run('undo');
    expect([ceremony(app).winner, won(app), drawOne(app)]).toEqual([null, [], winner]);
    app.run('draw.strike', { key: app.onPage('winnings').winnings[0].draw });
    expect(drawOne(app)).not.toBe(winner);
  });

  test("takes its prizes from the evening's stock, which the games share", async () => {
    const app = drawOn({ prizes: ['mug', 'Mug', 'Hat'] }, folderWith(PRIZES));
    await app.ask('file.load', { path: 'prizes.csv' });
    expect(app.host().order.rows[0].problems).toEqual([
      'The stock has too few of Mug, so the draw leaves out 1 prize.',
    ]);
    range(2).forEach(() => drawOne(app));
    app.start('whammy');
    expect(app.onPage('winnings').stock).toMatchObject([
      { name: 'Mug', left: 0 },
      { name: 'Hat', left: 1 },
    ]);
  });

  test('leaves no trace in a rehearsal', () => {
    const app = orderOn().plan([{ kind: 'draw', among: 'tickets' }]);
    app.run('rehearsal');
    app.run('order.next');
    drawOne(app);
    app.run('rehearsal');
    expect(won(app)).toEqual([]);
  });

  test.each([
    ['1-3, 2-4', ['1', '2', '3', '4']],
    ['008–010; 7', ['008', '009', '010', '7']],
    ['1 to 2,301-302', ['1', '2', '301', '302']],
    ['1-1,000', undefined],
    ['5-1', undefined],
    ['1-100001', undefined],
    ['red', undefined],
  ])('reads the tickets "%s"', (text, tickets) => expect(readTickets(text)).toEqual(tickets));
});

describe('the prize-giving', () => {
  const podium = (app) =>
    ceremony(app).places.map(({ place, winners }) => `${place} ${winners?.names.join('&') ?? '?'}`);

  test('reveals third to first, then only real prizes, and the card has them all from the start', async () => {
    const app = orderOn(folderWith(PRIZES));
    app.heat([
      ['Ann', 9000],
      ['Bob', 300],
      ['Cy', 100],
      ['Dee', 0],
    ]);
    app
      .plan([{ kind: 'draw', among: 'list', names: ['Eve'], prizes: ['Mug'] }, { kind: 'winnings' }])
      .run('order.next');
    drawOne(app);
    app.run('order.next');
    expect(app.host().order.announcements.map(({ who }) => who)).toEqual(['Cy', 'Bob', 'Ann', 'Eve']);
    const seen = range(3).map(() => (app.run('order.step'), podium(app).join(', ')));
    expect(seen).toEqual(['1 ?, 2 ?, 3 Cy', '1 ?, 2 Bob, 3 Cy', '1 Ann, 2 Bob, 3 Cy']);
    app.run('undo');
    expect(podium(orderOn(app.data))).toEqual(['1 ?', '2 Bob', '3 Cy']);
    await app.go();
    await app.go();
    expect([ceremony(app), labels(app)]).toEqual([
      { kind: 'prizes', prizes: [{ prize: 'Mug', winner: 'Eve' }] },
      ['End the evening'],
    ]);
  });

  test.each([
    ['ours', [], []],
    ["the host's", [{ path: 'boards/prizes.csv' }], [expect.stringMatching(/Mug|Hat/)]],
  ])('counts a prize from a list of %s, and never the car', (_whose, files, real) => {
    const app = orderOn(folderWith(PRIZES)).plan([{ ...BY_HAND, files }, { kind: 'winnings' }]);
    app.run('order.next');
    app.tonight.show.apply('Win', (state) =>
      Object.assign(state.players[0], {
        prizes: [state.prizeFiles[1].items[0]],
        keyTop: true,
        keyBottom: true,
      }),
    );
    app.win(1);
    expect(won(app)[0]).toHaveLength(3);
    app.run('order.next');
    expect(
      app
        .host()
        .order.announcements.slice(1)
        .map(({ what }) => what),
    ).toEqual(real);
  });

  test('ends every phone on its own place, and not before the winner is shown', async () => {
    const app = await quiz({ teams: ['Owls', 'Foxes'] });
    const tokens = [await app.join('Ann', 'Owls'), await app.join('Bob', 'Foxes')];
    const phones = await Promise.all(tokens.map((token) => app.phone(token)));
    app.keys('Enter');
    await app.answer(tokens[0], 'Yes');
    await app.answer(tokens[1], app.wrong());
    app.keys('R');
    app.plan([{ kind: 'winnings' }, { kind: 'slide' }]).run('order.next');
    expect(app.phones.views.finals).toBeUndefined();
    app.run('order.step');
    app.run('order.next');
    await vi.waitFor(() =>
      expect(phones.map(({ view }) => view)).toMatchObject([
        {
          kind: 'final',
          name: 'Ann',
          own: { place: 1, of: 2, points: 100 },
          team: { name: 'Owls', place: 1 },
        },
        {
          kind: 'final',
          name: 'Bob',
          own: { place: 2, of: 2, points: 0 },
          team: { name: 'Foxes', place: 2 },
        },
      ]),
    );
    app.start('crowd-quiz');
    await vi.waitFor(() => expect(phones[0].view.kind).toBe('keypad'));
  });
});

test('the league goes on air with what the latest evening did to each row', () => {
  const app = orderOn();
  const onAir = () => {
    app.run('season.table');
    return app.onAir().table.lines.map(({ name, movement }) => `${name} ${movement}`);
  };
  app.heat([
    ['Ann', 5],
    ['Bob', 3],
    ['Cy', 1],
  ]);
  expect(onAir()).toEqual(['Ann undefined', 'Bob undefined', 'Cy undefined']);
  app.run('evening.new', YES);
  app.heat([
    ['Bob', 5],
    ['Dee', 3],
    ['Eve', 0],
  ]);
  app.run('evening.new', YES);
  expect(onAir()).toEqual(['Bob 1', 'Ann -1', 'Dee new', 'Cy -1', 'Eve new']);
});

describe('the recap', () => {
  const recapOf = async (app, name = 'Recap.html') => {
    await app.ask('evening.recap');
    return readFileSync(path.join(app.data, name), 'utf8');
  };

  test("has the table, each game's chart and its moments, without what was undone, and people's text stays text", async () => {
    const app = orderOn();
    const name = '<img src=x onerror="a()">';
    app.start('whammy', [name, 'Bob'], 'manual');
    app.run('settings.change', { title: '</title><script>' });
    for (const [player, amount] of [
      [2, 900],
      [1, 77_777],
    ])
      app.run('score.set', { player, amount });
    app.run('undo');
    app.run('score.set', { player: 2, amount: 100 });
    app.win(1, 500);
    const page = await recapOf(app);
    expect([/<img|<script|https?:|77,777/.test(page), page.match(/<polyline/g).length]).toEqual([false, 2]);
    expect(page).toContain('&lt;img src=x onerror=&quot;a()&quot;&gt; came back from $900 behind.');
    expect(page).toContain('The biggest fall: Bob lost $800 at once.');
  });

  test('tells a quiz question by question, and is refused before there is a result', async () => {
    const app = await quiz();
    await expect(recapOf(app)).rejects.toThrow('no results yet');
    const [ann, bob] = await app.joinAll('Ann', 'Bob');
    await ask(app, [
      [ann, 'Yes'],
      [bob, 'Yes'],
    ]);
    app.keys('Enter');
    await app.answer(ann, 'Yes');
    await app.answer(bob, app.wrong());
    const { text } = app.poll();
    app.keys('R');
    expect(await recapOf(app)).toContain(`which 1 of 2 got right: ${text}`);
  });
});
