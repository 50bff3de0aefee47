import { createHash, timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { hostname } from 'node:os';

const LOOPBACK_NAME = /^(localhost|127\.0\.0\.1|\[::1\])$/;
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function sameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(digest(given), digest(secret));
}

export function isLoopback(address: string | undefined): boolean {
  return address === '127.0.0.1' || address === '::1';
}

function namesThisComputer(name: string, lan: boolean): boolean {
  const own = hostname()
    .toLowerCase()
    .replace(/\.local$/, '');
  // A number can't be pointed elsewhere, as a stranger's name can be pointed here.
  return LOOPBACK_NAME.test(name) || (lan && (isIP(name) !== 0 || name === own || name === `${own}.local`));
}

/** Keeps out web pages from elsewhere. Gives the reason, if there is one. */
export function whyForeign(
  host: string | undefined,
  origin: string | undefined,
  lan: boolean,
): string | undefined {
  const name = /^([\w.-]+|\[::1\])(:\d+)?$/.exec(host ?? '')?.[1] ?? '';
  if (!namesThisComputer(name.toLowerCase(), lan)) return 'The Host header does not name this computer.';
  return origin === undefined || origin === `http://${host}`
    ? undefined
    : 'Requests from other sites are refused.';
}

export function bearerOf(authorization: string | undefined): string {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? '';
}

/** A browser keeps its sign-in in a cookie. The name and value come from the token, so two shows can share a computer. */
export function cookieFor(token: string): string {
  return `big-board-${digest(`name ${token}`).toString('hex').slice(0, 8)}=${digest(`value ${token}`).toString('hex')}`;
}

export function isSignedIn(
  authorization: string | undefined,
  cookies: string | undefined,
  token: string,
): boolean {
  return (
    sameSecret(bearerOf(authorization), token) ||
    (cookies ?? '').split(/; */).some((each) => sameSecret(each, cookieFor(token)))
  );
}
