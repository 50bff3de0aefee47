import { range } from 'es-toolkit';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '@shared/random';
import { crowdOn } from '../support/crowd';
import { eveningOn } from '../support/evening';
import { folderWith } from '../support/playthrough';
import { pubQuiz } from '../support/pub-quiz';

const HEADER = 'Round,Question,Answer,Wrong 1,Wrong 2,Also right,Type,Points';
const rounds = (...sizes: number[]) => [
  HEADER,
  ...sizes.flatMap((size, round) =>
    range(size).map((index) => `Round ${round + 1},Word ${round}.${index}?,Canberra`),
  ),
];
const TIE_BREAK = ',How tall?,100,,,,tie-break';

test('a joker doubles its round, and a paper team is entered as totals', async () => {
  const app = await pubQuiz(rounds(8, 8), { jokers: true });
  const owls = await app.join('Owls');
  app.run('people.add', { names: ['Foxes'], team: true });
  for (const [index, right] of [5, 6].entries()) {
    app.until('title');
    if (index === 1) expect(await (await app.phone(owls)).ask({ type: 'offer' })).toEqual({ ok: true });
    for (const question of range(8)) {
      app.next();
      await app.give(owls, question < right ? 'canberra' : 'Sydney');
    }
    app.run('paper.total', { team: app.team('Foxes').id, round: index + 1, points: 7 + index });
    app.until('table');
  }
  app.until('over');
  expect(await app.table()).toEqual(['1 Owls 17', '2 Foxes 15']);
  expect(app.keypad(owls)).toMatchObject({ isOver: true, place: 1, points: 17 });
  expect((await app.api('league')).rows.map(({ name }) => name)).toEqual(['Owls', 'Foxes']);
});

test('each kind is marked by its own rule, and a double round multiplies with a joker', async () => {
  const app = await pubQuiz(
    [
      HEADER,
      'A,Which fly?,Owl,Emu,,Wren,several',
      'A,Bones?,206,,,,nearest,3',
      'A,Smallest first,Ant | Cat | Cow,,,,order',
      'A,Practice?,Yes,No,,,,0',
    ],
    { jokers: true, doubles: [1] },
  );
  const teams = await app.joinAll('Owls', 'Foxes', 'Hares');
  app.next();
  app.run('joker.play', { team: app.team('Owls').id });
  expect(() => app.run('joker.play', { team: app.team('Owls').id })).toThrow('played their joker on round 1');
  for (const answers of [
    () => [app.picks('Wren', 'Owl'), app.picks('Owl'), app.picks('Owl', 'Wren', 'Emu')],
    () => ['200', '212', '190'],
    () => [app.picks('Cat', 'Ant', 'Cow'), app.picks('Ant', 'Cow', 'Cat'), app.picks('Ant', 'Cat', 'Cow')],
    () => teams.map(() => app.picks('Yes')),
  ]) {
    app.next();
    for (const [index, answer] of answers().entries())
      expect(await app.give(teams[index], answer)).toEqual({ status: 200 });
  }
  expect(() => app.run('joker.play', { team: app.team('Foxes').id })).toThrow('before a round');
  app.until('over');
  expect(await app.table()).toEqual(['1 Owls 16', '2 Foxes 6', '3 Hares 2']);
});

test("a team's answer is its members' commonest, and a team can be capped", async () => {
  const app = await pubQuiz(rounds(1), {}, { joinAs: 'members', teamSize: 5 });
  const five = await Promise.all(range(5).map((index) => app.join(`Owl ${index}`, 'Owls')));
  await expect(app.join('Sixth', 'Owls')).rejects.toThrow('full, with 5');
  const one = await app.join('Fox', 'Foxes');
  app.until('asking');
  for (const [token, text] of [
    [five[0], 'Perth'],
    [five[1], 'Canberra'],
    [five[2], 'canberra!'],
    [one, 'Canberra'],
  ])
    await app.give(token, text);
  app.until('over');
  expect((await app.table('?teams')).toSorted()).toEqual(['1 Foxes 1', '1 Owls 1']);
});

