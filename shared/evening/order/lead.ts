import type { Show } from '../../engine/show';
import type { Item } from '../../protocol/order';
import type { Evening } from '../evening';
import { stepsOnAir } from './ceremonies';
import type { ItemSteps, Stocked } from './item-steps';
import { coveringIn, currentIn, latestVisit, titleOf, upcomingIn } from './progress';

/** What the running order has to say about the step. */
export interface Lead {
  /** What GO will do. After the end it does nothing. */
  label: string | undefined;
  /** The item that is on air, if that is no game. */
  covering: Item | undefined;
  /** That item's own steps, which come first. */
  steps?: ItemSteps;
}

interface OnScreens extends Stocked {
  readonly revision: unknown[];
  readonly realEvening: Evening;
  readonly show: Show;
  readonly showName: string;
  readonly isUnplayed: boolean;
}

/** How far the running order has got tonight, as the desk needs to know it. */
export class Progress {
  readonly #tonight: OnScreens;

  constructor(tonight: OnScreens) {
    this.#tonight = tonight;
  }

  get covering(): Item | undefined {
    return coveringIn(this.#tonight.evening);
  }

  /** Set while the GO button drives the running order, and not the game. */
  get lead(): Lead | undefined {
    const { evening, show, showName } = this.#tonight;
    const { covering } = this;
    const [next] = upcomingIn(evening);
    const isOver = show.step.kind === 'over';
    if (currentIn(evening))
      return covering || isOver
        ? {
            label: next ? `Next: ${titleOf(next)}` : 'End the evening',
            covering,
            steps: stepsOnAir(this.#tonight),
          }
        : undefined;
    if (latestVisit(evening)?.show === showName && show.isHeld)
      return { label: next && `Next: ${titleOf(next)}`, covering };

    const isIdle = isOver || show.isHeld || this.#tonight.isUnplayed;
    return next && isIdle && evening.play.value.cuedIn === showName
      ? { label: `Start: ${titleOf(next)}`, covering }
      : undefined;
  }

  /** Set while the last thing done was a change of item, or one of an item's own steps. */
  get undoLabel(): string | undefined {
    const { evening, show, showName } = this.#tonight;
    const visit = latestVisit(evening);
    if (visit?.show !== showName || show.history.depth > visit.depth || (show.isRunning && !show.isHeld))
      return undefined;
    const current = currentIn(evening);
    return (
      stepsOnAir(this.#tonight)?.undoLabel ?? (current ? `Go to ${titleOf(current)}` : 'End the evening')
    );
  }

  /** The ids of the item on air, and of the one that waits behind a rehearsal. */
  get inUse(): string[] {
    return [this.#tonight.evening, this.#tonight.realEvening].flatMap(
      (evening) => currentIn(evening)?.id ?? [],
    );
  }
}
