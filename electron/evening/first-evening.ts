import type { Archive } from '@shared/evening/archive';
import type { Evening } from '@shared/evening/evening';
import { nameKey } from '@shared/kit/names';
import { attempt } from '@shared/refusal';
import type { Storage } from '../storage/open';

/** The evening that was open last, or the latest of the `title` that a flag has named. If there is none, it is made. */
export function firstEvening(
  archive: Archive,
  { settings, saver }: Storage,
  title: string | undefined,
): Evening {
  const ids = archive.ids();
  const last = settings.value.evening;
  const wanted =
    title === undefined
      ? (ids.find((id) => id === last) ?? ids.at(-1))
      : ids.findLast((id) => nameKey(archive.summaryOf(id)?.title ?? '') === nameKey(title));
  if (title === undefined && last !== null && wanted !== last)
    saver.reportDamage(
      `The evening that was open is not in your folder. This is ${wanted ? 'the latest that is' : 'a new one'}.`,
    );

  let evening: Evening | undefined;
  const opened = attempt(() => void (evening = wanted === undefined ? undefined : archive.open(wanted)));
  if (!opened.ok) saver.warn(`${opened.error} This is a new evening.`);
  evening ??= archive.create({ book: {}, asked: {} }, { title }, {});
  settings.update({ evening: evening.id });
  return evening;
}