describe('round by round', () => {
  test('an answer can be changed until the round is in, and outlasts a kill with its mark', async () => {
    const first = await pubQuiz(rounds(2));
    const owls = await first.join('Owls');
    first.until('asking');
    const { id } = first.keypad(owls).poll;
    await first.give(owls, 'Sydney');
    first.until('collect');
    expect(await first.give(owls, { text: 'The capital', poll: id })).toEqual({ status: 200 });
    first.next();
    expect(await first.give(owls, { text: 'Canberra', poll: id })).toMatchObject({ status: 409 });
    first.keys('H');

    const again = await pubQuiz({ data: first.data });
    expect(again.keypad(owls).sheet).toMatchObject([{ given: 'The capital', result: null }, { given: null }]);
    again.next();
    expect(again.keypad(owls).sheet).toMatchObject([
      { result: { verdict: 'half', points: 0.5 } },
      { result: null },
    ]);
    again.until('over');
    again.run('evening.new');
    expect((await (await crowdOn({ data: again.data })).api('league')).rows).toMatchObject([
      { name: 'Owls', place: 1 },
    ]);
  });

  test('nothing tells an answer, a typed text or the top of the table before the audience sees it', async () => {
    const app = await pubQuiz(rounds(1));
    const teams = await app.joinAll('Owls', 'Foxes', 'Hares', 'Moles', 'Wrens');
    app.until('asking');
    await app.give(teams[3], 'Canberra');
    await app.give(teams[0], 'Something rude');
    const seen = () => JSON.stringify([app.view(), app.keypad(teams[1])]);
    app.until('marking');
    expect(seen()).not.toMatch(/Canberra|rude/);
    app.until('table');
    expect(seen()).not.toContain('rude');
    expect(app.view().table.rows.filter(Boolean)).toEqual([]);
    expect([await app.table(), app.keypad(teams[3]).points]).toEqual([[], 0]);
    app.until(() => !app.view().table.rows.includes(null));
    expect((await app.table())[0]).toBe('1 Moles 1');
  });

  test('a round that was read out counts, though the host leaves before its table', async () => {
    const app = await pubQuiz(rounds(1, 1));
    const owls = await app.join('Owls');
    app.until('asking');
    await app.give(owls, 'Canberra');
    app.until('judged');
    app.start('whammy');
    expect(app.tonight.evening.played.at(-2).crowd).toMatchObject([
      [expect.any(String), 1, expect.any(String)],
    ]);
  });

  test('the next round can be played first, and a ruling changed after the table', async () => {
    const app = await pubQuiz(rounds(1, 1));
    const owls = await app.join('Owls');
    for (const text of ['Canbera', 'Canberra']) {
      app.until('asking');
      await app.give(owls, text);
      app.until('marking');
      if (text === 'Canbera') app.run('round.next');
    }
    app.until('over');
    expect(await app.table()).toEqual(['1 Owls 2']);
    app.run('mark.set', { place: 0, gist: 'canbera', mark: 0 });
    expect(await app.table()).toEqual(['1 Owls 1']);
    app.run('undo');
    expect(await app.table()).toEqual(['1 Owls 2']);
  });

  test('ten questions from 30 teams are marked rightly in under 40 key presses', async () => {
    const random = seededRandom(30);
    const answers =
      'Canberra,Jane Austen,Mediterranean,Saffron,Badminton,Vesuvius,Madagascar,Leonardo da Vinci,Chickpeas,Neil Armstrong'.split(
        ',',
      );
    const app = await pubQuiz([HEADER, ...answers.map((answer, index) => `A,Word ${index}?,${answer}`)]);
    const teams = await app.joinAll(...range(30).map((index) => `Team ${index}`));
    const deserved = new Map<string, number>();
    const tally = teams.map(() => 0);
    app.next();
    for (const answer of answers) {
      app.next();
      await Promise.all(
        teams.map((token, index) => {
          const at = 1 + random(answer.length - 2);
          const ways: [string, number][] = [
            ...range(5).map((): [string, number] => [answer.toLowerCase(), 1]),
            [answer.slice(0, at) + answer.slice(at + 1), 1],
            [answer.slice(0, at) + answer[at + 1] + answer[at] + answer.slice(at + 2), 1],
            [answer.split(' ').at(-1), 1],
            [['Sydney', 'Tennis', 'No idea', 'Etna'][random(4)], 0],
          ];
          const [text, mark] = ways[random(ways.length)];
          deserved.set(text, mark);
          tally[index] += mark;
          return app.give(token, text);
        }),
      );
    }
    app.until('marking');
    const waiting = () =>
      app
        .host()
        .game.desk.flatMap(({ rows }) => rows)
        .filter(({ isExact, ruling }) => !isExact && ruling === null);
    let presses = 1;
    for (; waiting().some(({ text, mark }) => deserved.get(text) !== mark); presses++) app.keys('Y');
    app.until('over');
    expect(presses).toBeLessThan(40);
    expect(teams.map((_token, index) => app.team(`Team ${index}`).points)).toEqual(tally);
  });
});

