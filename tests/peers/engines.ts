import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { expect } from '../e2e/support/fixtures';
import { freePort } from '../support/ports';

// Playwright drives only its own builds of these, so each is spoken to in its standard protocol.

export interface Engine {
  go(url: string): Promise<unknown>;
  value(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** As base64. */
  picture(): Promise<string>;
  stop(): void;
}

const clickAt = (x: number, y: number) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

function start(program: string, args: string[], home: string) {
  const child = spawn(program, args, {
    env: { ...process.env, HOME: home, XDG_CACHE_HOME: home },
    detached: true,
    stdio: 'ignore',
  });
  return () => void process.kill(-child.pid!, 'SIGKILL');
}

export async function webKit(home: string): Promise<Engine> {
  const port = await freePort();
  const stop = start('WebKitWebDriver', [`--port=${port}`], home);
  let session = '';
  const ask = async (route: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/session${session}${route}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  await expect(async () => void (session = `/${(await ask('', { capabilities: {} })).sessionId}`)).toPass({
    timeout: 60_000,
  });
  return {
    go: (url) => ask('/url', { url }),
    value: (expression) => ask('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) => ask('/actions', { actions: clickAt(x, y) }),
    picture: () => ask('/screenshot'),
    stop,
  };
}

export async function firefox(home: string): Promise<Engine> {
  const port = await freePort();
  // So that it calls nobody but the app.
  writeFileSync(`${home}/user.js`, 'user_pref("network.dns.disabled", true);');
  const stop = start(
    'firefox-esr',
    ['--headless', '--no-remote', '--profile', home, `--remote-debugging-port=${port}`],
    home,
  );
  let socket: WebSocket;
  await expect(() => once((socket = new WebSocket(`ws://127.0.0.1:${port}/session`)), 'open')).toPass({
    timeout: 60_000,
  });
  let id = 0;
  const ask = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const answer = JSON.parse(String((await once(socket, 'message'))[0]));
    if (answer.type === 'error') throw new Error(answer.message);
    return answer.result;
  };
  await ask('session.new', { capabilities: {} });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  return {
    go: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    async value(expression) {
      const { result } = await ask('script.evaluate', {
        expression: `JSON.stringify((${expression}) ?? null)`,
        target: { context },
        awaitPromise: false,
      });
      return JSON.parse(result.value);
    },
    click: (x, y) => ask('input.performActions', { context, actions: clickAt(x, y) }),
    picture: async () => (await ask('browsingContext.captureScreenshot', { context })).data,
    stop,
  };
}
