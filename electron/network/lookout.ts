import { createHash } from 'node:crypto';
import type { Settings } from '@shared/desk/settings';
import { type Lookout, LOOKOUT_PATH } from '@shared/protocol/lookout';

/** Names a pair in public, so that no page moves to a stranger who has the standby's old address. */
export function pairOf({ roleTokens }: Settings): string {
  return createHash('sha256').update(`pair ${roleTokens.standby}`).digest('hex').slice(0, 16);
}

/** Where a page should go once the other computer leads. A standby's own screens stay with it. */
export function lookoutFor(page: 'screen' | 'phone', settings: Settings): Lookout | undefined {
  const { role, partner, term } = settings.standby;
  if (!partner || (role === 'follows' && page === 'screen')) return undefined;
  return {
    address: partner.address,
    path: `${LOOKOUT_PATH}?pair=${pairOf(settings)}&term=${role === 'leads' ? term : -1}`,
  };
}
