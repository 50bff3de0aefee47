import { difference } from 'es-toolkit';
import type { Evening } from '@shared/evening/evening';
import { REHEARSING } from '@shared/evening/order/commands';
import type { Flags } from './flags';
import type { FileContext } from './library/context';
import { isPack } from './library/jobs/pack-file';
import { loadAtStart, openPackAtStart } from './library/start-up';

/** A pack opens an evening of its own, and the other flags then apply to that. */
export const packsIn = ({ load }: Flags): string[] => load.filter((file) => isPack(file));

/** Does what the command line asks of the evening that has been opened. It settles once the files that it names are in. */
export async function obeyFlags(flags: Flags, context: FileContext): Promise<void> {
  const { tonight, dispatcher, settings, archive, tasks } = context;
  const { change, show, evening } = tonight;
  const packs = packsIn(flags);
  const errors: string[] = [];
  if (change.kind !== 'new' && !change.isDamaged && show.history.log.length > 0)
    dispatcher.tell('note', 'The show has resumed where it was. New show starts another.');
  const isFirstRun =
    archive.ids().length === 1 && evening.play.value.shows.size === 1 && show.undoLabel === undefined;
  if (flags.isBare && isFirstRun) dispatcher.panel = 'start';
  if (flags.mute) settings.mute();

  for (const pack of packs)
    await openPackAtStart(context, pack, flags.evening).catch(({ message }: Error) => errors.push(message));
  tasks.change(() => {
    if (packs.length > 0) dress(tonight.evening, flags);
    if (flags.rehearsal) {
      tonight.rehearse(flags.newShow);
      dispatcher.tell('note', REHEARSING);
    } else if (packs.length > 0 && flags.newShow) tonight.startNew(flags.newShow);
    errors.push(...loadAtStart(context, difference(flags.load, packs), flags));
    for (const error of errors) console.error(error);
    if (errors.length > 0) dispatcher.tell('refusal', errors.join(' '));
  });
}

/** The language and the money that flags give go on air at once. */
export function dress({ plan, play }: Evening, { ownShow }: Flags): void {
  plan.change(ownShow);
  play.change({ aired: play.value.aired && { ...play.value.aired, ...ownShow } });
}
