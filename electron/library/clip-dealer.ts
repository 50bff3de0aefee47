import { randomInt } from 'node:crypto';
import type { Game } from '@shared/engine/game';
import type { MediaFiles } from '@shared/formats/media';
import type { News } from '@shared/protocol/messages';
import { ShuffleBag } from '@shared/random';

/** Chooses the host's clips here, so that every screen plays the same. It leaves the game's own chance alone. */
export class ClipDealer {
  readonly #bag = new ShuffleBag<string>();

  deal(news: News, { art }: Game, clips: MediaFiles): News {
    const use = art?.clips;
    const isDue = news.events.some(({ type }) => type === use?.event);
    const clip = isDue && this.#bag.draw(Object.keys(clips), (count) => randomInt(count));
    if (!clip) return news;
    return {
      ...news,
      events: news.events.map((event) => (event.type === use?.event ? { ...event, clip } : event)),
      cues: news.cues.map((cue) => (cue.name === use?.cue ? { ...cue, clip } : cue)),
    };
  }
}
