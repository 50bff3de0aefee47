import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { isCopied } from '../../electron/standby/listing';
import { OWN_VERSION } from '../../electron/standby/own-version';
import { readPartnerAddress } from '../../shared/protocol/standby';
import { appOn } from '../support/app';
import { computer, pair, standbyOf } from '../support/pair';
import { folderWith } from '../support/playthrough';
import { preShowChecks } from '../../shared/desk/pre-show';

const pairWith = (spare, main, code = main.standby.view.code) =>
  spare.ask('standby.pair', { address: main.server.address, code });

/** Shows a code without opening the test's server to the network. */
function invite(main) {
  vi.spyOn(main.server, 'setLan').mockReturnValue();
  main.run('standby.invite');
}

describe('pairing', () => {
  test('takes the code that the host has asked for, once', async () => {
    const [main, spare, other] = await Promise.all([computer(), computer(), computer()]);
    await expect(pairWith(spare, main, '123456')).rejects.toThrow('showing no code');
    invite(main);
    const { code } = main.standby.view;
    await pairWith(spare, main);
    expect(spare.loop.dispatcher.outbox.notice.kind).toBe('note');
    await Promise.all([main.says('is up to date'), spare.says('Up to date with')]);
    spare.cutOff();
    await main.says('is not connected');
    await expect(pairWith(other, main, code)).rejects.toThrow('showing no code');
  });

  test('ends after five wrong codes, and when the host leaves the page', async () => {
    const [main, spare] = await Promise.all([computer(), computer()]);
    invite(main);
    const { code } = main.standby.view;
    for (let tries = 0; tries < 5; tries++)
      await expect(pairWith(spare, main, '1')).rejects.toThrow('not the code');
    await expect(pairWith(spare, main, code)).rejects.toThrow('showing no code');
    invite(main);
    main.run('close');
    expect(main.standby.view.code).toBeNull();
  });

  test('is refused in words between versions that differ', async () => {
    const [main, spare] = await Promise.all([computer(), computer(undefined, { release: '1.1.0' })]);
    const refusal = 'The main computer has Big Board 1.0.0, and the standby has 1.1.0.';
    invite(main);
    await expect(pairWith(spare, main)).rejects.toThrow(refusal);
    const byFlag = await standbyOf(main, undefined, { release: '1.1.0' });
    await byFlag.says(refusal);
    expect(() => byFlag.run('standby.take-over')).toThrow('has not arrived');
  });

  test("gives nothing to a wrong token, and no command to the standby's", async () => {
    const main = await computer();
    const [{ address }, tokens] = [main.server, main.settings.value.roleTokens];
    const stranger = await standbyOf(main, undefined, { standby: { address, token: tokens.crew } });
    await stranger.says('does not know this token');
    const statusOf = async (route: string, token: string, init = {}) =>
      (await fetch(address + route, { headers: { Authorization: `Bearer ${token}` }, ...init })).status;
    expect([
      await statusOf('/standby/file?file=settings.json', tokens.crew),
      await statusOf('/api/roles', tokens.standby),
      await statusOf('/api/key', tokens.standby, { method: 'POST', body: '{"key":","}' }),
    ]).toEqual([403, 403, 403]);
  });

  test('has one standby at a time, and none after the pairing is ended', async () => {
    const { main, spare } = await pair();
    await (await standbyOf(main)).says('already has a standby');
    main.run('standby.unpair');
    await spare.says('does not know this token');
  });

  test.each([
    ['192.168.1.20', 'http://192.168.1.20:7373'],
    [' HTTP://Stage-PC:8000/console ', 'http://stage-pc:8000'],
    ['a b', undefined],
    ['host:99999', undefined],
  ])('reads the address %j', (typed, address) => expect(readPartnerAddress(typed)).toBe(address));

  test.each(['settings.json', 'boards/../settings.json', 'boards//x', '/boards/x', 'boards/a\\..\\b'])(
    'copies no file called %s',
    (file) => expect(isCopied(file)).toBe(false),
  );
});

