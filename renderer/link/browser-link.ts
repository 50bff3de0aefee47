import type { Link } from '@shared/protocol/link';
import type { FromBrowser } from '@shared/protocol/messages';
import { DONE, type Outcome } from '@shared/refusal';
import { Socket } from './socket';

function takeDownload(outcome: Outcome): Outcome {
  if (outcome.ok && outcome.download)
    Object.assign(document.createElement('a'), { href: outcome.download, download: '' }).click();
  return outcome;
}

/**
 * Connects a browser to the show, as the preload script does a window. The socket says hello each time that
 * it connects.
 */
export function browserLink(
  page: Extract<FromBrowser, { type: 'hello' }>['page'],
  onConnected: (connected: boolean) => void,
): Link {
  // The cookie is set by now, and the token should not sit in the address bar.
  const address = new URL(location.href);
  address.searchParams.delete('token');
  history.replaceState(null, '', address);

  // A host's page that is turned away is asked to sign in again.
  const socket = new Socket<FromBrowser>(
    { type: 'hello', page },
    { code: location.hash.slice(1), onTurnedAway: () => location.reload() },
  );
  socket.onConnected = onConnected;
  return {
    send: (message) =>
      message.type === 'hello' || message.type === 'drop'
        ? Promise.resolve(DONE)
        : socket.send(message).then(takeDownload),
    listen(listener) {
      socket.onMessage = (message) =>
        (message.type === 'snapshot' || message.type === 'update') && listener(message);
    },
  };
}
