import type { AutomationDeed } from '../protocol/production';
import { PLACEHOLDERS } from '../protocol/public-events';
import { refuse } from '../refusal';

// Placeholders are filled with users' text, such as names, so each value must be escaped for where it goes.

const PLACEHOLDER = new RegExp(`\\{(${Object.keys(PLACEHOLDERS).join('|')})\\}`, 'g');

type Values = Partial<Record<keyof typeof PLACEHOLDERS, string | number>>;
type HttpDeed = Extract<AutomationDeed, { kind: 'http' }>;
type OscValue = { type: 'string'; value: string } | { type: 'integer' | 'float'; value: number };

function fill(template: string, values: Values, escape: (text: string) => string): string {
  return template.replace(PLACEHOLDER, (_whole, name: keyof Values) => {
    // A missing number becomes 0, so that the result is still a number.
    const value = values[name] ?? (typeof PLACEHOLDERS[name] === 'number' ? 0 : '');
    return escape(String(value).replace(/\p{Cs}|\0/gu, ''));
  });
}

/** A path segment of one or two dots would change the path, even when encoded, so it is replaced. */
const inUrl = (text: string): string => (/^\.+$/.test(text) ? '_' : encodeURIComponent(text));

const BODIES = {
  json: { type: 'application/json', escape: (text: string) => JSON.stringify(text).slice(1, -1) },
  form: { type: 'application/x-www-form-urlencoded', escape: encodeURIComponent },
  text: { type: 'text/plain; charset=utf-8', escape: (text: string) => text },
};

export function requestOf(
  { method, url, format, body, authorization }: HttpDeed,
  values: Values,
): { url: string; method: string; headers: Record<string, string>; body?: string } {
  const hasBody = method !== 'GET' && body !== '';
  return {
    url: fill(url, values, inUrl),
    method,
    headers: {
      ...(hasBody && { 'Content-Type': BODIES[format].type }),
      ...(authorization && { Authorization: authorization }),
    },
    ...(hasBody && { body: fill(body, values, BODIES[format].escape) }),
  };
}

/** The template alone decides how many values there are, and which are numbers. */
export function oscOf(
  { address, values: template }: { address: string; values: string },
  values: Values,
): { address: string; args: OscValue[] } {
  const args = Array.from(template.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]): OscValue => {
    const sample = quoted === undefined ? fill(word, PLACEHOLDERS, String) : '';
    const value = fill(quoted ?? word, values, String);
    if (!/^-?\d*\.?\d+$/.test(sample)) return { type: 'string', value };
    return { type: sample.includes('.') ? 'float' : 'integer', value: Number(value) };
  });
  return { address: fill(address, values, (text) => text.replace(/[^\w.-]/g, '_')), args };
}

/** Refuses a JSON body that isn't valid, such as one with `{name}` outside quotes. */
export function checkDeed(deed: AutomationDeed): void {
  const { body } = deed.kind === 'http' && deed.format === 'json' ? requestOf(deed, PLACEHOLDERS) : {};
  try {
    if (body !== undefined) JSON.parse(body);
  } catch {
    refuse('The body is not JSON. Text goes between double quotes, as in {"who": "{name}"}.');
  }
}

export function describeDeed(deed: AutomationDeed): string {
  if (deed.kind === 'osc') return `Send OSC ${deed.address} ${deed.values} to ${deed.host}:${deed.port}`;
  if (deed.kind === 'http')
    return `${deed.method} ${deed.url}${deed.method !== 'GET' && deed.body ? ` with ${deed.body}` : ''}`;
  return deed.kind === 'scene'
    ? `Cut OBS to ${deed.scene}`
    : `${deed.visible ? 'Show' : 'Hide'} ${deed.source} in OBS's scene ${deed.scene}`;
}
