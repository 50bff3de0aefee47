import { isEqual } from 'es-toolkit';
import type { Evening } from '@shared/evening/evening';
import { currentIn } from '@shared/evening/order/progress';
import { differencesOf, type Dressing, dressingIn } from '@shared/evening/plan/dressing';
import type { Tonight } from '@shared/evening/tonight';
import type { DisplaysView } from '@shared/protocol/displays';
import { isBackstage, SCREEN_PAGES, screenOf } from '@shared/protocol/outputs';
import type { ServerView } from '@shared/protocol/views';

/** An output has a display of its own, or a browser is showing one. */
export function audienceHasScreens({ outputs }: DisplaysView, { screens }: ServerView): boolean {
  return (
    Object.values(outputs).some(
      ({ name, open, displayId }) => open && displayId !== null && !isBackstage(screenOf(name)),
    ) || screens.some(({ page }) => SCREEN_PAGES.some((each) => each === page))
  );
}

/** Keeps what the host prepares off the screens while an audience is watching, until they put it on air. */
export class OffAir {
  hasScreens = (): boolean => false;
  readonly #tonight: Tonight;
  #last: { evening: Evening; plan: Dressing };

  constructor(tonight: Tonight) {
    this.#tonight = tonight;
    this.#last = { evening: tonight.evening, plan: tonight.evening.plan.value };
  }

  /**
   * Guesses whether an audience is watching, from whether anything is under way, a crowd has joined or the
   * show has its own screens.
   */
  get isWatched(): boolean {
    const { evening, isRehearsal, isUnplayed, onAir } = this.#tonight;
    const isUnderWay = !isUnplayed || onAir.kind !== 'game' || currentIn(evening) !== undefined;
    return !isRehearsal && (isUnderWay || evening.people.crowd.length > 0 || this.hasScreens());
  }

  /** Describes the changes that are waiting to go on air. */
  get waiting(): string[] {
    const { plan, play } = this.#tonight.evening;
    return play.value.aired ? differencesOf(play.value.aired, plan.value) : [];
  }

  /** Call it after each change, before any view is made. */
  follow(): void {
    const { evening } = this.#tonight;
    const [before, plan] = [this.#last, evening.plan.value];
    this.#last = { evening, plan };
    if (before.evening !== evening || before.plan === plan) return;
    const aired = evening.play.value.aired ?? dressingIn(before.plan);
    const waits = !isEqual(aired, dressingIn(plan)) && (evening.play.value.aired !== null || this.isWatched);
    evening.play.change({ aired: waits ? aired : null });
  }
}
