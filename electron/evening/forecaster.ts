import type { Show } from '@shared/engine/show';
import type { Forecast } from '@shared/kit/results';

export interface ForecastJob {
  game: string;
  /** As JSON. */
  position: string;
}

export interface ForecasterNeeds {
  show(): Show;
  /** Works out a forecast off the main thread. */
  work(job: ForecastJob): Promise<Forecast>;
  /** Brings the screens up to date. */
  publish(): void;
}

/** Keeps the chances of winning up with the show. One job runs at a time, and only the latest position waits for it. */
export class Forecaster {
  readonly #needs: ForecasterNeeds;
  #wanted: ForecastJob | undefined;
  #latest: { show: Show; job: ForecastJob; forecast: Forecast } | undefined;
  #seen: object | undefined;
  #isWorking = false;

  constructor(needs: ForecasterNeeds) {
    this.#needs = needs;
  }

  /** While a new forecast is being worked out, the last chances stay up, but without the figures for each choice. */
  get view(): Forecast | null {
    const latest = this.#latest;
    if (!this.#wanted || latest?.show !== this.#needs.show()) return null;
    return latest.job === this.#wanted ? latest.forecast : { ...latest.forecast, choices: [] };
  }

  get onAir(): number[] | null {
    const { game, state } = this.#needs.show();
    return (game.forecast?.isOnAir(state) && this.view?.chances) || null;
  }

  /** Call it after each change has been published, so that no key waits for it. */
  follow(): void {
    const show = this.#needs.show();
    if (show.state === this.#seen) return;
    this.#seen = show.state;
    const found = show.game.forecast ? show.game.forecast.positionOf(show.state) : null;
    const position = found && JSON.stringify(found);
    const isSame =
      (position ?? undefined) === this.#wanted?.position && (!position || this.#latest?.show === show);
    if (position === undefined || isSame) return;
    const wasShown = this.view !== null;
    this.#wanted = position === null ? undefined : { game: show.game.id, position };
    if (position === null) this.#latest = undefined;
    if (wasShown) queueMicrotask(() => this.#needs.publish());
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    for (let job = this.#wanted, done; job && job !== done; [done, job] = [job, this.#wanted]) {
      const show = this.#needs.show();
      // The show goes on without its chances.
      const forecast = await this.#needs.work(job).catch((fault: unknown) => console.error(fault));
      if (job !== this.#wanted) continue;
      this.#latest = forecast ? { show, job, forecast } : undefined;
      this.#needs.publish();
    }
    this.#isWorking = false;
  }
}
