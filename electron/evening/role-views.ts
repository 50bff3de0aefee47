import { pick } from 'es-toolkit';
import type { Role } from '@shared/protocol/roles';
import type { AudienceView, HostView, ScreenView } from '@shared/protocol/views';

interface Whole {
  /** The stage, whatever covers it, and what of that the audience can see. */
  stage: AudienceView;
  audience: AudienceView;
  host: HostView;
}

/** What every button and every guarded part of a page reads. */
function forButtons(host: HostView): object {
  return {
    ...pick(host, ['actions', 'rebound', 'toggles', 'situation', 'gameTitle']),
    panel: null,
    prompt: null,
    busy: null,
  };
}

const cueSheetOf = ({ order }: HostView): object => pick(order, ['rows', 'timing', 'hasBegun']);

// Built field by field, so that no token, phone's code or password can reach a role.
const PARTS: Record<Role, (host: HostView) => object> = {
  presenter: (host) => ({
    ...forButtons(host),
    ...pick(host, [
      'step',
      'game',
      'contestants',
      'notice',
      'undoLabel',
      'redoLabel',
      'toPresenter',
      'crowd',
    ]),
    order: { ...cueSheetOf(host), ...pick(host.order, ['notes', 'covering', 'announcements']) },
    preferences: pick(host.preferences, ['hideAnswers']),
  }),
  crew: (host) => ({
    ...pick(host, ['gameTitle', 'warnings', 'alarm']),
    step: pick(host.step, ['id', 'kind', 'headline']),
    order: cueSheetOf(host),
  }),
  marker: (host) => ({
    ...forButtons(host),
    step: pick(host.step, ['id']),
    game: host.actions.some(({ panel }) => panel === 'marking') ? host.game : {},
  }),
};

/** The part of the host's view that a role's pages draw, and nothing more. */
export function viewFor(role: Role, { stage, audience, host }: Whole): ScreenView {
  return { audience: role === 'presenter' ? stage : audience, host: PARTS[role](host) as HostView };
}
