import { type Browser, chromium } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { WebSocket } from 'ws';
import type { Settings } from '@shared/desk/settings';
import { at } from '@shared/lists';
import type { HostView } from '@shared/protocol/views';
import { findOnPath } from '../cli/setup/run.mjs';
import { SOCKET_PATH } from '../shared/protocol/link';
import type { ToBrowser } from '../shared/protocol/messages';
import type { Outcome } from '../shared/refusal';
import { Remote, TOKEN, until } from './driver';

export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

/** The system's Chromium, or elsewhere its Chrome. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = findOnPath('chromium');
  return chromium.launch(executablePath ? { executablePath } : { channel: 'chrome' });
}

export function storedSettings(dataDir: string): Settings {
  return JSON.parse(readFileSync(path.join(dataDir, 'settings.json'), 'utf8')) as Settings;
}

/** A bare socket to the app, as a page would open. */
export class Client {
  readonly socket: WebSocket;
  readonly received: ToBrowser[] = [];

  #serial = 0;

  constructor(address: string, headers: Record<string, string>) {
    this.socket = new WebSocket(address.replace('http', 'ws') + SOCKET_PATH, { headers });
    this.socket.on('error', () => {});
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as ToBrowser;
      if (message.type !== 'beat') this.received.push(message);
    });
  }

  static async open(address: string, hello?: object, headers: Record<string, string> = {}): Promise<Client> {
    const client = new Client(address, headers);
    await once(client.socket, 'open');
    if (hello) await client.ask({ type: 'hello', ...hello });
    return client;
  }

  post(message: object, serial?: number): void {
    this.socket.send(JSON.stringify({ serial, message }));
  }

  async ask(message: object): Promise<Outcome> {
    const serial = ++this.#serial;
    this.post(message, serial);
    return until(
      'an answer',
      () =>
        this.received.flatMap((each) =>
          each.type === 'answer' && each.serial === serial ? each.outcome : [],
        )[0],
    );
  }
}

/** The host's view at this very moment. */
export async function hostViewOf({ address }: Pick<Remote, 'address'>): Promise<HostView> {
  const client = await Client.open(address, { page: 'console' }, { Authorization: `Bearer ${TOKEN}` });
  client.socket.close();
  const host = client.received.find((message) => message.type === 'snapshot')?.view.host;
  if (!host) throw new Error('No host view came.');
  return host;
}

/** The code for a seat, as the console's Buzzers page shows it. */
export async function seatCode(remote: Pick<Remote, 'address'>, seat: number): Promise<string> {
  return at((await hostViewOf(remote)).phones.codes, seat - 1);
}
