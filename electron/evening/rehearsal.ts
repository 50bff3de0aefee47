import { NOT_BEGUN } from '@shared/evening/order/order';
import type { EveningPort, NewShow, OrderPort, RehearsalPort } from '@shared/desk/services';
import type { ShowManager } from './show-manager';

export interface RehearsalNeeds {
  shows: () => Pick<ShowManager, 'beginRehearsal' | 'endRehearsal' | 'dispatcher'>;
  /** Each stores nothing of the rehearsal, and gives the way to forget it. */
  stores: readonly { rehearse(): () => void }[];
  evening: Pick<EveningPort, 'showing'>;
  order: Pick<OrderPort, 'value' | 'edit'>;
}

/** Everything plays as it will on the night, and none of it reaches the disk. So a kill needs no clearing up. */
export class Rehearsal implements RehearsalPort {
  readonly #needs: RehearsalNeeds;
  #endings: (() => void)[] | undefined;

  constructor(needs: RehearsalNeeds) {
    this.#needs = needs;
  }

  get isOn(): boolean {
    return this.#endings !== undefined;
  }

  begin(wanted: NewShow = {}): void {
    const { stores, order } = this.#needs;
    const shows = this.#needs.shows();
    this.#endings = stores.map((store) => store.rehearse());
    order.edit({ ...order.value, progress: NOT_BEGUN });
    shows.beginRehearsal(wanted);
    // Cued again, in the new show.
    order.edit(order.value);
    shows.dispatcher.tell('note', 'This is a rehearsal. Nothing that is played is kept or used up.');
  }

  end(): void {
    const shows = this.#needs.shows();
    for (const end of this.#endings ?? []) end();
    this.#endings = undefined;
    this.#needs.evening.showing = null;
    shows.endRehearsal();
    shows.dispatcher.tell('note', 'The rehearsal is over, and everything is as it was.');
  }
}
