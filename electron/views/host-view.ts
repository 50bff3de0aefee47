import { mapValues, partition, uniqBy } from 'es-toolkit';
import { editToTake } from '@shared/desk/edits';
import { setupViewOf } from '@shared/desk/show-views';
import { optionsAfter } from '@shared/engine/new-game';
import { soundtrackIn } from '@shared/engine/sounds';
import { listedTeams } from '@shared/evening/crowd/door';
import { bestOfCrowd } from '@shared/evening/crowd/leaders';
import { eveningsViewOf } from '@shared/evening/evenings/views';
import { Caster } from '@shared/evening/order/casting';
import { stepsOnAir } from '@shared/evening/order/ceremonies';
import { PrizeDraw } from '@shared/evening/order/draw';
import { latestVisit } from '@shared/evening/order/progress';
import { holdersOf, rosterFor } from '@shared/evening/people/seating';
import { doubtsIn, namesInOrder, presentViewOf } from '@shared/evening/people/views';
import { tableIn } from '@shared/evening/play/on-air';
import { localTime } from '@shared/evening/tables/csv';
import { tablesViewOf } from '@shared/evening/tables/views';
import { overdrawn, stockIn, winningsOf } from '@shared/evening/tables/winnings';
import type { Tonight } from '@shared/evening/tonight';
import { kindsOf } from '@shared/formats/files';
import { ALL_FORMATS, GAMES } from '@shared/games';
import { plural } from '@shared/kit/money';
import { nameKey } from '@shared/kit/names';
import { Memo } from '@shared/memo';
import { computerPreferencesSchema, eveningPreferencesSchema, fieldsIn } from '@shared/protocol/preferences';
import type { TableName } from '@shared/protocol/tables';
import type { HostView, PeopleView, PhonesView, ServerView, StoredShow } from '@shared/protocol/views';
import { orderViewOf } from './order-views';
import type { Parts } from './parts';
import type { StageViews } from './stage-view';
import { unreadyOf } from './unready';
import { groupsOf } from '@shared/lists';

const MOST_SHOWS_LISTED = 200;
const PAGES_WITH_PEOPLE = new Set(['people', 'new-show', 'order', 'start']);

const EDITABLE = kindsOf(ALL_FORMATS).flatMap((kind) => {
  const editing = ALL_FORMATS.find((format) => format.kind === kind && format.editing)?.editing;
  return editing ? { kind, ...editing } : [];
});

const GAME_VIEWS = GAMES.map((game) => ({
  id: game.id,
  title: game.title,
  blurb: game.blurb,
  modes: game.modes,
  kinds: kindsOf(game.files?.formats ?? []),
  standardOptions: optionsAfter(game, undefined),
  presets: game.options?.presets ?? [],
}));

const COVERS: Record<TableName, string> = {
  standings: 'The standings are covering the scoreboard. Prepare, then Standings, takes them down.',
  winnings: 'Who won what is covering the scoreboard. Prepare, then Prizes, takes it down.',
  bracket: 'The bracket is covering the scoreboard. Running order takes it down.',
  league: 'The league is covering the scoreboard. Prepare, then Standings, takes it down.',
  records: 'The records are covering the scoreboard. Prepare, then Standings, takes them down.',
  code: 'The code is covering the scoreboard. Its lit button takes it down, and so does a new question.',
  leaders:
    'The leaders are covering the scoreboard. Their lit button takes them down, and so does a new question.',
  teams:
    'The teams are covering the scoreboard. Their lit button takes them down, and so does a new question.',
};

function warningsOf({ tonight, saver, loop, library, outputs, offAir }: Parts, server: ServerView): string[] {
  const { onAir, evening, home } = tonight;
  const table = tableIn(onAir);
  return [
    ...loop.guard.warnings,
    ...saver.damage,
    onAir.kind === 'holding' && 'The holding screen is up. Clocks and computers wait until you lift it.',
    table && COVERS[table],
    offAir.waiting.length > 0 &&
      !loop.dispatcher.panel &&
      'Changes that you have prepared are waiting off air. Prepare puts them on.',
    home !== evening &&
      "This show is from an earlier evening. A correction changes that evening's results, and not tonight's.",
    ...(home.rowOf(tonight.showName).material?.problems ?? []),
    ...overdrawn(tonight.show, home),
    ...saver.warnings,
    ...library.disk.warnings,
    ...outputs.warnings,
    server.problem,
    ...library.media.planned.problems,
    ...library.questions.problems,
  ].filter((text) => typeof text === 'string');
}