describe('a standby', () => {
  test('shows the same picture with no sound, and takes no game command', async () => {
    const { main, spare } = await pair();
    const screen = spare.screen('audience');
    main.run('score.set', { player: 2, amount: 250 });
    main.keys('Alt+3');
    await vi.waitFor(() =>
      expect(screen.view.audience.podiums).toEqual(main.screen('audience').view.audience.podiums),
    );
    expect(spare.scores()).toEqual([100, 250, 0]);
    expect(screen.received.flatMap(({ cues = [] }) => cues)).toEqual([]);
    expect(screen.view.audience.presentation.volumes).toEqual({ music: 0, effects: 0 });
    expect(() => spare.keys(',')).toThrow('This computer is the standby');
    expect(() => spare.run('undo')).toThrow('This computer is the standby');
  });

  test('is asked about in the pre-show check', async () => {
    const { main, spare } = await pair();
    const asked = () => {
      const { host, audience } = main.screen('host').view;
      return preShowChecks(host, audience, [], { left: 0, problems: [] }).find(
        ({ subject }) => subject === 'The standby',
      );
    };
    await vi.waitFor(() =>
      expect(asked()).toMatchObject({ fine: expect.stringContaining('is up to date'), findings: [] }),
    );
    spare.cutOff();
    await vi.waitFor(() => expect(JSON.stringify(asked().findings)).toContain('is not connected'));
  });

  test('catches up after a restart', async () => {
    const { main, spare } = await pair();
    spare.cutOff();
    main.run('score.set', { player: 3, amount: 7 });
    const again = await computer(spare.data);
    await vi.waitFor(() => expect(again.scores()).toEqual([100, 0, 7]), 5000);
  });
});

