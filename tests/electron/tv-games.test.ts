import { range } from 'es-toolkit';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { topAnswers } from '@shared/games/top-answers/game';
import { crowdOn } from '../support/crowd';
import { folderWith } from '../support/playthrough';
import { winningsOf } from '@shared/evening/tables/winnings';
import { BY_HAND } from '../support/order';

const type = (app, token: string, text: string, poll?: number) =>
  app.phones.ask(token, { type: 'answer', text, poll });
const keypad = (app, token: string) =>
  app.phones.views.forPhones(true)(app.tonight.evening.season.holderOf(token));

describe("Top Answers' survey of the room", () => {
  const SETUP = { names: ['Owls', 'Foxes'], options: { rounds: [1, 2] } };

  async function asked(texts: string[]) {
    const app = await crowdOn();
    app.run('people.add', { names: SETUP.names, team: true });
    app.run('show.new', { game: 'top-answers', setup: SETUP });
    app.keys('A');
    const guests = await app.joinAll(...range(texts.length).map((guest) => `Guest ${guest}`));
    await Promise.all(guests.map((guest, index) => type(app, guest, texts[index])));
    const board = () =>
      app.tonight.show.state.surveys[0].answers.map(({ text, points }) => `${text} ${points}`);
    return { ...app, guests, board };
  }
  const times = (count: number, text: string) => range(count).map(() => text);
  const FIFTY = [
    ...times(12, 'pizza'),
    ...times(8, 'Pizza!'),
    ...times(10, 'curry'),
    ...times(5, 'chips'),
    ...range(15).map((guest) => `dish ${guest}`),
  ];

  test('is scaled to a hundred, says how many were asked, and outlasts a restart', async () => {
    const first = await asked(FIFTY);
    const app = await crowdOn({ data: first.data });
    app.keys('Enter');
    expect(app.host().step.news).toBe(
      'The room gave too few answers for 1 board, so a prepared one is played.',
    );
    expect(JSON.stringify(app.audience())).not.toMatch(/pizza/i);
    app.keys('Enter ArrowLeft 1 Y 2 3');
    expect(app.audience()).toMatchObject({
      asked: 50,
      answers: [
        { text: 'pizza', points: 40 },
        { text: 'curry', points: 20 },
        { text: 'chips', points: 10 },
      ],
    });
    app.keys('Enter');
    expect(app.audience()).toMatchObject({ round: 2, asked: null });
  });

  test('groups are merged, parted, renamed and dropped, and a foul one is dropped unasked', async () => {
    const app = await asked([
      ...times(4, 'chips'),
      ...times(3, 'fries'),
      ...times(5, 'curry'),
      ...times(2, 'sushi'),
      ...times(2, 'soup'),
      ...times(4, 'shit'),
    ]);
    app.keys('Enter');
    const edit = (gist, change) => app.run('room.edit', { place: 0, gist, ...change });
    edit('fries', { into: 'chips' });
    edit('chips', { name: 'Chips / fries' });
    edit('soup', { isDropped: true });
    expect(app.board()).toEqual(['Chips / fries 35', 'curry 25', 'sushi 10']);
    edit('chips', { into: 'sushi' });
    edit('soup', { isDropped: false });
    expect(app.board()).toEqual(['sushi 45', 'curry 25', 'soup 10']);
    edit('fries', { into: null });
    expect(app.board()).toEqual(['sushi 30', 'curry 25', 'fries 15', 'soup 10']);
  });

  test('is saved as a file that plays the same', async () => {
    const app = await asked(FIFTY);
    app.keys('Enter');
    const [board, { name, text }] = [app.board(), topAnswers.files!.save!(app.tonight.show.state, 'surveys')];
    app.run('show.new', { game: 'top-answers', setup: SETUP });
    await app.drop(path.join(folderWith({ [name]: text }), name));
    app.keys('Enter');
    expect(app.board()).toEqual(board);
  });

  test('leaves out the two teams, and stays open behind Holding', async () => {
    const app = await asked(['pizza']);
    const owl = await app.join('Olly', 'Owls');
    app.run('holding');
    expect(keypad(app, owl)).toMatchObject({ poll: null, sheet: [] });
    expect(await type(app, owl, 'pizza')).toHaveProperty('error');
    const { sheet } = keypad(app, app.guests[0]);
    expect(await type(app, app.guests[0], 'blue', sheet[1].id)).toMatchObject({ status: 200 });
    expect(app.host().game.canvass.map(({ asked: count }) => count)).toEqual([1, 1]);
  });

  test('is asked during the break that comes before its item', async () => {
    const app = await crowdOn();
    app.plan([BY_HAND, { kind: 'break' }]);
    app.run('order.add', {
      item: { kind: 'game', game: 'top-answers', mode: 'teams', options: { askRoom: true } },
    });
    app.run('order.next');
    app.run('order.next');
    const [guest] = await app.joinAll('Kim');
    expect(app.audience().presentation).toMatchObject({
      onAir: { kind: 'item' },
      crowd: { isAskedAhead: true },
    });
    expect(await type(app, guest, 'pizza')).toMatchObject({ status: 200 });
    expect(() => app.run('score.set', { player: 1, amount: 4000 })).toThrow(/To correct an earlier game/);
    app.run('undo');
    app.run('order.next');
    expect(keypad(app, guest).poll).toMatchObject({ given: 'pizza' });
    app.run('order.next');
    expect([app.audience().phase, app.host().game.canvass[0].asked]).toEqual(['asking', 1]);
  });
});

describe("Clue Grid's crowd", () => {
  async function clue(options) {
    const app = await crowdOn();
    app.run('show.new', {
      game: 'clue-grid',
      setup: { names: ['Ann', 'Bob'], options: { wagers: false, ...options } },
    });
    await app.drop(
      path.join(
        folderWith({
          'b.csv':
            'Category,Value,Clue,Answer\nCapitals,200,Of Peru,Lima\nCapitals,400,Of Australia,Canberra',
        }),
        'b.csv',
      ),
    );
    app.run('crowd.change', { open: true, speedBonus: false });
    const guests = await app.joinAll('Kim', 'Lee', 'Max');
    app.keys('1 2');
    return { ...app, guests };
  }

  test('types its answers, which are marked as in the quiz', async () => {
    const app = await clue({ crowdTypes: true });
    await Promise.all(
      ['canberra', 'Canbera', 'Sydney'].map((text, guest) => type(app, app.guests[guest], text)),
    );
    app.keys('Space 2 Y');
    const points = () => app.guests.map((guest) => keypad(app, guest).points);
    expect([points(), keypad(app, app.guests[2]).result]).toMatchObject([
      [400, 400, 0],
      { verdict: 'wrong', answer: 'Canberra' },
    ]);
    app.run('mark.set', { place: 0, gist: 'sydney', mark: 0.5 });
    expect(points()).toEqual([400, 400, 200]);
    app.run('undo');
    app.run('undo');
    expect(points()).toEqual([0, 0, 0]);
  });

  test('is asked nothing unless the host allows it', async () => {
    const app = await clue({});
    expect(await type(app, app.guests[0], 'Canberra')).toHaveProperty('error');
  });

  test('a score below 0 is in the standings, and is no winning', async () => {
    const app = await clue({});
    app.keys('Space 1 N 2 N 1 1 Space 2 N P Enter');
    expect((await app.api('standings')).rows.map(({ name }) => name).slice(0, 2)).toEqual(['Ann', 'Bob']);
    expect(winningsOf(app.tonight.evening)).toEqual([]);
  });
});
