import { z } from 'zod';
import type { ConnectionState } from './connection-state';

export const partnerSchema = z.object({ address: z.url({ protocol: /^http$/ }), name: z.string().max(100) });

/** This computer's role in a pair. A computer with no standby leads, and has no partner. */
export const pairingSchema = z.object({
  role: z.enum(['leads', 'follows', 'replaced']).default('leads'),
  partner: partnerSchema.nullable().default(null),
  /** Each take-over adds one. When both computers lead, the one with the lower term gives way. */
  term: z.int().min(0).default(0),
});

export type Partner = z.infer<typeof partnerSchema>;
export type Pairing = z.infer<typeof pairingSchema>;

export interface StandbyView extends Pick<Pairing, 'role' | 'partner'> {
  connection: ConnectionState;
  /** The code that another computer must type to become the standby. Null unless the host has asked for one. */
  code: string | null;
  /** On a standby: the evening that a take-over would continue, and when its latest update arrived. */
  copy: { title: string; at: number; missingFiles: number } | null;
}

export const USUAL_PORT = 7373;
export const PARTNER_ADDRESS_FORM = `an address such as 192.168.1.20:${USUAL_PORT}`;

/** Parses the other computer's address, as a person would type it. */
export function readPartnerAddress(text: string): string | undefined {
  const [, host, port = USUAL_PORT] =
    /^(?:http:\/\/)?([a-z\d](?:[a-z\d.-]*[a-z\d])?)(?::(\d{1,5}))?(?:\/.*)?$/.exec(
      text.trim().toLowerCase(),
    ) ?? [];
  return host === undefined || Number(port) > 65_535 ? undefined : `http://${host}:${Number(port)}`;
}
