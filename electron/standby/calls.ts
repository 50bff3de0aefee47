import { z } from 'zod';
import { refuse } from '@shared/refusal';
import { parseAs } from '../storage/json';
import { refusalOf } from './follower';
import { type Claim, claimSchema } from './messages';

// The requests that one computer of a pair makes of the other.

const PAIR_MS = 4000;
const CLAIM_MS = 900;

function post(url: string, body: object, ms: number, headers = {}): Promise<Response> {
  return fetch(url, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(ms),
  });
}

/** Trades the code that the main computer shows for its standby token. */
export async function askForToken(address: string, code: string, version: string): Promise<string> {
  const response = await post(`${address}/standby/pair`, { code, version }, PAIR_MS).catch(() =>
    refuse(
      `Nothing answers at ${address}. Both computers must be on one network, and the main one must be open to it.`,
    ),
  );
  const body = await response.text();
  return (
    parseAs(z.object({ token: z.string().min(16) }), body)?.token ?? refuse(refusalOf(response.status, body))
  );
}

/** Tells the other computer that this one leads, and returns its claim. Returns undefined if it doesn't answer. */
export async function exchangeClaims(
  address: string,
  token: string,
  claim: Claim,
): Promise<Claim | undefined> {
  try {
    const response = await post(`${address}/standby/claim`, claim, CLAIM_MS, {
      Authorization: `Bearer ${token}`,
    });
    return parseAs(claimSchema, await response.text());
  } catch {
    return undefined;
  }
}

/** The pictures and clips that the main computer's screens are showing. */
export async function fetchMedia(address: string, request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const range = request.headers.get('Range');
  try {
    const response = await fetch(address + pathname + search, {
      headers: range ? { Range: range } : {},
      redirect: 'error',
    });
    return new Response(response.body, response);
  } catch {
    return new Response('Not found', { status: 404 });
  }
}
