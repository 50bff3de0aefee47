import type { MessagePort } from 'node:worker_threads';
import type { Outcome } from '@shared/refusal';
import { BATCH_MS, type FromCrowd, type Heard, type ToCrowd } from './messages';
import { PhoneSockets } from './phone-sockets';
import { TwitchChat } from './twitch';

const STATUS_MS = 400;

/** The crowd's thread. It holds the phones' sockets and chat, and passes on what they say in batches. */
export class Hub {
  readonly #port: MessagePort;
  readonly #sockets: PhoneSockets;
  readonly #chat = new TwitchChat((chat) => this.#hear({ chat, at: Date.now() }, false));
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  readonly #batch: Heard[] = [];

  #serial = 0;
  #status = '';

  /** Runs the room for as long as the port is open. */
  static serve(port: MessagePort): Hub {
    return new Hub(port);
  }

  private constructor(port: MessagePort) {
    this.#port = port;
    this.#sockets = new PhoneSockets({
      listening: (number) => this.#post({ type: 'port', port: number }),
      tell: (token, message) => this.#hear({ token, message, at: Date.now() }, false),
      ask: (token, message) =>
        new Promise((resolve) => {
          this.#waiting.set(++this.#serial, resolve);
          // A seat's press can't wait for a batch.
          this.#hear(
            { token, message, serial: this.#serial, at: Date.now() },
            !['join', 'answer', 'away'].includes(message.type),
          );
        }),
    });
    const timer = setInterval(() => this.#tellStatus(), STATUS_MS);
    port.on('message', (message: ToCrowd) => this.#receive(message));
    port.on('close', () => {
      clearInterval(timer);
      this.#sockets.close();
      this.#chat.close();
    });
  }

  #post(message: FromCrowd): void {
    this.#port.postMessage(message);
  }

  #receive(message: ToCrowd): void {
    if (message.type === 'views') return this.#sockets.show(message.views);
    if (message.type === 'setting') {
      const { look, lan, chat, lookout } = message.setting;
      this.#sockets.pointTo(lookout);
      this.#sockets.wear(look);
      this.#sockets.listen(lan);
      return this.#chat.tuneTo(chat.chatAddress, chat.channel);
    }
    for (const [serial, outcome] of message.outcomes) {
      this.#waiting.get(serial)?.(outcome);
      this.#waiting.delete(serial);
    }
  }

  #hear(heard: Heard, isUrgent: boolean): void {
    if (isUrgent) return this.#post({ type: 'heard', heard: [heard] });
    if (this.#batch.push(heard) === 1)
      setTimeout(() => this.#post({ type: 'heard', heard: this.#batch.splice(0) }), BATCH_MS);
  }

  #tellStatus(): void {
    const status = { chat: this.#chat.state, trips: this.#sockets.trips };
    const text = JSON.stringify(status);
    if (text !== this.#status) this.#post({ type: 'status', ...status });
    this.#status = text;
  }
}
