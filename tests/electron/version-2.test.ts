import { hasChanged, loadedInUse } from '../../electron/library/in-use';
import { range } from 'es-toolkit';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { bestIn } from '@shared/evening/crowd/leaders';
import { crowdOn } from '../support/crowd';
import { ROOT } from '../support/files';
import { orderOn } from '../support/order';
import { filesIn, heldBy, oldFolder, undoAll } from '../support/stored';

const SAMPLES = path.join(ROOT, 'tests/fixtures/version-2');

test('an evening with a crowd, a season, a running order, links and all eight games opens whole', async () => {
  const held = heldBy('version-2/held.json');
  const app = orderOn(oldFolder('version-2/evening'));
  const { warnings, order, production } = app.host();
  expect([warnings, app.planned()]).toMatchObject([held.warnings, held.settings]);
  expect(app.standings()).toEqual(held.standings);
  expect(order.rows.map((row) => [row.kind, row.title, row.minutes])).toEqual(held.order);
  expect(production.automations).toMatchObject(held.automations);
  expect(bestIn(app.tonight.evening).people).toMatchObject(held.crowd.leaders);
  const { rows } = await app.api('league');
  for (const { name, games: played, wins, total } of held.season)
    expect(rows).toContainEqual(expect.objectContaining({ name, played, wins, total }));
  for (const { name, steps } of held.shows)
    expect(undoAll(app, name, (seat) => `${seat.name} ${seat.score}`)).toEqual(steps);
});

test("that evening's pack brings its look, its running order and its automation", async () => {
  const held = heldBy('version-2/held.json');
  const app = orderOn();
  await app.drop(path.join(SAMPLES, 'sample.bigboard'));
  expect(app.planned()).toMatchObject({ ...held.settings, automations: held.automations });
  expect(app.titles()).toEqual(held.order.map(([, title]) => title));
});

test('a pack with heats brings their people, and plays its first', async () => {
  const app = orderOn();
  await app.drop(path.join(SAMPLES, 'heats.bigboard'));
  expect(
    app
      .host()
      .order.rows.map(({ players }) => players)
      .slice(2, 5),
  ).toEqual(
    heldBy('version-2/heats.json')
      .order.slice(2, 5)
      .map(({ players }) => players),
  );
  for (const _item of range(3)) await app.ask('order.next');
  expect(app.names()).toEqual(['Red', 'Blue', 'Green']);
});

describe.each(['league', 'heats', 'crowd'])('the folder "%s"', (folder) => {
  const held = heldBy(`version-2/${folder}.json`);
  /** The second start reads what the first has upgraded. */
  const reopened = () => orderOn(orderOn(oldFolder(`version-2/${folder}`)).data);

  test('has its look, its running show, its order, its prizes and its questions', () => {
    const app = reopened();
    const { holding, ...settings } = held.settings;
    expect([app.planned(), app.onAir().kind === 'holding']).toMatchObject([
      { ...settings, automations: held.automations },
      holding,
    ]);
    expect(app.host()).toMatchObject({ currentShow: held.running, undoLabel: held.undo });
    expect(app.podiums().map(({ name, score }) => `${name} ${score}`)).toEqual(held.podiums);
    expect(app.host().order.rows).toMatchObject(held.order);
    const { winnings, stock } = app.onPage('winnings');
    expect([winnings, stock.filter(({ quantity }) => quantity)]).toMatchObject([held.winnings, held.stock]);
    expect([
      app.tonight.show.questions.unaskedIn(null),
      app.saver.damage,
      loadedInUse(app.tonight).filter((file) => hasChanged(app.folders, file)),
    ]).toEqual([held.unasked, [], []]);
  });

  test('has its people with their codes, its standings and its season', () => {
    const app = reopened();
    const { season } = app.tonight.evening;
    for (const { name, code } of held.people.filter((each) => each.code))
      expect(season.nameOf(season.holderOf(code))).toBe(name);
    expect(held.seatCodes.map((code) => app.phones.reception.seatOf(code))).toEqual([1, 2, 3]);
    expect(
      app.people().flatMap(({ name, isListed, kind }) => (isListed && kind === 'person' ? name : [])),
    ).toEqual(held.people.flatMap(({ name, listed }) => (listed ? name : [])));
    if (held.standings.length > 0) expect(app.standings()).toEqual(held.standings);

    const page = app.onPage('season').tables.season;
    for (const { name, games: played, wins, total } of held.season.table)
      expect(page.league).toContainEqual(expect.objectContaining({ name, played, wins, total }));
    expect([page.name, page.records]).toMatchObject([held.season.name, held.season.records]);
    for (const [id, champions] of Object.entries(held.season.champions))
      expect(page.games.find((game) => game.id === id).champions).toMatchObject(champions);
  });

  test('has every earlier show, with all its undo', () => {
    const app = reopened();
    for (const { name, steps } of held.shows) expect(undoAll(app, name, ({ score }) => score)).toEqual(steps);
  });

  test('keeps its old files byte for byte, and stores no path of its own in full', () => {
    const { data } = reopened();
    const [before, after] = [filesIn(path.join(SAMPLES, folder)), filesIn(data)];
    for (const [name, text] of Object.entries(before))
      expect(after[path.join('before-upgrade', name)] ?? after[name], name).toBe(text);
    const current = Object.entries(after).filter(([name]) => !name.startsWith('before-upgrade'));
    expect(
      current.filter(([, text]) => text.includes(data) || text.includes('/Big Board/')).map(([name]) => name),
    ).toEqual([]);
  });
});

