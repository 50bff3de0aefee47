import { readChatLine, type ChatLine } from '@shared/evening/crowd/chat';
import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import { randomInt } from 'node:crypto';
import ReconnectingWebSocket from 'partysocket/ws';
import { WebSocket } from 'ws';

const RETRY = {
  minReconnectionDelay: 1000,
  maxReconnectionDelay: 15_000,
  connectionTimeout: 8000,
  maxEnqueuedMessages: 0,
};
/** Twitch pings only every five minutes, which is too long to go unheard in a show. */
const PING_MS = 10_000;

/** A socket that is closed while it connects reports an error, when the library no longer listens for one. */
class QuietSocket extends WebSocket {
  constructor(address: string) {
    super(address);
    this.on('error', () => {});
  }
}

type Heard = Extract<ChatLine, { type: 'answer' | 'ban' }>;

/** Reads one channel's chat, with no account. It never writes to it. */
export class TwitchChat {
  state = CONNECTION_OFF;
  readonly #hear: (line: Heard) => void;
  #tunedTo = '';
  #socket: ReconnectingWebSocket | undefined;
  #pings: NodeJS.Timeout | undefined;

  constructor(hear: (line: Heard) => void) {
    this.#hear = hear;
  }

  tuneTo(address: string, channel: string): void {
    if (`${address} ${channel}` === this.#tunedTo) return;
    this.close();
    this.#tunedTo = `${address} ${channel}`;
    if (channel === '') return;

    const socket = (this.#socket = new ReconnectingWebSocket(address, [], {
      ...RETRY,
      WebSocket: QuietSocket,
    }));
    const set = (state: ConnectionState['state'], says: string): void => {
      if (socket === this.#socket) this.state = { state, says };
    };
    let isHeard = true;
    set('down', `Connecting to the chat of ${channel}…`);
    socket.addEventListener('open', () => {
      isHeard = true;
      set('down', `Twitch has not let us into the chat of ${channel}. Check its name.`);
      for (const line of [
        'CAP REQ :twitch.tv/tags twitch.tv/commands',
        `NICK justinfan${randomInt(10_000, 99_999)}`,
        `JOIN #${channel}`,
      ])
        socket.send(`${line}\r\n`);
    });
    socket.addEventListener('close', () => set('down', "Twitch's chat is out of reach. Trying again…"));
    socket.addEventListener('message', ({ data }) => {
      isHeard = true;
      for (const line of String(data)
        .split(/\r?\n/)
        .flatMap((each) => readChatLine(each) ?? [])) {
        if (line.type === 'answer' || line.type === 'ban') this.#hear(line);
        else if (line.type === 'ping') socket.send(`PONG :${line.text}\r\n`);
        else if (line.type === 'reconnect') socket.reconnect();
        else if (line.type === 'joined') set('up', `Reading the chat of ${channel}.`);
        else if (this.state.state !== 'up' && 'text' in line)
          set('down', `Twitch says: ${line.text.slice(0, 200)}`);
      }
    });
    this.#pings = setInterval(() => {
      if (socket.readyState !== WebSocket.OPEN) return;
      if (isHeard) socket.send('PING :big-board\r\n');
      else socket.reconnect();
      isHeard = false;
    }, PING_MS);
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
    clearInterval(this.#pings);
    this.state = CONNECTION_OFF;
  }
}
