import { observable, reaction, runInAction } from 'mobx';
import type { Preferences } from '@shared/protocol/preferences';

type Choice = Preferences['audioDevice'];
type RoutableContext = AudioContext & { sinkId: string; setSinkId(id: string): Promise<void> };

/** Linux doesn't always announce a device that comes or goes. */
const RECHECK_MS = 2000;
/** Chromium keeps a lost device's stream for five seconds, and would reuse it wherever the system has moved it. */
const RETURN_AFTER_MS = 7000;
const SYSTEM_DEFAULT = '';

/** Sends the sound to the chosen device while it is there, and to the system's default while it isn't. */
export class DeviceRouter {
  readonly state = observable({ devices: [] as NonNullable<Choice>[], problem: null as string | null });
  readonly #context: RoutableContext;
  readonly #choice: () => Choice;
  #lost: { label: string; until: number } | undefined;
  #queue = Promise.resolve();

  constructor(context: AudioContext, choice: () => Choice) {
    this.#context = context as RoutableContext;
    this.#choice = choice;
    context.addEventListener('error', this.refresh);
    // Watching devices starts a helper process, so it is done only while one is chosen.
    let recheck: ReturnType<typeof setInterval> | undefined;
    reaction(
      () => choice()?.id,
      (id, before) => {
        clearInterval(recheck);
        navigator.mediaDevices.removeEventListener('devicechange', this.refresh);
        if ((id ?? before) !== undefined) this.refresh();
        if (id === undefined) return;
        navigator.mediaDevices.addEventListener('devicechange', this.refresh);
        recheck = setInterval(this.refresh, RECHECK_MS);
      },
      { fireImmediately: true },
    );
  }

  readonly refresh = (): void => {
    this.#queue = this.#queue.then(() => this.#route()).catch(console.error);
  };

  async #route(): Promise<void> {
    const devices = (await navigator.mediaDevices.enumerateDevices())
      .filter(
        ({ kind, deviceId }) =>
          kind === 'audiooutput' && !['', 'default', 'communications'].includes(deviceId),
      )
      .map(({ deviceId, label }) => ({ id: deviceId, label }));
    const choice = this.#choice();
    const found =
      choice &&
      (devices.find(({ id }) => id === choice.id) ?? devices.find(({ label }) => label === choice.label));
    if (choice && !found && this.#context.sinkId !== SYSTEM_DEFAULT)
      this.#lost = { label: choice.label, until: performance.now() + RETURN_AFTER_MS };
    const tooSoon = this.#lost?.label === choice?.label && performance.now() < (this.#lost?.until ?? 0);
    const routed = found && !tooSoon ? await this.#switchTo(found.id) : false;
    if (!routed) await this.#switchTo(SYSTEM_DEFAULT);
    runInAction(() => {
      this.state.devices = devices;
      this.state.problem =
        choice && !routed
          ? `${choice.label} is not connected, so sound goes to the system's default device.`
          : null;
    });
  }

  async #switchTo(id: string): Promise<boolean> {
    try {
      if (this.#context.sinkId !== id) await this.#context.setSinkId(id);
      // A context whose device failed is left suspended.
      if (this.#context.state === 'suspended') void this.#context.resume();
      return true;
    } catch {
      return false;
    }
  }
}
