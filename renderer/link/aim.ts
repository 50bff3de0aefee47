import { makeAutoObservable } from 'mobx';
import { STEADY_MS, StepWatch } from '@shared/input/step-watch';

export type Touched = Pick<UIEvent, 'type' | 'detail' | 'timeStamp'>;

/** Which step a click or a tap on this page was aimed at. */
export class Aim {
  /** The step has just changed, so a touch that begins now does nothing. */
  settling = false;
  readonly #watch = new StepWatch();
  #touched: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    makeAutoObservable(this);
    const noteTouch = ({ timeStamp }: Event): void => void (this.#touched = this.#watch.aimedAt(timeStamp));
    addEventListener('pointerdown', noteTouch, { capture: true });
  }

  show(step: number): void {
    if (!this.#watch.show(step, performance.now())) return;
    this.settling = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), STEADY_MS + 1);
  }

  settle(): void {
    this.settling = false;
  }

  /** Undefined for one that came too soon. A keyboard or a screen reader clicks with no pointer. */
  stepOf({ type, detail, timeStamp }: Touched): number | undefined {
    return type === 'click' && detail > 0 ? this.#touched : this.#watch.aimedAt(timeStamp);
  }
}

/** The second half of a double click must not work a button that the first half uncovered. */
export function dropStrayClicks(): void {
  let last: Element | null = null;
  const check = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (event.detail === 2 && button && button !== last) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = button;
  };
  addEventListener('click', check, { capture: true });
}
