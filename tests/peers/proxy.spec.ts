import { spawn } from 'node:child_process';
import { launchBrowser, PHONE } from '../../scripts/clients';
import { TOKEN } from '../../scripts/driver';
import { expect } from '../e2e/support/fixtures';
import { AS_HOST, test } from '../e2e/support/headless';
import { freePort } from '../support/ports';

test('behind Caddy, over TLS, go screens, seats and the crowd, and nothing of the host', async ({
  serve,
  folderWith,
}) => {
  const publicUrl = `https://quiz.localhost:${await freePort()}`;
  const { address, remote, seatToken } = await serve({
    args: ['--game', 'question-time', '--public-url', publicUrl],
  });
  const options = 'admin off\nskip_install_trust\nauto_https disable_redirects';
  const home = folderWith({
    Caddyfile: `{\n${options}\n}\n${publicUrl} {\nbind 127.0.0.1\ntls internal\nreverse_proxy ${address}\n}\n`,
  });
  const caddy = spawn('caddy', ['run'], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home },
    stdio: 'ignore',
  });
  const browser = await launchBrowser();
  try {
    const context = await browser.newContext({ ...PHONE, ignoreHTTPSErrors: true });
    const [guest, seat] = [await context.newPage(), await context.newPage()];
    await remote.run('crowd.open');
    const link = (await remote.state()).presentation.crowd.address;
    expect(link).toBe(`${publicUrl}/join`);
    await expect(() => guest.goto(link)).toPass();
    await guest.getByLabel('Your name').fill('Red');
    await guest.getByRole('button', { name: 'Join' }).tap();
    await seat.goto(`${publicUrl}/play#${await seatToken(1)}`);

    await remote.keys('Enter');
    const { text } = (await remote.state()).question;
    await expect(seat.getByRole('status')).toContainText(text);
    await expect(seat.frameLocator('iframe').locator('[data-question]')).toBeVisible();
    await guest.getByRole('button').first().tap();
    await expect(guest.getByText('Your answer is in.')).toBeVisible();
    await seat.getByRole('button').first().tap();
    await expect(guest.locator('[data-result]')).toBeVisible();

    const statusOf = (route: string, body?: string) =>
      guest.evaluate(
        async ([url, init]) => (await fetch(url, init)).status,
        [route, { headers: AS_HOST, body, method: body ? 'POST' : 'GET' }],
      );
    for (const route of [
      `/console?token=${TOKEN}`,
      '/host',
      '/%63onsole',
      '/api/commands',
      '/files/sheet',
      '/assets/..%2fconsole/../../host',
    ])
      expect([route, await statusOf(route)]).toEqual([route, 403]);
    for (const route of ['/api/key', '/api/command'])
      expect(await statusOf(route, '{"key":"Enter","id":"undo"}')).toBe(403);
    expect(await statusOf('/api/state')).toBe(200);

    // Not even with the cookie of a host who has signed in.
    const [name, value] = (await remote.get('/console')).headers.get('Set-Cookie')!.split(/[=;]/);
    await context.addCookies([{ name, value, url: publicUrl }]);
    const answer = await guest.evaluate(
      () =>
        new Promise((resolve) => {
          const socket = new WebSocket(`wss://${location.host}/socket`);
          socket.onopen = () =>
            socket.send(JSON.stringify({ serial: 1, message: { type: 'hello', page: 'console' } }));
          socket.onmessage = ({ data }) => !data.includes('"beat"') && resolve(JSON.parse(data));
        }),
    );
    expect(answer).toMatchObject({ outcome: { ok: false } });
  } finally {
    await browser.close();
    caddy.kill();
  }
});
