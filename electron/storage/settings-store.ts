import { range } from 'es-toolkit';
import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { SettingsPort } from '@shared/desk/services';
import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '@shared/desk/settings';
import { MOST_SEATS } from '@shared/kit/seats';
import type { Saving } from './stored';
import { StoredJson } from './stored-json';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** The host's settings, saved at each change. */
export class SettingsStore implements SettingsPort {
  readonly #file: StoredJson<Settings>;
  #muted = false;

  constructor(saver: Saving) {
    const fresh = { ...DEFAULT_SETTINGS, token: newToken(), seatTokens: range(MOST_SEATS).map(newToken) };
    const filledIn = (fields: unknown): object => ({ ...fresh, ...(fields as object) });

    /** One bad setting costs only itself. */
    const salvage = (fields: Record<string, unknown>) => {
      const isSound = (name: string): boolean =>
        settingsSchema.safeParse({ ...fresh, [name]: fields[name] }).success;
      const sound = Object.entries(fields).filter(([name]) => isSound(name));
      const lost = Object.keys(fields).filter((name) => !isSound(name));
      return { value: settingsSchema.parse(filledIn(Object.fromEntries(sound))), lost: lost.join(', ') };
    };

    const schema = z.preprocess(filledIn, settingsSchema);
    this.#file = new StoredJson(
      saver,
      { name: 'settings.json', title: 'the settings', schema, salvage, indent: 2 },
      fresh,
    );
    const { token, seatTokens } = this.value;
    if (token === fresh.token || seatTokens[0] === fresh.seatTokens[0]) this.update({});
  }

  get value(): Settings {
    return this.#file.value;
  }

  get soundOn(): boolean {
    return this.value.soundOn && !this.#muted;
  }

  /** For this run only. */
  mute(): void {
    this.#muted = true;
  }

  setSound(soundOn: boolean): void {
    this.#muted = false;
    this.update({ soundOn });
  }

  /** The host's choices are kept, and what belongs to a show is not. */
  rehearse(): () => void {
    return this.#file.rehearse(
      (now, { currentShow, loadedAtStart, holding, fileTimes, fileWarnings, lastQuestions }) => ({
        ...now,
        currentShow,
        loadedAtStart,
        holding,
        fileTimes,
        fileWarnings,
        lastQuestions,
      }),
    );
  }

  update(changes: Partial<Settings>): void {
    this.#file.set({ ...this.value, ...changes });
  }
}