/** The host's own prizes, and any others that the running game has. That game knows best what is left of its own. */
function stockViewOf(tonight: Tonight): HostView['stock'] {
  const { game, state } = tonight.show;
  const ofGame = (game.prizes?.stock?.(state) ?? []).map((prize) => ({
    ...prize,
    isOurs: tonight.supplier.isOurs(prize),
  }));
  const planned = stockIn(tonight).map((prize) => ({ ...prize, isOurs: false }));
  const all = uniqBy([...ofGame, ...planned], ({ name }) => nameKey(name));
  return partition(all, ({ isOurs }) => !isOurs).flat();
}

/** Newest first, without those in which nothing happened. */
function storedShowsOf({ past }: Tonight): StoredShow[] {
  const evenings = past.all();
  const seasons = new Map(groupsOf(evenings, ({ season }) => season));
  const shows = evenings.flatMap((evening) =>
    evening.shows.flatMap((show) => (show.lastAction ? { evening, show } : [])),
  );
  return shows
    .slice(-MOST_SHOWS_LISTED)
    .toReversed()
    .map(({ evening, show }) => {
      const ofSeason = seasons.get(evening.season) ?? [];
      return {
        name: show.name,
        evening:
          ofSeason.length > 1 ? `${evening.title}, No. ${ofSeason.indexOf(evening) + 1}` : evening.title,
        started: localTime(show.startedAt).slice(0, -3),
        game: show.title,
        players: show.seats.map(({ name }) => name).join(', '),
        contents: `${plural(show.actions, 'action')}, ending with: ${show.lastAction}`,
      };
    });
}

/** Makes the console's view. Whatever is slow to work out is sent only while its page is open, and worked out once for each change. */
export class HostViews {
  readonly #parts: Parts;
  readonly #stage: StageViews;
  readonly #memos = new Map<string, Memo<unknown>>();

  constructor(parts: Parts, stage: StageViews) {
    this.#parts = parts;
    this.#stage = stage;
  }