describe('a take-over', () => {
  test('goes on with the undo history, the people and the links', async () => {
    const { main, spare } = await pair();
    main.run('people.add', { names: ['Di'] });
    main.run('settings.change', { reducedFlashing: true });
    main.run('score.set', { player: 2, amount: 250 });
    await main.confirmed();
    main.cutOff();
    spare.run('standby.take-over');
    expect(spare.scores()).toEqual([100, 250, 0]);
    expect(await spare.api('people')).toEqual(await main.api('people'));
    expect(spare.screen('host').view.host.phones.codes).toEqual(main.screen('host').view.host.phones.codes);
    expect(spare.settings.value.roleTokens.presenter).toBe(main.settings.value.roleTokens.presenter);
    expect(spare.settings.value.reducedFlashing).toBe(true);
    spare.run('undo');
    expect(spare.scores()).toEqual([100, 0, 0]);
    expect(() => spare.run('standby.take-over')).toThrow('not a standby');
    expect(appOn(spare.data).loop.broadcast.stageView.podiums[0].score).toBe(100);
  });

  test("brings the host's files, and keeps the standby's own evening and files", async () => {
    const own = appOn();
    own.run('settings.change', { title: 'My own night' });
    own.run('score.set', { player: 1, amount: 42 });
    const ownJournal = readFileSync(own.journal(), 'utf8');
    mkdirSync(path.join(own.data, 'sounds'), { recursive: true });
    writeFileSync(path.join(own.data, 'sounds/sting.wav'), 'mine');
    const { main, spare } = await pair(own.data);
    mkdirSync(path.join(main.data, 'sounds'), { recursive: true });
    writeFileSync(path.join(main.data, 'sounds/sting.wav'), 'theirs');
    main.run('settings.change', { title: 'The gala' });
    await main.confirmed();
    main.cutOff();
    spare.run('standby.take-over');
    const sounds = path.join(own.data, 'sounds');
    const texts = readdirSync(sounds, { recursive: true })
      .filter((name) => name.endsWith('.wav'))
      .map((name) => readFileSync(path.join(sounds, name), 'utf8'));
    expect(texts).toEqual(['theirs', 'mine']);
    expect(readFileSync(own.journal(), 'utf8').startsWith(ownJournal)).toBe(true);
    expect((await spare.api('evenings')).map(({ title }) => title).toSorted()).toEqual([
      'My own night',
      'The gala',
    ]);
  });

  test('stops a main computer that is still running', async () => {
    const { main, spare } = await pair();
    spare.run('standby.take-over');
    await main.says('has taken over');
    expect(() => main.keys(',')).toThrow('The other computer has taken over');
    expect(main.screen('audience').view.audience.presentation.onAir.kind).toBe('holding');
  });

  test('is learnt by a main computer as it starts again', async () => {
    const { main, spare } = await pair();
    main.cutOff();
    spare.run('standby.take-over');
    expect((await computer(main.data)).standby.view.role).toBe('replaced');
  });

  test('keeps apart what the first computer did alone, also when that takes the show back', async () => {
    const { main, spare } = await pair();
    main.cutOff();
    main.run('score.set', { player: 1, amount: 999 });
    spare.run('standby.take-over');
    spare.run('score.set', { player: 2, amount: 5 });
    await main.reconnect();
    await main.says('has taken over');
    main.run('standby.follow');
    await spare.confirmed();
    expect(spare.scores()).toEqual([100, 5, 0]);

    main.run('standby.take-over');
    expect(main.scores()).toEqual([100, 5, 0]);
    expect(main.screen('host').view.host.warnings.join()).toContain(OWN_VERSION);
    const alone = (await main.api('evenings')).filter(({ isOpen }) => !isOpen);
    expect(alone).toHaveLength(1);
    const { showName } = main.tonight;
    await main.ask('evening.open', { id: alone[0].id });
    expect(main.scores()).toEqual([999, 0, 0]);
    expect(main.tonight.showName).not.toBe(showName);
  });

  test('finds nothing amiss when the show only goes there and back, across a restart', async () => {
    const { main, spare } = await pair();
    main.cutOff();
    spare.cutOff();
    const again = await computer(main.data);
    const follower = await standbyOf(again, spare.data);
    await again.confirmed();
    follower.run('standby.take-over');
    await again.says('has taken over');
    again.run('standby.follow');
    await follower.confirmed();
    again.run('standby.take-over');
    expect([again.saver.damage, follower.saver.damage]).toEqual([[], []]);
    expect(await again.api('evenings')).toHaveLength(1);
  });

  test('keeps the results of a season that has ended, on both computers', async () => {
    const { main, spare } = await pair();
    const { id } = main.tonight.evening;
    spare.run('standby.take-over');
    await main.says('has taken over');
    spare.run('score.set', { player: 2, amount: 700 });
    spare.run('season.new', { confirm: true });
    main.run('standby.follow');
    await spare.confirmed();
    const ended = spare.tonight.evening.id;
    spare.run('score.set', { player: 3, amount: 30 });
    spare.run('season.new', { confirm: true });
    await spare.confirmed();
    main.run('standby.take-over');
    await main.ask('evening.open', { id });
    expect([main.scores(), main.saver.damage]).toEqual([[100, 700, 0], []]);
    await main.ask('evening.open', { id: ended });
    expect(main.scores()[2]).toBe(30);
  });

  test("leaves each computer's other seasons alone, when the show goes there and back", async () => {
    const main = await computer();
    main.run('score.set', { player: 1, amount: 11 });
    main.run('evening.create', { title: 'The gala' });
    const before = await main.api('evenings');
    const spare = await standbyOf(main);
    await main.confirmed();
    spare.run('standby.take-over');
    await main.says('has taken over');
    main.run('standby.follow');
    await spare.confirmed();
    main.run('standby.take-over');
    expect([await main.api('evenings'), main.saver.damage]).toEqual([before, []]);
    expect(
      readdirSync(path.join(main.data, 'seasons')).filter((name) => name.endsWith('.jsonl')),
    ).toHaveLength(2);
  });

  test("puts none of the standby's own pictures on air", async () => {
    const { main, spare } = await pair(folderWith({ 'pictures/logo.png': 'mine' }));
    const picturesOn = (app) => app.loop.broadcast.stageView.presentation.pictures;
    spare.run('standby.take-over');
    expect(picturesOn(spare)).toEqual(picturesOn(main));
    expect(readFileSync(path.join(spare.data, 'pictures/replaced/logo.png'), 'utf8')).toBe('mine');
  });

  test('leaves Holding up on a replaced computer that goes on alone', async () => {
    const { main, spare } = await pair();
    spare.run('standby.take-over');
    await main.says('has taken over');
    main.run('standby.unpair');
    expect(main.screen('audience').view.audience.presentation.onAir.kind).toBe('holding');
    main.keys('Ctrl+O');
    expect(main.screen('audience').view.audience.presentation.onAir.kind).toBe('game');
  });

  test('is finished at the next start if a kill comes in the middle', async () => {
    const { spare } = await pair();
    const killed = folderWith();
    cpSync(spare.data, killed, { recursive: true });
    renameSync(path.join(killed, 'standby'), path.join(killed, '.adopting'));
    const again = appOn(killed);
    expect([again.standby.view.role, again.loop.broadcast.stageView.podiums[0].score]).toEqual([
      'leads',
      100,
    ]);
    expect(existsSync(path.join(killed, '.adopting'))).toBe(false);
  });
});
