import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Game } from '@shared/engine/game';
import type { Dressing } from '@shared/evening/plan/dressing';
import { catalogueOf, type Messages, ownWords, usable } from '@shared/evening/plan/wording';
import { GAMES } from '@shared/games';
import { type Locale, setLocale, tongueOf, TRANSLATED, USUAL_LOCALE } from '@shared/kit/locale';
import type { MessageView } from '@shared/protocol/views';

const CATALOGUE = catalogueOf(GAMES);

/** Keeps this process speaking the host's language, in their money and their own words. */
export class Wording {
  readonly #folder: string;
  readonly #translations = new Map<string, Messages>();
  #from: readonly unknown[] = [];
  #locale: Locale | undefined;
  #ofGame = new Map<Game, Locale>();

  constructor(plan: Dressing, shippedData: string) {
    this.#folder = path.join(shippedData, 'languages');
    this.follow(plan);
  }

  /** Takes up the plan's language, currency and words, and returns whether any of them changed. */
  follow(plan: Dressing): boolean {
    const { language, currency, rewordings } = plan;
    const from = [language, currency, rewordings];
    const hasChanged = from.some((each, index) => each !== this.#from[index]);
    if (hasChanged || !this.#locale) {
      this.#from = from;
      this.#locale = {
        language,
        currency,
        words: { ...this.#translation(language), ...usable(ownWords(plan), CATALOGUE) },
      };
      this.#ofGame = new Map();
    }
    setLocale(this.#locale);
    return hasChanged;
  }

  /** For a game's screens, which need no other game's words. */
  localeFor(game: Game): Locale {
    const { words, ...rest } = this.#locale ?? USUAL_LOCALE;
    const known = this.#ofGame.get(game) ?? {
      ...rest,
      words: Object.fromEntries(
        Object.keys(catalogueOf([game])).flatMap((key) =>
          words[key] === undefined ? [] : [[key, words[key]]],
        ),
      ),
    };
    this.#ofGame.set(game, known);
    return known;
  }

  messages(plan: Dressing): MessageView[] {
    const [ours, own] = [this.#translation(plan.language), ownWords(plan)];
    return Object.entries(CATALOGUE).map(([key, english]) => ({
      key,
      english,
      ours: ours[key] ?? english,
      own: own[key],
    }));
  }

  #translation(language: string): Messages {
    const tongue = tongueOf(language);
    if (!TRANSLATED.includes(tongue)) return {};
    const words =
      this.#translations.get(tongue) ??
      z
        .record(z.string(), z.string())
        .parse(JSON.parse(readFileSync(path.join(this.#folder, `${tongue}.json`), 'utf8')));
    this.#translations.set(tongue, words);
    return words;
  }
}
