import { Crowd } from '@shared/evening/crowd/crowd';
import { NO_STAGE } from '@shared/evening/crowd/stage';
import { pollsOn } from '@shared/kit/poll';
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
        expect([
          heard.filter((line) => line === 'JOIN #ourshow').length,
          app.crowd.report.chat.state,
        ]).toEqual([count, 'up']),
      8000,
    );
  await joins(1);
  /** Settles once the app has read them, as its answer to a ping shows. */
  const send = async (...lines: string[]) => {
    const pong = `PONG :${heard.length}`;
    for (const client of server.clients)
      client.send(`${[...lines, `PING :${heard.length}`].join('\r\n')}\r\n`);
    await vi.waitFor(() => expect(heard).toContain(pong));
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
  await app.summary();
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
  expect(await app.points()).toEqual({ Red: 100, Gold: 100, Blue: 0 });
  await send(
    '@room-id=1 :tmi.twitch.tv CLEARCHAT #ourshow',
    '@room-id=1;target-user-id=4 :tmi.twitch.tv CLEARCHAT #ourshow :gold',
  );
  expect(await app.points()).toEqual({ Red: 100, Blue: 0 });
});

test('it comes back when told to and when cut off, and the show goes on meanwhile', async () => {
  const { app, server, joins } = await chatRoom();
  for (const client of server.clients) client.send(':tmi.twitch.tv RECONNECT\r\n');
  await joins(2);
  for (const client of server.clients) client.terminate();
  await vi.waitFor(() => expect(app.crowd.report.chat.state).toBe('down'));
  app.keys('Enter');
  await joins(3);
  app.run('crowd.change', { channel: '' });
  await vi.waitFor(() => expect([server.clients.size, app.crowd.report.chat.state]).toEqual([0, 'off']));
});

test("the window allows for the stream's delay, and no more", () => {
  const crowd = new Crowd();
  crowd.rules = { ...crowd.rules, open: true, chatDelay: 5 };
  const [first, second] = ['1?', '2?'].map((text) => pollsOn(text, ['Yes', 'No'], { tags: 'letters' })[0]!);
  crowd.follow({ ...NO_STAGE, poll: first! }, 10_000);
  crowd.follow({ ...NO_STAGE, poll: { ...first!, right: [1] } }, 20_000);
  crowd.follow({ ...NO_STAGE, poll: second! }, 22_000);
  crowd.answerFromChat({ id: '1', name: 'In time' }, 1, 24_900);
  crowd.answerFromChat({ id: '2', name: 'Told' }, 1, 25_100);
  expect(crowd.scores.ranking().map(({ name, points }) => [name, points])).toEqual([['In time', 100]]);
  expect(crowd.open!.replies.size).toBe(0);
});

test("a viewer's foul or taken name is replaced, and one whom the host removes stays out", () => {
  const crowd = new Crowd();
  crowd.rules = { ...crowd.rules, open: true };
  crowd.door.join('token', { name: 'Red' }, () => {});
  const viewers = [crowd.door.viewer('1', 'red'), crowd.door.viewer('2', 'fuck')];
  expect(viewers.map(({ name }) => name)).toEqual(['Panda 1', 'Falcon 1']);
  crowd.door.remove(viewers[0]!.id);
  expect(() => crowd.door.viewer('1', 'red')).toThrow('taken you out');
});