describe('question by question', () => {
  const BANK = ['Question,Answer', 'Capital?,Canberra', 'Capital again?,Canberra'];

  test('the first answer counts, and a doubtful one waits for the host before the reveal', async () => {
    const app = await pubQuiz(BANK, { pace: 'questions', points: 100 }, { joinAs: 'any' });
    const ann = await app.join('Ann');
    app.next();
    expect(app.view().question).toMatchObject({ kind: 'typed', solution: null });
    await app.give(ann, 'Canbera');
    expect(await app.give(ann, 'Canberra')).toMatchObject({ status: 409 });
    app.next();
    expect(app.view()).toMatchObject({ phase: 'marking', question: { solution: null } });
    app.next();
    expect(app.keypad(ann)).toMatchObject({ points: 100, result: { verdict: 'right' } });
  });

  test('it runs by itself to its end', async () => {
    const app = await pubQuiz(rounds(1, 1), { pace: 'questions', auto: true });
    app.next();
    await vi.waitUntil(() => {
      app.skip(5000);
      app.loop.act((dispatcher) => dispatcher.tick());
      return app.view().phase === 'over';
    });
    expect(app.tonight.show.state.asked.map(({ stage }) => stage)).toEqual(['revealed', 'revealed']);
  });

  test('chat answers a nearest question with its number', async () => {
    const app = await pubQuiz(
      ['Question,Answer,Type', 'Bones?,206,nearest'],
      { pace: 'questions' },
      { joinAs: 'any', chatDelay: 0 },
    );
    const { reception } = app.phones;
    app.next();
    const say = (name, text) => () =>
      reception.hearChat({ type: 'answer', id: name, name, text }, Date.now());
    reception.batch([say('Ann', '210'), say('Bob', '3')]);
    app.until('over');
    expect(await app.table()).toEqual(['1 Ann 1', '2 Bob 0']);
  });
});

describe('a tie-break', () => {
  test('is asked only of those who share first place, adds no points, and decides the standings', async () => {
    const app = await pubQuiz([...rounds(1), TIE_BREAK]);
    const [owls, hares] = await app.joinAll('Owls', 'Hares');
    app.run('people.add', { names: ['Foxes'], team: true });
    const foxes = app.team('Foxes').id;
    app.until('asking');
    await app.give(owls, 'Canberra');
    app.run('paper.tick', { team: foxes, round: 1, question: 1, mark: 1 });
    app.until(() => app.view().question?.text === 'How tall?');
    expect(await app.give(hares, '100')).toMatchObject({ status: 409 });
    await app.give(owls, '90');
    app.run('paper.guess', { team: foxes, place: 1, text: '104' });
    app.until('over');
    expect(await app.table()).toEqual(['1 Foxes 1', '2 Owls 1']);
  });

  test('is not asked where everyone has 0', async () => {
    const app = await pubQuiz([...rounds(1), TIE_BREAK]);
    await app.joinAll('Owls', 'Hares');
    app.until('over');
    expect(app.tonight.show.state.asked).toHaveLength(1);
  });
});

