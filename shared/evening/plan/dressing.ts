import { isEqual, pick } from 'es-toolkit';
import { z } from 'zod';
import { ownPath } from '../../protocol/order';
import { eveningPreferencesSchema } from '../../protocol/preferences';

/**
 * The part of a plan that sets the look of every screen. While an audience is watching, a change to it waits
 * off air.
 */
export const dressingSchema = eveningPreferencesSchema.omit({ keepers: true, explainOnAir: true }).extend({
  /** The host's own words: by language, and then by the catalogue's key. */
  rewordings: z.record(z.string(), z.record(z.string(), z.string())).default({}),
  /** The pictures, sounds, fonts and clips that the host has chosen, by `kind/slot`. Null means the built-in one. */
  media: z.record(z.string(), ownPath.nullable()).default({}),
  /** Whether the evening also uses the media and defaults in the user's folder. An evening from a pack doesn't. */
  usesFolders: z.boolean().default(true),
});
export type Dressing = z.infer<typeof dressingSchema>;

const TITLES: Record<keyof Dressing, string> = {
  title: 'the title',
  holdingText: "the holding screen's text",
  theme: 'the theme',
  brand: 'the brand colours',
  language: 'the language',
  currency: 'the money',
  rewordings: 'your words',
  media: 'your pictures and sounds',
  usesFolders: "your folder's pictures and sounds",
};
const FIELDS = Object.keys(TITLES) as (keyof Dressing)[];

export function dressingIn(plan: Dressing): Dressing {
  return pick(plan, FIELDS);
}

/** Lists what differs between two looks, in words for the host. */
export function differencesOf(one: Dressing, other: Dressing): string[] {
  return FIELDS.flatMap((field) => (isEqual(one[field], other[field]) ? [] : TITLES[field]));
}
