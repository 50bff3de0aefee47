import { mapValues, omit, uniq } from 'es-toolkit';
import type { Manifest } from '../../formats/pack';
import { UnreadableFile } from '../../formats/problems';
import { LIMITS } from '../../limits';
import { type CrowdRules, crowdRulesSchema } from '../../protocol/crowd';
import { hasAddress } from '../../protocol/has-address';
import type { FileRef, Item } from '../../protocol/order';
import { checkedPatch, type Patch } from '../book';
import type { Evening } from '../evening';
import { PLAN, type PlanState } from '../plan/plan';
import { PLAY, type PlayState } from '../play/play';
import { SEASON, seasonRulesSchema, type SeasonState } from '../season';
import { peopleOfPlan, planToCopy } from './making';

/** An evening's books, as a pack carries them. */
export interface PackedBooks {
  plan: Patch<PlanState>;
  season: Patch<SeasonState>;
  play?: { book: Patch<PlayState>; asked: string[] };
}

/** Drops the chat server's address, so that a pack can't make the program connect somewhere else. */
const crowdRulesOf = (rules: Patch<PlanState>['crowd']): CrowdRules =>
  crowdRulesSchema.parse({ ...rules, chatAddress: undefined });

/**
 * Packs only the automations that are on, without their credentials. `addresses` has the ids of those whose
 * addresses the host has agreed to include.
 */
export function booksToPack(evening: Evening, withPlay: boolean, addresses: readonly number[]): PackedBooks {
  const { plan, play, season } = evening;
  const automations = plan.value.automations
    .filter((each) => each.state === 'on' && (!hasAddress(each) || addresses.includes(each.id)))
    .map((each) =>
      each.deed.kind === 'http' ? { ...each, deed: { ...each.deed, authorization: '' } } : each,
    );
  const packed = {
    ...(withPlay ? plan.asPatch() : planToCopy(evening)),
    automations,
    crowd: crowdRulesOf(plan.value.crowd),
  };
  if (!withPlay)
    return {
      plan: packed,
      season: { ...seasonRulesSchema.parse(season.book.value), ...peopleOfPlan(evening) },
    };
  const { running, shows } = play.value;
  const book = {
    ...play.asPatch(),
    aired: null,
    loadedAtStart: [],
    running: running?.evening === evening.id ? running : null,
    // Where a show's files came from means nothing on another computer.
    shows: Object.fromEntries([...shows].map(([name, row]) => [name, omit(row, ['material'])])),
  };
  return {
    plan: packed,
    season: season.book.asPatch(),
    play: { book, asked: [...season.asked.value.asked.keys()] },
  };
}

/** A pack can come from anyone. What can't be used is named in `lost`, and no automation works until the host has allowed it. */
export function booksIn({ plan, season, play }: Manifest, lost: string[]): PackedBooks {
  const checked = checkedPatch<PlanState>(PLAN, plan, lost);
  const items = Object.entries(checked.items ?? {}).filter(
    ([id, item]) => item?.id === id && checked.order?.includes(id),
  );
  if (items.length > LIMITS.items)
    throw new UnreadableFile(`A running order has at most ${LIMITS.items} items.`);
  const ids = items.map(([id]) => id);
  const books = {
    plan: {
      ...checked,
      usesFolders: false,
      crowd: crowdRulesOf(checked.crowd),
      automations: checked.automations?.map((each) => ({ ...each, state: 'unseen' as const })),
      items: Object.fromEntries(items),
      order: uniq(checked.order ?? []).filter((id) => ids.includes(id)),
      nextItem: Math.max(checked.nextItem ?? 1, ...ids.map((id) => Number(id.slice(1)) + 1 || 1)),
    },
    season: checkedPatch<SeasonState>(SEASON, season, lost),
    play: play && {
      book: { ...checkedPatch<PlayState>(PLAY, play.book, lost), aired: null },
      asked: play.asked,
    },
  };
  checkJoins(books.season);
  return books;
}

/** Refuses people who are merged into each other in a circle, since their ids could never be resolved. */
function checkJoins({ people = {} }: Patch<SeasonState>): void {
  const resolved = new Set<string>();
  for (const first of Object.keys(people)) {
    const chain = new Set<string>();
    for (let id: string | null | undefined = first; id && !resolved.has(id); id = people[id]?.sameAs) {
      if (chain.has(id)) throw new UnreadableFile("The pack's list of people is damaged.");
      chain.add(id);
    }
    for (const id of chain) resolved.add(id);
  }
}

export interface PathChanges {
  /** `game` is that of the item, where the file is an item's. */
  ofGame(file: FileRef, game: string | undefined): FileRef;
  ofItem(path: string): string;
  ofSlot(path: string, slot: string): string;
}

/** Returns the plan with the path of every file changed. */
export function withPaths(plan: Patch<PlanState>, change: PathChanges): Patch<PlanState> {
  const ofItem = (item: Item): Item => {
    if (item.kind === 'game')
      return { ...item, files: item.files.map((file) => change.ofGame(file, item.game)) };
    return 'media' in item && item.media !== null ? { ...item, media: change.ofItem(item.media) } : item;
  };
  return {
    ...plan,
    files: plan.files?.map((file) => change.ofGame(file, file.game)),
    items: mapValues(plan.items ?? {}, (item) => item && ofItem(item)),
    media: mapValues(plan.media ?? {}, (file, slot) => file && change.ofSlot(file, slot)),
  };
}
