import type { Root } from 'react-dom/client';
import { Phone } from './Phone';
import { SeatStore } from './seat';

/** A lock ends whenever the page is hidden. Browsers offer one only to a secure address, such as this computer's own. */
function stayAwake(): void {
  if ('wakeLock' in navigator && !document.hidden) navigator.wakeLock.request().catch(() => {});
}

export function startPhone(root: Root): void {
  document.addEventListener('visibilitychange', stayAwake);
  addEventListener('pointerup', stayAwake, { once: true });
  stayAwake();
  root.render(<Phone seat={new SeatStore()} />);
}