  view(): HostView {
    const parts = this.#parts;
    const {
      tonight,
      settings,
      loop,
      library: { files, preparation },
    } = parts;
    const { dispatcher } = loop;
    const { panel, chosenGame } = dispatcher;
    const {
      evening,
      show: { game, state },
    } = tonight;
    const server = parts.server.view;
    const onPage = <T>(page: string, make: () => T): T | undefined =>
      panel === page ? this.#remembered(page, [...tonight.revision, chosenGame], make) : undefined;
    const caster = this.#remembered(
      'caster',
      evening.items.length > 0 ? tonight.revision : [evening, evening.items],
      () => new Caster(evening),
    );
    return {
      ...dispatcher.view(),
      ...parts.run,
      game: loop.guard.make(
        "The game's part of the console",
        () => game.hostView?.(state, tonight.show.room) ?? {},
        {},
      ),
      gameTitle: game.title,
      messages: panel === 'words' ? parts.wording.messages(evening.plan.value) : [],
      winnings: onPage('winnings', () => winningsOf(evening)) ?? [],
      stock: panel === 'winnings' || panel === 'order' ? stockViewOf(tonight) : [],
      drawPrizes:
        panel === 'winnings'
          ? evening.items.flatMap((item) => (item.kind === 'draw' ? item.prizes : []))
          : [],
      tables: onPage('season', () => tablesViewOf(tonight)) ?? null,
      shows: onPage('shows', () => storedShowsOf(tonight)) ?? [],
      evenings: onPage('evenings', () => eveningsViewOf(tonight, parts.archive)) ?? null,
      setup: onPage('new-show', () => setupViewOf(chosenGame ?? game, tonight)) ?? null,
      clipsTitle: game.art?.clips?.title ?? null,
      preferences: {
        ...fieldsIn(eveningPreferencesSchema, evening.plan.value),
        ...fieldsIn(computerPreferencesSchema, settings.value),
      },
      offAir: { isWatched: parts.offAir.isWatched, waiting: parts.offAir.waiting },
      media: parts.library.media.planned.files,
      presets: parts.libraryNotes.value.presets,
      order: {
        ...orderViewOf(caster, preparation, panel, (item) =>
          this.#remembered(`draw ${item.id}`, tonight.revision, () => new PrizeDraw(tonight, item).problems),
        ),
        covering: this.#stage.item,
        announcements: stepsOnAir(tonight)?.announcements ?? [],
      },
      oneScreen: settings.value.oneScreen,
      soundOn: settings.soundOn,
      games: GAME_VIEWS,
      people: this.#people(),
      phones: this.#phones(),
      edits: {
        undo: editToTake(parts, 'undo')?.label ?? null,
        redo: editToTake(parts, 'redo')?.label ?? null,
      },
      editable: EDITABLE,
      pictureSlots: { logo: 'Logo', ...game.art?.pictures },
      soundSlots: mapValues(soundtrackIn(game).sounds, ({ title }) => title),
      alarm: parts.saver.alarm,
      warnings: warningsOf(parts, server),
      server,
      standby: parts.standby.view,
      displays: parts.outputs.view,
      eveningId: evening.id,
      hasPlay:
        !tonight.isRehearsal &&
        (!tonight.isUnplayed ||
          latestVisit(evening) !== undefined ||
          evening.left.some(({ actions, readyAt }) => actions > readyAt)),
      currentShow: tonight.showName,
      library: files.view,
      busy: loop.tasks.busy,
      preview: files.previews.view,
      simulation: parts.simulations.view,
      forecast: parts.forecaster.view,
      production: parts.production.view,
      crowd: {
        rules: evening.plan.value.crowd,
        isDoorOpen: evening.play.value.isDoorOpen,
        teams: panel === 'crowd' ? listedTeams(evening).map((team) => evening.people.nameOf(team) ?? '') : [],
        phones: parts.phones.joined.length,
        chat: parts.phones.chat,
        away: parts.phones.reception.crowd.away.map(({ person, number }) => ({
          name: evening.people.nameOf(person) ?? '',
          number,
        })),
      },
      unready: unreadyOf(parts),
    };
  }

  #remembered<T>(name: string, inputs: readonly unknown[], make: () => T): T {
    const memo = this.#memos.get(name) ?? new Memo();
    this.#memos.set(name, memo);
    return memo.of(inputs, make) as T;
  }

  #people(): PeopleView {
    const {
      tonight,
      loop: { dispatcher },
    } = this.#parts;
    const { evening, show, home } = tonight;
    const { people, season } = evening;
    const game = dispatcher.chosenGame ?? show.game;
    const lists = PAGES_WITH_PEOPLE.has(dispatcher.panel ?? '')
      ? this.#remembered('people', [...tonight.revision, game, season.book.revisionOf('phones')], () => ({
          present: presentViewOf(evening),
          roster: rosterFor(game, evening, show),
          bestOfCrowd: bestOfCrowd(evening).map((person) => people.sitter(person)),
          inOrder: namesInOrder(evening),
        }))
      : { present: [], roster: [], bestOfCrowd: [], inOrder: {} };
    return {
      ...lists,
      ...this.#remembered('doubts', people.revision, () => doubtsIn(evening)),
      seated: holdersOf(show, home.season),
    };
  }

  #phones(): PhonesView {
    const { tonight, phones, loop } = this.#parts;
    const { evening, phoneHolders } = tonight;
    return {
      codes: this.#remembered('codes', [phoneHolders], () =>
        evening.season.tokensOf(phoneHolders).map((tokens) => tokens.at(-1) ?? ''),
      ),
      seated: phones.seated,
      joined: loop.dispatcher.panel === 'people' ? phones.joined : [],
    };
  }
}
