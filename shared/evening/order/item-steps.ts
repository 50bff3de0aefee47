import type { CommonEvent, Emitted } from '../../engine/events';
import type { Choice } from '../../kit/step';
import type { Announcement, Ceremony } from '../../protocol/order';
import type { Evening } from '../evening';
import type { Supplier } from '../plan/supplier';
import type { Visit } from '../play/play';
import { latestVisit } from './progress';

/** What an item needs of the evening that is open. */
export interface Stocked {
  readonly evening: Evening;
  readonly supplier: Supplier;
}

/** An item that takes steps of its own before the running order goes on. */
export interface ItemSteps {
  readonly ceremony: Ceremony | null;
  readonly announcements: Announcement[];
  /** GO takes the obvious choice. If there is none, GO moves on to the next item. */
  readonly choices: Choice[];
  /** It is in the middle of something, and GO must wait. */
  readonly isBusy: boolean;
  /** The step that `undo` takes back, if there is one. */
  readonly undoLabel: string | undefined;
  /** Takes the obvious step. Returns the sounds to play. */
  step(): Emitted<CommonEvent>[];
  undo(): void;
}

export function stepsTaken(evening: Evening): number {
  return latestVisit(evening)?.steps ?? 0;
}

export function setStepsTaken(evening: Evening, steps: number): void {
  changeVisit(evening, { steps });
}

export function changeVisit(evening: Evening, changes: Partial<Visit>): void {
  const visit = latestVisit(evening);
  if (visit)
    evening.play.change({ visits: { [evening.play.value.visits.size - 1]: { ...visit, ...changes } } });
}

export const sound = (name: string, after?: number): Emitted<CommonEvent> => ({
  type: 'sound.asked',
  name,
  after,
});
