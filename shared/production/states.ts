import { plural } from '../kit/money';
import { PUBLIC_EVENTS } from '../protocol/public-events';
import { LINK_OFF, type LinkState } from '../protocol/link-state';
import type { HostView } from '../protocol/views';

/** Every link to another program, with the console page that mends it. */
export function linksOf({
  links,
  crowd,
}: Pick<HostView, 'links' | 'crowd'>): (LinkState & { title: string; page: string })[] {
  const { obs, osc, automations, listeners } = links;
  const on = automations.filter(({ state }) => state === 'on');
  const failed = on.find(({ last }) => last.state === 'down');
  const unseen = automations.filter(({ state }) => state === 'unseen').length;
  const problem = failed
    ? `"${PUBLIC_EVENTS[failed.on]}" failed. ${failed.last.says}`
    : unseen > 0 && `${unseen} from a pack must be allowed or removed.`;
  const automated: LinkState = problem
    ? { state: 'down', says: problem }
    : on.length > 0
      ? { state: 'up', says: `${on.length} on.` }
      : LINK_OFF;
  return [
    { title: 'OBS', page: 'remote', ...obs.link },
    { title: 'Twitch chat', page: 'crowd', ...crowd.chat },
    { title: 'OSC in', page: 'links', ...osc.link },
    { title: 'Automations', page: 'links', ...automated },
    {
      title: 'Events',
      page: 'links',
      ...(listeners > 0 ? { state: 'up' as const, says: `${plural(listeners, 'listener')}.` } : LINK_OFF),
    },
  ];
}
