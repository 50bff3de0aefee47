import { Suspense } from 'react';
import { PAGE_LABELS } from '@shared/protocol/outputs';
import { createLastingRoot } from '../link/reload';
import { Phone } from './Phone';
import { unpack } from './moving';
import { PhoneStore } from './phone';

import '../stage/theme.css';

/** A wake lock ends whenever the page is hidden. Browsers offer it only on secure origins, such as localhost. */
function stayAwake(): void {
  if ('wakeLock' in navigator && !document.hidden) navigator.wakeLock.request().catch(() => {});
}

document.addEventListener('visibilitychange', stayAwake);
addEventListener('pointerup', stayAwake, { once: true });
addEventListener('hashchange', () => location.reload());
stayAwake();

const page = location.pathname === '/join' ? 'join' : 'play';
const luggage = unpack();
// A code from the host is in the URL's fragment, which survives a reload and is never sent to a server.
const phone = new PhoneStore(location.hash.slice(1, 100), luggage);
document.title = `Big Board - ${PAGE_LABELS[page]}`;
createLastingRoot().render(
  <Suspense>
    <Phone phone={phone} />
  </Suspense>,
);
