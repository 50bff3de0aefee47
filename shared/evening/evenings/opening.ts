import type { Archive } from '../archive';
import type { Edit } from '../book';
import { edit } from '../edits';
import type { Evening } from '../evening';
import { cue } from '../order/items';
import { coversGame, held } from '../play/on-air';
import type { EveningServices } from '../row';
import type { NewShow } from '../new-show';

export type Opener = Pick<EveningServices, 'tonight' | 'archive' | 'rememberOpen'>;

/** The `first` show is for an evening that has none to resume. */
export function openEvening(opener: Opener, evening: Evening, by: Edit, first?: NewShow): void {
  const { tonight } = opener;
  const wasHolding = tonight.onAir.kind === 'holding';
  opener.rememberOpen(evening.id, by);
  tonight.open(evening, first);
  if (wasHolding && tonight.onAir.kind !== 'holding') tonight.putOnAir(held(tonight.onAir));
}

/** The edit takes the evening out of the bin, so that undoing it leaves no stray evening in the list. */
export function noteMade(archive: Archive, { id }: Evening, by: Edit): void {
  archive.setBinned(id, true);
  archive.setBinned(id, false, by);
}

export function openNew(opener: Opener, evening: Evening, label: string, first?: NewShow): void {
  const by = edit(label);
  // Whatever covered the game, Holding now does, so that the audience doesn't see the new evening before the host is ready.
  if (coversGame(opener.tonight.onAir)) evening.play.change({ onAir: held(evening.play.value.onAir) });
  noteMade(opener.archive, evening, by);
  openEvening(opener, evening, by, first);
  cue(evening);
}
