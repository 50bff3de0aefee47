import type { Pairing } from '../protocol/standby';

/** The commands that affect only this computer's own screens and connections. */
const STILL_ALLOWED =
  /^(standby|displays|output|network)(\.|$)|^(close|quit|manual|media\.scan|warning\.dismiss)$/;

/** Why this computer takes no such command, while another one runs the show. */
export function whyStandingBy({ role }: Pairing, id = ''): string | undefined {
  if (role === 'leads' || STILL_ALLOWED.test(id)) return undefined;
  return role === 'follows'
    ? 'This computer is the standby. It takes no command until it takes over.'
    : 'The other computer has taken over, so this one takes no command.';
}
