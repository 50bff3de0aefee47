import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { range } from '@shared/lists';
import { MOST_SEATS } from '@shared/kit/seats';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/app/settings';
import type { SettingsPort } from '@shared/app/services';
import { causeOf } from './failures';
import { parseAs } from './json';
import { setAside } from './set-aside';

const VERSION = 1;
const looseSchema = z.looseObject({ version: z.number() });

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** The host's settings, saved at each change. It never throws: `failure` says when saving doesn't work. */
export class SettingsStore implements SettingsPort {
  value: Settings = { ...DEFAULT_SETTINGS, token: newToken(), seatTokens: range(MOST_SEATS).map(newToken) };
  failure: string | undefined;
  /** What the operator should know about how they were read. */
  warning: string | undefined;
  readonly #file: string;
  #mayWrite = true;
  #muted = false;

  constructor(folder: string) {
    this.#file = path.join(folder, 'settings.json');
    if (!existsSync(this.#file) || !this.#read()) this.#save();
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

  update(changes: Partial<Settings>): void {
    this.value = { ...this.value, ...changes };
    this.#save();
  }

  catchUp(): void {
    if (this.failure !== undefined || !existsSync(this.#file)) this.#save();
  }

  /** Takes every setting that is sound, and says whether all were. */
  #read(): boolean {
    let stored: z.infer<typeof looseSchema> | undefined;
    try {
      stored = parseAs(looseSchema, readFileSync(this.#file, 'utf8').trim());
    } catch (failure) {
      return this.#leaveAlone(causeOf(failure));
    }
    if (stored && stored.version > VERSION) return this.#leaveAlone('a later version of Big Board saved it');

    const lost = Object.entries(settingsSchema.shape).flatMap(([name, schema]) => {
      if (stored?.[name] === undefined) return [];
      const { success, data } = schema.safeParse(stored[name]);
      if (success) Object.assign(this.value, { [name]: data });
      return success ? [] : name;
    });
    if (stored && lost.length === 0) return stored.token !== undefined && stored.seatTokens !== undefined;

    const copy = setAside(this.#file);
    if (!copy) return this.#leaveAlone('it is damaged');
    this.warning = `The settings were damaged, so ${stored ? lost.join(', ') : 'all'} went back to the defaults. The file is kept as ${path.basename(copy)}.`;
    return false;
  }

  #leaveAlone(cause: string): true {
    this.#mayWrite = false;
    this.warning = `settings.json was left as it is, and not used: ${cause}. Changes to the settings won't be saved.`;
    return true;
  }

  #save(): void {
    if (!this.#mayWrite) return;
    try {
      mkdirSync(path.dirname(this.#file), { recursive: true });
      writeFileAtomic.sync(this.#file, `${JSON.stringify({ version: VERSION, ...this.value }, null, 2)}\n`, {
        mode: 0o600,
      });
      this.failure = undefined;
    } catch (failure) {
      this.failure = causeOf(failure);
    }
  }
}
