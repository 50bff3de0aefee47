import { PAGE_LABELS } from '@shared/protocol/outputs';
import { lazy, Suspense } from 'react';
import { createLastingRoot } from '../link/reload';
import '../stage/theme.css';
import { GuestStore } from './guest';
import { GuestPhone } from './GuestPhone';

// Loaded apart, so that a hall's many guests fetch only what they use.
const SeatPhone = lazy(() => import('./SeatPhone'));

/** A lock ends whenever the page is hidden. Browsers offer one only to a secure address, such as this computer's own. */
function stayAwake(): void {
  if ('wakeLock' in navigator && !document.hidden) navigator.wakeLock.request().catch(() => {});
}

document.addEventListener('visibilitychange', stayAwake);
addEventListener('pointerup', stayAwake, { once: true });
addEventListener('hashchange', () => location.reload());
stayAwake();

const page = location.pathname === '/join' ? 'join' : 'play';
const seatFor = (code: string) => <SeatPhone key={code} code={code} />;
document.title = `Big Board - ${PAGE_LABELS[page]}`;
createLastingRoot().render(
  <Suspense>
    {page === 'join' ? (
      <GuestPhone guest={new GuestStore()} seatFor={seatFor} />
    ) : (
      seatFor(location.hash.slice(1, 100))
    )}
  </Suspense>,
);
