import type { PackWanted } from '@shared/desk/services';
import { newGame, optionsAfter, peopleIn } from '@shared/engine/new-game';
import type { ShowData } from '@shared/engine/show-data';
import type { Edit } from '@shared/evening/book';
import { openNew } from '@shared/evening/evenings/opening';
import { booksIn, booksToPack, withPaths } from '@shared/evening/evenings/packing';
import { settled } from '@shared/evening/order/items';
import type { FileSource } from '@shared/formats/files';
import { MEDIA_KINDS } from '@shared/formats/media';
import type { Manifest } from '@shared/formats/pack';
import { gameCalled, GAMES } from '@shared/games';
import { plural } from '@shared/kit/money';
import { isUnnamed } from '@shared/kit/seats';
import { refuse } from '@shared/refusal';
import { diskLibrary } from '../storage/disk';
import { fullPath } from '../storage/folders';
import { headerOf, isLaterVersion, readJournal } from '../storage/journal-format';
import { frame } from '../storage/line-frame';
import { gameOf } from '../storage/show-shelf';
import type { FileContext } from './context';
import type { ToPack } from './jobs/pack-making';
import { type Plan, problemsIn } from './jobs/plan';
import { checkPlan, loadFile, type Use } from './loading';
import { defaultsOf, locate, readingsIn } from './notes';

/** What loading a pack does, in words for the host. */
export function consequencesOf(manifest: Manifest): string[] {
  const {
    plan: { title, order = [], expected = [], automations = [] },
    play,
  } = booksIn(manifest, []);
  const holds = [
    order.length > 0
      ? `a running order of ${plural(order.length, 'item')}`
      : gameCalled(manifest.show.game).title,
    ...(expected.length > 0 ? [`a list of ${plural(expected.length, 'name')}`] : []),
    ...(play ? ['all that has been played so far'] : []),
  ];
  return [
    `It opens as a new evening, ${title}, with ${new Intl.ListFormat('en-GB').format(holds)}. The screens change to it, and your other evenings stay as they are.`,
    ...(play
      ? ['Its league starts from this evening. The earlier evenings of its season are not in a pack.']
      : []),
    ...(automations.length > 0
      ? [`It has ${plural(automations.length, 'automation')}. None works until you allow it, under Connect.`]
      : []),
  ];
}

/** Makes a new evening of a pack, in a season of its own, and opens it. */
export async function loadPack(context: FileContext, plan: Plan, title?: string): Promise<void> {
  const { run, tasks, archive, settings, questions, dispatcher, folders, tonight } = context;
  checkPlan(plan);
  const pack = plan.pack ?? refuse('That is not a show pack.');
  const { plan: planned, season, play, journals, banks } = await run('unpackEvening', plan.file, pack);
  const { game, mode, names, options } = pack.manifest.show;
  const library = diskLibrary(folders.shippedData);
  // Before anything is made, so that a show which can't be read leaves no half of an evening.
  const shows = Object.keys(play?.book.shows ?? {}).map(
    (name) => [name, showIn(name, journals.get(name), library)] as const,
  );

  tasks.change(() => {
    const asked = Object.fromEntries((play?.asked ?? []).map((id) => [id, true as const]));
    const evening = archive.create(
      { book: season, asked: { asked } },
      { ...planned, ...(title && { title }) },
      { ...play?.book, running: null },
    );
    for (const bank of banks) if (!questions.has(bank.id)) questions.add(bank);
    for (const [name, data] of shows) evening.parts.shelf.begin(data, name).close(data);
    const running = shows.find(([name]) => name === play?.book.running?.show)?.[0];
    if (running) evening.play.change({ running: { evening: evening.id, show: running } });
    evening.plan.change({
      items: Object.fromEntries(evening.items.map((item) => [item.id, settled(item, evening)])),
    });
    // Whoever has reduced the flashing has a guest who needs that.
    if (pack.manifest.reducedFlashing) settings.update({ reducedFlashing: true });
    const opener = {
      tonight,
      archive,
      rememberOpen: (id: string, by: Edit) => settings.update({ evening: id }, by),
    };
    const name = plan.reports[0]?.name;
    openNew(opener, evening, `${name} was loaded`, {
      game,
      mode,
      setup: { names, seats: names?.length || undefined, options },
    });
    dispatcher.tell(
      'note',
      [`Loaded ${name} as a new evening.`, ...problemsIn(plan.reports, 'warning')].join(' '),
    );
  });
}

function showIn(name: string, text: string | undefined, library: FileSource): ShowData {
  const game = gameOf(name);
  if (!game || text === undefined) refuse(`The pack lacks its show ${name}, so nothing was loaded.`);
  if (isLaterVersion(text, game)) refuse('A later version of Big Board played the shows in this pack.');
  const { show, damaged, torn } = readJournal(text, game, () => newGame(game, { library }));
  return damaged.length > 0 || torn
    ? refuse(`The pack's show ${name} is damaged, so nothing was loaded.`)
    : show;
}

export function loadAny(context: FileContext, plan: Plan, use?: Use): Promise<void> {
  return plan.pack ? loadPack(context, plan) : loadFile(context, plan, use);
}

/** The open evening, as the job that makes a pack takes it. A rehearsal is no part of it. */
export function toPack(context: FileContext, { play, addresses }: PackWanted): ToPack {
  const { settings, tonight, folders, media } = context;
  if (play && tonight.isRehearsal) refuse('Leave the rehearsal first, to pack what has really been played.');
  const { realEvening: evening, show } = tonight;
  const { game, state } = show;
  const books = booksToPack(evening, play, addresses);
  const played = GAMES.filter(
    (each) => each === game || evening.items.some((item) => item.kind === 'game' && item.game === each.id),
  );
  // What lies in the user's folder serves the evening too, and the other computer won't have it.
  const defaults = played.flatMap((each) => defaultsOf(context, each, evening.plan.value) ?? []);
  const { files, paths } = media.planned;
  const slots = MEDIA_KINDS.flatMap((kind) =>
    Object.entries(files[kind]).map(
      ([slot, { url }]) => [`${kind}/${slot}`, paths.get(url) ?? null] as const,
    ),
  );
  const plan = withPaths(
    { ...books.plan, files: [...defaults, ...evening.plan.value.files], media: Object.fromEntries(slots) },
    {
      ofItem: (file) => fullPath(folders, file),
      ofSlot: (file) => file,
      ofGame(ref) {
        const { file, options } = locate(context, ref);
        return { ...ref, path: file, options };
      },
    },
  );
  const journalOf = (name: string): string => {
    const data = name === tonight.showName ? show : evening.parts.shelf.read(name);
    return [headerOf(data), ...data.history.lines].map(frame).join('');
  };
  return {
    books: { ...books, plan },
    readings: readingsIn(context),
    reducedFlashing: settings.value.reducedFlashing,
    journals: new Map(Object.keys(books.play?.book.shows ?? {}).map((name) => [name, journalOf(name)])),
    show: {
      game: game.id,
      mode: state.mode,
      names: peopleIn(game.modes, state).map((sitter) => (isUnnamed(sitter) ? '' : sitter.name)),
      options: { ...optionsAfter(game, state) },
    },
  };
}
