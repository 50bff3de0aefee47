import jsonPatch from 'fast-json-patch';
import type { Role } from '@shared/protocol/roles';
import type { AudienceView, ScreenView } from '@shared/protocol/views';
import type { Broadcast, ViewSource } from '../evening/broadcast';
import type { PictureRole, ToStandby } from './messages';

function silenced(view: AudienceView, showsTestCard: boolean): AudienceView {
  return {
    ...view,
    music: null,
    presentation: { ...view.presentation, volumes: { music: 0, effects: 0 }, showsTestCard },
  };
}

/** While another computer runs the show, this computer's screens show that computer's views, with no sound. */
export class Pictures {
  readonly #broadcast: Broadcast;
  readonly #views = new Map<PictureRole, ScreenView>();
  /** How far the other computer's clock is ahead of this one's. All deadlines are on the other computer's clock. */
  #offset = 0;

  constructor(broadcast: Broadcast) {
    this.#broadcast = broadcast;
  }

  show({ role, message }: Extract<ToStandby, { type: 'picture' }>): void {
    const before = this.#views.get(role);
    this.#offset = message.now - performance.now();
    if (message.type === 'snapshot') {
      this.#views.set(role, message.view);
      return this.#broadcast.startAfresh();
    }
    // Patch a copy, since the screens are sent the difference from the previous view.
    if (before)
      this.#views.set(role, jsonPatch.applyPatch(before, message.changes, false, false).newDocument);
    this.#broadcast.publish({ events: message.events, cues: [], still: message.still }, role !== 'audience');
  }

  clear(): void {
    this.#views.clear();
  }

  /** Replaces this computer's `own` views while it stands by. Until a view arrives it shows Holding, never its own scores. */
  insteadOf(own: ViewSource, isStandingBy: () => boolean): ViewSource {
    const relayed = (role: PictureRole): ScreenView | undefined =>
      isStandingBy() ? this.#views.get(role) : undefined;
    return {
      ...own,
      now: () => (relayed('audience') ? performance.now() + this.#offset : own.now()),
      stageView() {
        const stage = own.stageView();
        if (!isStandingBy()) return stage;
        const { presentation } = stage;
        const holding: AudienceView = {
          ...stage,
          presentation: {
            ...presentation,
            onAir: { kind: 'holding', isOver: false },
            crowd: null,
            media: null,
          },
        };
        return silenced(relayed('audience')?.audience ?? holding, presentation.showsTestCard);
      },
      audienceView: (stage) => (isStandingBy() ? stage : own.audienceView(stage)),
      roleView(role: Role) {
        const view = relayed(role);
        return (
          view && { ...view, audience: silenced(view.audience, own.stageView().presentation.showsTestCard) }
        );
      },
    };
  }
}
