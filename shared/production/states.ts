import { plural } from '../kit/money';
import { PUBLIC_EVENTS } from '../protocol/public-events';
import { CONNECTION_OFF, type ConnectionState } from '../protocol/connection-state';
import type { HostView } from '../protocol/views';

/** Every connection to another program, with the console page where the host can fix it. */
export function connectionsOf({
  production,
  crowd,
}: Pick<HostView, 'production' | 'crowd'>): (ConnectionState & { title: string; page: string })[] {
  const { obs, osc, automations, listeners } = production;
  const on = automations.filter(({ state }) => state === 'on');
  const failed = on.find(({ last }) => last.state === 'down');
  const unseen = automations.filter(({ state }) => state === 'unseen').length;
  const problem = failed
    ? `"${PUBLIC_EVENTS[failed.on]}" failed. ${failed.last.says}`
    : unseen > 0 && `${unseen} from a pack must be allowed or removed.`;
  const automated: ConnectionState = problem
    ? { state: 'down', says: problem }
    : on.length > 0
      ? { state: 'up', says: `${on.length} on.` }
      : CONNECTION_OFF;
  return [
    { title: 'OBS', page: 'remote', ...obs.connection },
    { title: 'Twitch chat', page: 'crowd', ...crowd.chat },
    { title: 'OSC in', page: 'links', ...osc.connection },
    { title: 'Automations', page: 'links', ...automated },
    {
      title: 'Events',
      page: 'links',
      ...(listeners > 0
        ? { state: 'up' as const, says: `${plural(listeners, 'listener')}.` }
        : CONNECTION_OFF),
    },
  ];
}