test("the league's three evenings are three, each with its own table, and the records are kept", async () => {
  const app = orderOn(oldFolder('version-2/league'));
  const evenings = await app.api('evenings');
  expect(evenings.map(({ isOpen }) => isOpen)).toEqual([true, false, false]);
  app.start('question-time');
  expect(
    Object.values(app.audience().presentation.records)
      .flat()
      .map(({ name, text }) => `${name} ${text}`),
  ).toEqual(heldBy('version-2/league.json').records);
  app.start('whammy');
  expect(app.host().game.tournament[0].text).toContain('Blue');
  app.run('evening.open', { id: evenings[2].id });
  expect(app.standings().slice(0, 2)).toEqual(['Red 5/1', 'Green 5/1']);
});

test('the heats go on to their final, and a file is still read as the host had mapped it', async () => {
  const app = orderOn(oldFolder('version-2/heats'));
  app.keys('Ctrl+O');
  app.win(3);
  await app.ask('order.next');
  app.win(3);
  for (const _item of range(2)) await app.ask('order.next');
  expect([app.names(), app.codes()[2]]).toEqual([
    ['Blue', 'Grey', 'Lime'],
    heldBy('version-2/heats.json').people.at(-1).code,
  ]);
  app.start('question-time');
  await app.ask('file.load', { path: 'odd.csv' });
  app.keys('Enter');
  expect(['Red planet', 'Largest planet']).toContain(app.host().step.question.text);
});

test("the crowd's tokens still answer, its seated guests play their seats, and its open call is scored", async () => {
  const { tokens, crowd } = heldBy('version-2/crowd.json');
  const app = await crowdOn({ data: oldFolder('version-2/crowd') });
  const best = () => bestIn(app.tonight.evening).people.map(({ name, points }) => `${name} ${points}`);
  expect([best().toSorted(), app.summary()]).toMatchObject([
    crowd.leaders.toSorted(),
    { count: crowd.count, answered: crowd.answered },
  ]);
  expect([tokens.Red, tokens.Blue, tokens.Green].map((token) => app.phones.reception.seatOf(token))).toEqual([
    1,
    2,
    undefined,
  ]);
  expect([await app.answer(tokens.Rude, 'WHAMMY'), await app.answer(tokens.Shy, 'WHAMMY')]).toMatchObject([
    { status: 401 },
    { status: 200 },
  ]);
  app.keys('Enter Ctrl+W');
  expect(app.points()).toMatchObject({ Grey: 100, 'Badger 1': 100 });
  expect((await app.api('standings?teams')).rows).toMatchObject([
    { name: 'Owls', place: 1 },
    { name: 'Foxes', place: 2 },
  ]);
});

test('a file that the old release leaves in an upgraded folder starts no second upgrade', () => {
  const first = orderOn(oldFolder('version-2/league'));
  writeFileSync(path.join(first.data, 'asked.json'), '{"version":1,"asked":[]}');
  expect(orderOn(first.data).tonight.evening.id).toBe(first.tonight.evening.id);
});
