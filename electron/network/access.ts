import { createHash, timingSafeEqual } from 'node:crypto';
import { STATUS_CODES, type IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import type { Duplex } from 'node:stream';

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
  // IP addresses are safe from DNS rebinding, by which a stranger's domain can be pointed at this computer.
  return LOOPBACK_NAME.test(name) || (lan && (isIP(name) !== 0 || name === own || name === `${own}.local`));
}

const nameIn = (host = ''): string => /^([\w.-]+|\[::1\])(:\d+)?$/.exec(host)?.[1]?.toLowerCase() ?? '';

const FORWARDING = [
  'forwarded',
  'via',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'cf-connecting-ip',
];

function namesPublicHost(host: string | undefined, publicUrl: string | null): boolean {
  if (publicUrl === null || host === undefined) return false;
  const url = new URL(publicUrl);
  // Some proxies drop the port. Where the name is also this computer's, only the port tells the two apart.
  return (
    host.toLowerCase() === url.host ||
    (nameIn(host) === url.hostname && !namesThisComputer(url.hostname, true))
  );
}

/** Whether a request came through the host's tunnel or proxy. Its address says nothing, since that is the proxy's. */
export function cameThroughProxy(headers: IncomingHttpHeaders, publicUrl: string | null): boolean {
  return (
    publicUrl !== null &&
    (namesPublicHost(headers.host, publicUrl) ||
      headers.origin === publicUrl ||
      FORWARDING.some((name) => name in headers))
  );
}

/** Keeps out web pages from elsewhere. Gives the reason, if there is one. */
export function whyForeign(
  host: string | undefined,
  origin: string | undefined,
  lan: boolean,
  publicUrl: string | null = null,
): string | undefined {
  if (!namesThisComputer(nameIn(host), lan) && !namesPublicHost(host, publicUrl))
    return 'The Host header does not name this computer.';
  return origin === undefined || origin === `http://${host}` || origin === publicUrl
    ? undefined
    : 'Requests from other sites are refused.';
}

/** For the crowd's port, whose page came from another port of this computer. */
export function isOwnPage(host: string | undefined, origin: string | undefined, lan: boolean): boolean {
  return (
    namesThisComputer(nameIn(host), lan) &&
    (origin === undefined || nameIn(origin.replace('http://', '')) === nameIn(host))
  );
}

export function turnAway(socket: Duplex, status: number, error: string): void {
  const body = JSON.stringify({ error });
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
  );
}

export function bearerOf(authorization: string | undefined): string {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? '';
}

/** A browser keeps its sign-in in a cookie. The name and value come from the token, so two shows can share a computer. */
export function cookieFor(token: string): string {
  return `big-board-${digest(`name ${token}`).toString('hex').slice(0, 8)}=${digest(`value ${token}`).toString('hex')}`;
}

export function hasCookieFor(token: string, cookies = ''): boolean {
  return cookies.split(/; */).some((each) => sameSecret(each, cookieFor(token)));
}
