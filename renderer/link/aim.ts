import { STEADY_MS, StepWatch } from '@shared/input/step-watch';
import { makeAutoObservable } from 'mobx';

export type Touched = Pick<UIEvent, 'detail' | 'timeStamp'>;

/** Which step a click or a tap on this page was aimed at. */
export class Aim {
  /** The step has just changed, so a touch that begins now does nothing. */
  settling = false;
  readonly #watch = new StepWatch();
  /** The touch that is on its way to becoming a click. */
  #touch: { step: number | undefined; isHammering: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    makeAutoObservable(this);
    addEventListener(
      'pointerdown',
      ({ timeStamp }) =>
        (this.#touch = { step: this.#watch.aimedAt(timeStamp), isHammering: this.#watch.touch(timeStamp) }),
      { capture: true },
    );
    for (const end of ['click', 'pointercancel']) addEventListener(end, () => (this.#touch = undefined));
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

  /**
   * The step that a click was aimed at, or undefined if it came too soon. A keyboard or a screen reader
   * clicks with no pointer.
   */
  stepOf({ detail, timeStamp }: Touched): number | undefined {
    return this.#touch && detail > 0 ? this.#touch.step : this.#watch.aimedAt(timeStamp);
  }

  /** A finger that is still hammering STOP has not chosen what appeared under it. */
  choiceStepOf(touch: Touched): number | undefined {
    return this.#touch?.isHammering ? undefined : this.stepOf(touch);
  }
}
