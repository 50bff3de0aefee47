import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { crowdOn, QUIZ_GAME } from '../support/crowd';

const said = (id: number, name: string, text: string) =>
  `@badges=;display-name=${name};emotes=;user-id=${id};user-type= :${name.toLowerCase()}!x@x.tmi.twitch.tv PRIVMSG #ourshow :${text}`;

/** A server that speaks the lines that Twitch documents. */
async function chatRoom() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const heard: string[] = [];
  server.on('connection', (socket) =>
    socket.on('message', (data: Buffer) => {
      heard.push(String(data).trim());
      if (String(data).startsWith('JOIN')) socket.send('@room-id=1 :tmi.twitch.tv ROOMSTATE #ourshow\r\n');
    }),
  );
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const app = await crowdOn({
    game: QUIZ_GAME,
    rules: { chatAddress: `ws://127.0.0.1:${server.address().port}`, chatDelay: 0 },
  });
  app.run('crowd.change', { channel: 'https://www.twitch.tv/OurShow?x=1' });
  const joins = (count: number) =>
    vi.waitFor(
      () =>
        expect([heard.filter((line) => line === 'JOIN #ourshow').length, app.phones.chat.state]).toEqual([
          count,
          'up',
        ]),
      8000,
    );
  await joins(1);
  /** Settles once the app has read them, as its answer to a ping shows. */
  const send = async (...lines: string[]) => {
    const pong = `PONG :${heard.length}`;
    for (const client of server.clients)
      client.send(`${[...lines, `PING :${heard.length}`].join('\r\n')}\r\n`);
    await vi.waitFor(() => expect(heard).toContain(pong));
    // A request that comes after them is in the same batch, or a later one.
    await (await app.phone()).answer(1);
  };
  return { app, server, heard, joins, send };
}

test('viewers are known by their ids, their first answer counts, and a banned one leaves the board', async () => {
  const { app, heard, send } = await chatRoom();
  expect(heard).toEqual([
    'CAP REQ :twitch.tv/tags twitch.tv/commands',
    expect.stringMatching(/^NICK justinfan\d+$/),
    'JOIN #ourshow',
  ]);
  app.keys('Enter');

  const right = app.poll().choices.find(({ label }) => label === 'Yes')!.tag;
  const wrong = right === 'A' ? 'B' : 'A';
  await send(
    said(1, 'Red', right.toLowerCase()),
    said(1, 'Renamed', wrong),
    said(2, 'Blue', wrong),
    said(2, 'Blue', right),
    said(3, 'Green', 'a good show'),
    said(4, 'Gold', `${right} \u{e0000}`),
  );
  app.keys('R');
  expect(app.points()).toEqual({ Red: 100, Gold: 100, Blue: 0 });
  await send(
    '@room-id=1 :tmi.twitch.tv CLEARCHAT #ourshow',
    '@room-id=1;target-user-id=4 :tmi.twitch.tv CLEARCHAT #ourshow :gold',
  );
  expect(app.points()).toEqual({ Red: 100, Blue: 0 });
});

test('it comes back when told to and when cut off, and the show goes on meanwhile', async () => {
  const { app, server, joins } = await chatRoom();
  for (const client of server.clients) client.send(':tmi.twitch.tv RECONNECT\r\n');
  await joins(2);
  for (const client of server.clients) client.terminate();
  await vi.waitFor(() => expect(app.phones.chat.state).toBe('down'));
  app.keys('Enter');
  await joins(3);
  app.run('crowd.change', { channel: '' });
  await vi.waitFor(() => expect([server.clients.size, app.phones.chat.state]).toEqual([0, 'off']));
});

/** Has chat heard with no server. */
async function chatOf(rules) {
  const app = await crowdOn({ game: QUIZ_GAME, rules });
  const { reception } = app.phones;
  const say = (id: string, name: string, choice: number, at = Date.now()) =>
    reception.batch([() => reception.hearChat({ type: 'answer', id, name, choice }, at)])[0];
  return { app, say };
}

test('chat gets its delay before the reveal, and nothing typed after the reveal scores', async () => {
  const { app } = await chatRoom();
  app.run('crowd.change', { chatDelay: 5 });
  const { reception } = app.phones;
  const say = (id, name, choice, at = Date.now()) =>
    reception.batch([() => reception.hearChat({ type: 'answer', id, name, choice }, at)]);
  app.keys('Enter');
  const right = app.tonight.show.state.asked[0].right[0];
  app.keys('R');
  expect([app.tonight.show.state.phase, app.tonight.show.nextDue - app.tonight.show.now > 4000]).toEqual([
    'asking',
    true,
  ]);
  say('1', 'In time', right);
  app.keys('R');
  say('2', 'Told', right, Date.now() + 3000);
  expect(app.points()).toEqual({ 'In time': 100 });
});

test("a reply counts, as does A!, and another channel's shared chat doesn't", async () => {
  const { app, send } = await chatRoom();
  app.keys('Enter');
  const letter = 'ABCD'[app.tonight.show.state.asked[0].right[0] - 1];
  await send(
    said(1, 'Reply', `@ourshow ${letter}`),
    said(2, 'Again', `${letter}!`),
    said(3, 'Elsewhere', letter).replace('@badges=', '@room-id=1;source-room-id=2;badges='),
  );
  app.keys('R');
  expect(app.points()).toEqual({ Reply: 100, Again: 100 });
});

test("a viewer's foul name is held and a taken one numbered, and one whom the host removes stays out", async () => {
  const { app, say } = await chatOf({ chatDelay: 0 });
  await app.join('Red');
  app.keys('Enter');
  say('1', 'red', 1);
  say('2', 'fuck', 1);
  expect(app.summary().newest).toEqual(['Red', 'red (2)', 'Falcon 1']);
  app.run('person.remove', { id: app.idOf('red (2)') });
  expect(say('1', 'red', 1)).toMatchObject({ error: expect.stringContaining('taken you out') });
});
