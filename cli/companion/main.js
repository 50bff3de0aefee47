import { InstanceBase, InstanceStatus, runEntrypoint } from '@companion-module/base';
import { actionsFor } from './actions.js';
import { feedbacksOn, VARIABLES, variablesIn } from './readouts.js';
import { PRESETS } from './presets.js';

/** @typedef {{ address: string, token: string }} Config */

const POLL_MS = 200;
const TIMEOUT_MS = 3000;

class WrongToken extends Error {}

/** @extends {InstanceBase<Config>} */
class BigBoard extends InstanceBase {
  /** @type {Config} */
  #config = { address: '', token: '' };
  /** @type {import('./readouts.js').Status | undefined} */
  #status;
  #shown = '';
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #isDestroyed = false;

  /** @returns {import('@companion-module/base').SomeCompanionConfigField[]} */
  getConfigFields() {
    return [
      { type: 'textinput', id: 'address', label: 'Address', width: 6, default: 'http://127.0.0.1:7373' },
      { type: 'textinput', id: 'token', label: 'Token', width: 6, default: '' },
    ];
  }

  /** @param {Config} config */
  async init(config) {
    this.#config = config;
    this.setVariableDefinitions(VARIABLES);
    this.setFeedbackDefinitions(feedbacksOn(() => this.#status));
    this.setPresetDefinitions(PRESETS);
    void this.#poll();
  }

  /** @param {Config} config */
  async configUpdated(config) {
    this.#config = config;
  }

  async destroy() {
    this.#isDestroyed = true;
    clearTimeout(this.#timer);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async #ask(route, body) {
    const { address, token } = this.#config;
    const response = await fetch(
      new URL(`/api/${route}`, address.includes('://') ? address : `http://${address}`),
      {
        headers: { Authorization: `Bearer ${token.trim()}` },
        signal: AbortSignal.timeout(TIMEOUT_MS),
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      },
    );
    const answer = await response.json();
    if (response.status === 401) throw new WrongToken('Big Board refuses that token.');
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }

  /** The commands are fetched again whenever the app reconnects, since it may be a different version. */
  async #poll() {
    let [state, problem] = [InstanceStatus.Ok, ''];
    try {
      if (!this.#status) {
        const post = /** @type {import('./actions.js').Post} */ (route, body) =>
          this.#ask(route, body).catch(({ message }) => this.log('warn', message));
        this.setActionDefinitions(actionsFor(await this.#ask('commands?all'), post));
      }
      this.#status = await this.#ask('status');
    } catch (failure) {
      this.#status = undefined;
      [state, problem] =
        failure instanceof WrongToken
          ? [InstanceStatus.BadConfig, failure.message]
          : [InstanceStatus.ConnectionFailure, 'Big Board is not answering at that address.'];
    }
    const shown = JSON.stringify([this.#status, problem]);
    if (shown !== this.#shown) {
      this.updateStatus(state, problem || null);
      this.setVariableValues(variablesIn(this.#status));
      this.checkFeedbacks();
    }
    this.#shown = shown;
    if (!this.#isDestroyed)
      this.#timer = setTimeout(() => void this.#poll(), this.#status ? POLL_MS : 5 * POLL_MS);
  }
}

runEntrypoint(BigBoard, []);
