import type { IncomingHttpHeaders } from 'node:http';
import type { HostPage } from '@shared/protocol/outputs';
import { ROLE_PAGES, TOKEN_HOLDERS, type TokenHolder } from '@shared/protocol/roles';
import { bearerOf, hasCookieFor, sameSecret } from './access';

export type Holder = 'host' | TokenHolder;
export type Tokens = Record<Holder, string>;

const HOLDERS: readonly Holder[] = ['host', ...TOKEN_HOLDERS];

export function mayOpen(holder: Holder, page: HostPage): boolean {
  return holder === 'host' || (holder !== 'standby' && ROLE_PAGES[holder].includes(page));
}

export function holderOf(token: string, tokens: Tokens): Holder | undefined {
  return HOLDERS.find((holder) => sameSecret(token, tokens[holder]));
}

/**
 * Whom a request is signed in as, the host first. A valid token in the request decides alone, and otherwise
 * its cookies do.
 */
export function holdersIn(
  { authorization, cookie }: IncomingHttpHeaders,
  tokens: Tokens,
  inAddress = '',
): Holder[] {
  const named = holderOf(inAddress.trim(), tokens) ?? holderOf(bearerOf(authorization), tokens);
  return named ? [named] : HOLDERS.filter((holder) => hasCookieFor(tokens[holder], cookie));
}
