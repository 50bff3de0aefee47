import type { CrowdThread, FromCrowd, Setting, ToCrowd } from './messages';

const RESTART_MS = 1000;

export interface ThreadNeeds {
  start(): CrowdThread;
  receive(message: Exclude<FromCrowd, { type: 'port' }>): void;
  /** Called when the thread has failed, which also closes its sockets. */
  lost(): void;
}

/** Starts the crowd's thread once there is a use for it, and again after a fault. It holds nothing that can be lost. */
export class ThreadKeeper {
  readonly #needs: ThreadNeeds;
  #thread: CrowdThread | undefined;
  #setting: Setting | undefined;
  /** Undefined until the thread is listening. */
  #port: number | undefined;
  #waiting: ((port: number | undefined) => void)[] = [];
  #faultAt = -Infinity;

  constructor(needs: ThreadNeeds) {
    this.#needs = needs;
  }

  post(message: ToCrowd): void {
    this.#thread?.postMessage(message);
  }

  set(setting: Setting): void {
    if (setting.lan !== this.#setting?.lan) this.#port = undefined;
    this.#setting = setting;
    if (this.#thread) this.post({ type: 'setting', setting });
    else if (setting.chat.channel !== '') this.#start();
  }

  /** Where phones connect. Undefined just after a fault. */
  port(): Promise<number | undefined> {
    if (!this.#thread) this.#start();
    return !this.#thread || this.#port !== undefined
      ? Promise.resolve(this.#port)
      : new Promise((resolve) => this.#waiting.push(resolve));
  }

  #start(): void {
    if (!this.#setting || performance.now() - this.#faultAt < RESTART_MS) return;
    this.#thread = this.#needs.start();
    this.#thread.on('message', (message) =>
      message.type === 'port' ? this.#listening(message.port) : this.#needs.receive(message),
    );
    this.#thread.on('error', (fault) => {
      console.error(fault);
      [this.#thread, this.#faultAt] = [undefined, performance.now()];
      this.#listening(undefined);
      this.#needs.lost();
      setTimeout(() => this.#setting && this.set(this.#setting), RESTART_MS + 1);
    });
    this.post({ type: 'setting', setting: this.#setting });
  }

  #listening(port: number | undefined): void {
    this.#port = port;
    for (const resolve of this.#waiting.splice(0)) resolve(port);
  }
}
