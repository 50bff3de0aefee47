import { findInAnyCase } from '../storage/library';
import type { FileContext } from './context';
import { isLoadedAsItIs } from './freshness';
import { loadAtStart } from './loading';

function defaultsFiles({ dispatcher, folders }: FileContext): string[] {
  const name = dispatcher.show.game.files?.defaults;
  const found = name && findInAnyCase(folders.data, name);
  return found ? [found] : [];
}

/** Loads the user's defaults into the running show. */
export function loadDefaults(context: FileContext): void {
  loadAtStart(context, defaultsFiles(context));
}

/** A host who looks round first, and then puts the file in or mends it, has not yet begun. */
export function defaultsAtStart(context: FileContext, isNewShow: boolean): string[] {
  if (isNewShow) return defaultsFiles(context);
  const untouched = context.dispatcher.show.history.log.length <= context.settings.value.loadedAtStart.length;
  return untouched ? defaultsFiles(context).filter((file) => !isLoadedAsItIs(context, file)) : [];
}
