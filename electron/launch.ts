import type { Archive } from '@shared/evening/archive';
import { REHEARSING } from '@shared/evening/order/commands';
import type { Flags } from './flags';
import type { FileContext } from './library/context';
import { loadAtStart } from './library/start-up';

/** Does what the command line asks of the evening that has been opened. It settles once the files that it names are in. */
export function obeyFlags(flags: Flags, context: FileContext, archive: Archive): Promise<void> {
  const { tonight, dispatcher, settings } = context;
  const { change, show, evening } = tonight;
  const isNew = change.kind === 'new';
  if (!isNew && !change.isDamaged && show.history.log.length > 0)
    dispatcher.tell('note', 'The show has resumed where it was. New show starts another.');
  const isFirstRun =
    archive.ids().length === 1 && evening.play.value.shows.size === 1 && show.undoLabel === undefined;
  if (flags.isBare && isFirstRun) dispatcher.panel = 'start';

  if (flags.rehearsal) {
    // The real show gets its defaults, and nothing that the flags ask for.
    void loadAtStart(context, { ...flags, load: [] }, isNew);
    tonight.rehearse(flags.newShow);
    dispatcher.tell('note', REHEARSING);
  }
  if (flags.mute) settings.mute();
  return loadAtStart(context, flags, isNew && !flags.rehearsal);
}