test("a paper team's number can be nearer than every phone's", async () => {
  const app = await pubQuiz([HEADER, 'A,Bones?,206,,,,nearest']);
  const owls = await app.join('Owls');
  app.run('people.add', { names: ['Foxes'], team: true });
  app.until('asking');
  await app.give(owls, '200');
  app.run('paper.guess', { team: app.team('Foxes').id, place: 0, text: '205' });
  app.until('over');
  expect(await app.table()).toEqual(['1 Foxes 1', '2 Owls 0']);
});

test('bad input gets plain words, and loses nothing', async () => {
  const app = await pubQuiz([HEADER, 'A,Capital?,Canberra', 'A,Bones?,206,,,,nearest']);
  const owls = await app.join('Owls');
  app.until('asking');
  await app.give(owls, 'Canberra');
  expect(await app.give(owls, 'x'.repeat(81))).toEqual({
    status: 400,
    error: 'An answer has at most 80 characters.',
  });
  app.next();
  expect(await app.give(owls, 'lots')).toEqual({ status: 400, error: 'Type a number, in figures.' });
  expect(() => app.run('paper.total', { team: app.team('Owls').id, round: 1, points: 3 })).toThrow(
    'worth 0 to 2 points',
  );
  await expect(app.drop(path.join(folderWith({ 'b.csv': rounds(3).join('\n') }), 'b.csv'))).rejects.toThrow(
    'has other rounds',
  );
  app.until('over');
  expect(await app.table()).toEqual(['1 Owls 1']);
});

test('our pub quiz has five rounds and every kind of question, and its pictures go on air', async () => {
  const app = await pubQuiz({ data: folderWith() });
  app.run('order.template', { name: 'pub' });
  app.run('order.next');
  app.run('order.next');
  const { script, rounds: titles, tieBreaks } = app.tonight.show.state;
  expect([titles.length, tieBreaks.length, app.host().warnings]).toEqual([5, 2, []]);
  expect(new Set(script.map(({ form }) => form))).toEqual(
    new Set([undefined, 'several', 'typed', 'nearest', 'order']),
  );
  app.until(() => app.view().presentation.media !== null);
  expect(await (await app.fetch(app.view().presentation.media.url)).text()).toContain('<svg');
});

test('the door opens on the slide before a quiz, and stays locked if the host locks it', async () => {
  const app = eveningOn();
  const isOpen = (each) => each.tonight.evening.play.value.isDoorOpen;
  for (const item of [
    { kind: 'break' },
    { kind: 'slide' },
    { kind: 'game', game: 'crowd-quiz', mode: 'crowd' },
  ])
    app.run('order.add', { item });
  app.run('order.next');
  expect(isOpen(app)).toBe(false);
  app.run('order.next');
  expect(isOpen(app)).toBe(true);
  app.run('crowd.close');
  expect([isOpen(app), isOpen(eveningOn(app.data))]).toEqual([false, false]);
});

test("the presenter's card has a question's choices to read out", async () => {
  const app = await pubQuiz([HEADER, 'Round 1,Which is a dog?,Pug,Emu,Cod']);
  app.until('title');
  app.next();
  const { choices, answer } = app.host().step.question;
  expect(choices.map((each) => each.slice(3)).toSorted()).toEqual(['Cod', 'Emu', 'Pug']);
  expect(choices).toContain(answer);
});
