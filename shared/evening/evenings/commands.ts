import { z } from 'zod';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import type { Archive } from '../archive';
import { edit } from '../edits';
import type { Evening } from '../evening';
import { asking, command, type EveningServices, group, unlisted } from '../row';
import { createEvening, createNext, nextSeason } from './making';
import { noteMade, openEvening, openNew } from './opening';

/** Opens the next evening. During a rehearsal, it only restarts the rehearsal. */
function beginNext(
  services: EveningServices,
  seasonOf: (old: Evening) => Parameters<Archive['create']>[0],
  label: string,
): void {
  const { tonight, archive } = services;
  if (tonight.isRehearsal) return tonight.rehearse();
  const { evening } = tonight;
  openNew(services, createNext(archive, evening, seasonOf(evening)), label);
}

/** Lends any evening to `work`, and closes it afterwards unless it is in use. */
function withEvening<T>({ archive, tonight }: EveningServices, id: string, work: (evening: Evening) => T): T {
  const evening = archive.open(id);
  try {
    return work(evening);
  } finally {
    if (!tonight.inUse.includes(id)) archive.close(evening);
  }
}

const eveningId = z.strictObject({ id: z.string() });
const titleSchema = z.string().trim().min(1, 'Give it a title.').max(LIMITS.titleLength);

export const EVENING_COMMANDS = [
  command({ id: 'evenings', title: 'Your evenings', label: 'Evenings…', group, panel: 'evenings' }),
  command({
    id: 'evening.new',
    title: 'Start a new evening',
    label: 'New evening…',
    group,
    ...asking(
      'Start the next evening of this season?',
      'It has the same plan and no results. This one is kept.',
    ),
    run: (services) => beginNext(services, ({ season }) => season, 'A new evening was started'),
  }),
  command({
    id: 'season.new',
    title: 'Start a new season',
    label: 'New season…',
    group,
    ...asking(
      'Start a new season, with a new evening?',
      'It has the same people and plan, and no results. The old one is kept.',
    ),
    run: (services) => beginNext(services, nextSeason, 'A new season was started'),
  }),
  command({
    ...unlisted,
    id: 'evening.create',
    title: 'Make an evening in a season of its own, and open it',
    args: z.strictObject({
      title: titleSchema,
      from: z.string().optional(),
      open: z.boolean().default(true),
    }),
    run(services, { title, from, open }) {
      const create = (source?: Evening): Evening => createEvening(services.archive, title, source);
      const evening = from === undefined ? create() : withEvening(services, from, create);
      if (open) return openNew(services, evening, `${title} was made`);
      services.archive.close(evening);
      noteMade(services.archive, evening, edit(`${title} was made`));
    },
  }),
  command({
    ...unlisted,
    id: 'evening.next',
    title: 'Make the evening that follows another in its season, and open it',
    args: eveningId,
    run(services, { id }) {
      const next = withEvening(services, id, (from) => createNext(services.archive, from, from.season));
      openNew(services, next, `The next evening of ${next.plan.value.title} was made`);
    },
  }),
  command({
    ...unlisted,
    id: 'evening.open',
    title: 'Open an evening as it was left',
    args: eveningId,
    run(services, { id }) {
      const evening = services.archive.open(id);
      openEvening(services, evening, edit(`${evening.plan.value.title} was opened`));
    },
  }),
  command({
    ...unlisted,
    id: 'evening.rename',
    title: 'Rename an evening',
    args: eveningId.extend({ title: titleSchema }),
    run: (services, { id, title }) =>
      withEvening(services, id, ({ plan }) =>
        // Undo reaches only the open evening's plan.
        plan.change(
          { title },
          id === services.tonight.evening.id ? edit(`${plan.value.title} was renamed`) : undefined,
        ),
      ),
  }),
  command({
    ...unlisted,
    id: 'evening.delete',
    title: 'Put an evening in the bin',
    args: eveningId,
    run({ archive, tonight }, { id }) {
      if (tonight.inUse.includes(id)) refuse('That evening is on the screens. Open another one first.');
      if (!archive.ids().includes(id)) refuse('There is no such evening.');
      archive.setBinned(id, true, edit(`${archive.summaryOf(id)?.title ?? 'An evening'} was deleted`));
    },
  }),
  command({
    ...unlisted,
    id: 'evening.restore',
    title: 'Bring an evening back from the bin',
    args: eveningId,
    run({ archive }, { id }) {
      if (!archive.binned().includes(id)) refuse('That evening is not in the bin.');
      archive.setBinned(id, false, edit(`${archive.summaryOf(id)?.title ?? 'An evening'} was brought back`));
    },
  }),
];
