/**
 * Imitates a WebSocket over plain requests, for a phone whose browser refuses WebSockets. It has only what
 * the reconnecting socket needs.
 */
export class PolledSocket extends EventTarget {
  readyState: number = WebSocket.CONNECTING;
  readonly #address: string;
  readonly #stop = new AbortController();
  #id = '';
  #sending: Promise<unknown> = Promise.resolve();

  constructor(address: string) {
    super();
    this.#address = address;
    this.#listen().catch(() => this.close());
  }

  /** One at a time, so that they arrive in order. */
  send(text: string): void {
    this.#sending = this.#sending.then(() => this.#post('say', text)).catch(() => this.close());
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#stop.abort();
    this.dispatchEvent(new CloseEvent('close'));
  }

  async #listen(): Promise<void> {
    this.#id = (await this.#post<{ id: string }>('line')).id;
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event('open'));
    while (this.readyState === WebSocket.OPEN)
      for (const data of await this.#post<string[]>('hear'))
        this.dispatchEvent(new MessageEvent('message', { data }));
  }

  async #post<Answer>(route: string, body = ''): Promise<Answer> {
    const response = await fetch(`${this.#address}/${route}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${this.#id}` },
      body,
      signal: this.#stop.signal,
    });
    if (!response.ok) throw new Error('The line is closed.');
    return (await response.json()) as Answer;
  }
}
