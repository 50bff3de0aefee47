import { CONNECTION_OFF } from '@shared/protocol/connection-state';
import { Refusal, refuse } from '@shared/refusal';
import type { OBSWebSocket } from 'obs-websocket-js/json';
import { LOOPBACK } from '../network/listen';

const RETRY_MS = 2000;
/** OBS tells its user of each wrong password. */
const WRONG_PASSWORD_RETRY_MS = 30_000;
const TIMEOUT_MS = 5000;
const WRONG_PASSWORD = 4009;
/** OBS's user has kicked us out, and its protocol forbids coming back unasked. */
const KICKED = 4011;
const NOT_FOUND = 600;
const WHERE = 'In OBS, see Tools, then WebSocket Server Settings.';

function inTime<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>(
    (_resolve, reject) => (timer = setTimeout(() => reject(new Refusal('OBS did not answer.')), TIMEOUT_MS)),
  );
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

export interface ObsConnectionNeeds {
  /** Called each time that it has connected. */
  connected(call: OBSWebSocket['call']): Promise<void>;
  changed(): void;
}

/** The line to OBS on this computer. It keeps trying, whichever of the two started first. */
export class ObsConnection {
  state = CONNECTION_OFF;
  scenes: string[] = [];
  /** The scene that is on air. */
  current = '';
  readonly #needs: ObsConnectionNeeds;
  #wanted: { port: number; password: string } | undefined;
  #obs: OBSWebSocket | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(needs: ObsConnectionNeeds) {
    this.#needs = needs;
  }

  get isOn(): boolean {
    return this.#wanted !== undefined;
  }

  /** Reconnects, or disconnects if `wanted` is undefined. Resolves once the first attempt has ended. */
  async connect(wanted: { port: number; password: string } | undefined): Promise<void> {
    this.#wanted = wanted && { ...wanted };
    this.#hangUp();
    this.state = wanted ? { state: 'down', says: 'Connecting…' } : CONNECTION_OFF;
    await this.#attempt();
  }

  async cutTo(scene: string): Promise<void> {
    await this.#ask(
      (obs) => obs.call('SetCurrentProgramScene', { sceneName: scene }),
      `OBS has no scene called ${scene}.`,
    );
    // Record the scene now, since OBS reports the change only when its fade has ended.
    this.current = scene;
  }

  async showSource({
    scene: sceneName,
    source: sourceName,
    visible,
  }: {
    scene: string;
    source: string;
    visible: boolean;
  }): Promise<void> {
    await this.#ask(async (obs) => {
      const { sceneItemId } = await obs.call('GetSceneItemId', { sceneName, sourceName });
      await obs.call('SetSceneItemEnabled', { sceneName, sceneItemId, sceneItemEnabled: visible });
    }, `OBS has no source called ${sourceName} in a scene called ${sceneName}.`);
  }

  async #ask(work: (obs: OBSWebSocket) => Promise<unknown>, missing: string): Promise<void> {
    if (!this.#obs || this.state.state !== 'up') refuse('OBS is not connected.');
    await inTime(work(this.#obs)).catch(({ code, message }: Error & { code?: number }) =>
      refuse(code === NOT_FOUND ? missing : message),
    );
  }

  #hangUp(): void {
    const obs = this.#obs;
    this.#obs = undefined;
    clearTimeout(this.#retry);
    obs?.removeAllListeners();
    obs?.disconnect().catch(() => {});
  }

  async #attempt(): Promise<void> {
    const wanted = this.#wanted;
    if (!wanted) return;
    // Most shows have no OBS, and need not load its library.
    const { OBSWebSocket: Client } = await import('obs-websocket-js/json');
    if (wanted !== this.#wanted) return;
    const obs = (this.#obs = new Client());
    const fail = (says: string, retryMs: number | null = RETRY_MS): void => {
      if (obs !== this.#obs) return;
      this.#hangUp();
      this.state = { state: 'down', says };
      if (retryMs !== null) this.#retry = setTimeout(() => void this.#attempt(), retryMs).unref();
      this.#needs.changed();
    };
    const listScenes = async (): Promise<void> => {
      const { scenes, currentProgramSceneName } = await obs.call('GetSceneList');
      this.scenes = scenes
        .flatMap(({ sceneName }) => (typeof sceneName === 'string' ? sceneName : []))
        .toReversed();
      this.current = currentProgramSceneName;
      this.#needs.changed();
    };
    try {
      await inTime(obs.connect(`ws://${LOOPBACK}:${wanted.port}`, wanted.password));
      obs.on('ConnectionClosed', ({ code }) =>
        code === KICKED
          ? fail('OBS has ended the connection. Connect again when you want it back.', null)
          : fail('OBS has closed. Big Board connects again when it is back.'),
      );
      obs.on('CurrentProgramSceneChanged', ({ sceneName }) => (this.current = sceneName));
      for (const event of ['SceneListChanged', 'SceneNameChanged', 'CurrentSceneCollectionChanged'] as const)
        obs.on(event, () => void listScenes().catch(() => {}));
      const { obsVersion } = await inTime(obs.call('GetVersion'));
      await this.#needs.connected((request, data) => inTime(obs.call(request, data)));
      await inTime(listScenes());
      if (obs === this.#obs) this.state = { state: 'up', says: `Connected to OBS ${obsVersion}.` };
      this.#needs.changed();
    } catch (failure) {
      const { code, message } = failure as Error & { code?: number };
      if (code === WRONG_PASSWORD)
        fail(
          `OBS refuses that password. ${WHERE} Show Connect Info has the right one.`,
          WRONG_PASSWORD_RETRY_MS,
        );
      else if (obs.identified) fail(`OBS says: ${message}`);
      else
        fail(
          `OBS is not answering on port ${wanted.port}. Start it, and enable its server. ${WHERE} Big Board keeps trying.`,
        );
    }
  }
}
