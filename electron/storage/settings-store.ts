import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '@shared/show/settings';

const VERSION = 1;

export class SettingsStore {
  readonly #file: string;
  #value: Settings;

  constructor(folder: string) {
    this.#file = path.join(folder, 'settings.json');
    try {
      this.#value = settingsSchema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      this.#value = settingsSchema.parse({
        ...DEFAULT_SETTINGS,
        token: randomBytes(24).toString('base64url'),
      });
      this.update({});
    }
  }

  get value(): Settings {
    return this.#value;
  }

  update(changes: Partial<Settings>): void {
    this.#value = { ...this.#value, ...changes };
    mkdirSync(path.dirname(this.#file), { recursive: true });
    writeFileAtomic.sync(this.#file, JSON.stringify({ version: VERSION, ...this.#value }, null, 2), {
      mode: 0o600,
    });
  }
}
