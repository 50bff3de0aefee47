import { pickBy, uniq } from 'es-toolkit';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Game } from '@shared/engine/game';
import { Show } from '@shared/engine/show';
import type { Patch } from '@shared/evening/book';
import type { Evening } from '@shared/evening/evening';
import type { PlanState } from '@shared/evening/plan/plan';
import { held, THE_GAME } from '@shared/evening/play/on-air';
import { type Arrival, newShowRow, type PlayState } from '@shared/evening/play/play';
import { type Season, seasonRulesSchema } from '@shared/evening/season';
import { contestsOf, isQuiz } from '@shared/evening/tables/contests';
import { findGame, GAMES } from '@shared/games';
import { isStandIn } from '@shared/kit/seats';
import { at, groupsOf } from '@shared/lists';
import { crowdRulesSchema } from '@shared/protocol/crowd';
import type { Item } from '@shared/protocol/order';
import { eveningPreferencesSchema, fieldsIn } from '@shared/protocol/preferences';
import { attempt } from '@shared/refusal';
import { diskLibrary, namesIn } from '../storage/disk';
import type { DiskArchive } from '../storage/disk-archive';
import type { Folders } from '../storage/folders';
import { type DiskShelf, gameOf, readShow, SHOW_NAME, startOf } from '../storage/show-shelf';
import { keepGamesFiles } from './files';
import type { OldCrowd } from './old-crowd';
import { type OldFiles, oldLengthOf } from './old-files';
import type { OldPeople } from './people';
import { type OldShow, upgradedShow, withStoredResult } from './shows';

interface Sources {
  folders: Folders;
  old: OldFiles;
  crowd: OldCrowd;
  people: OldPeople;
  damage: string[];
}

/** Every show that a journal or a stored result tells of, oldest first. */
function oldShows({ folders, old, crowd }: Sources): OldShow[] {
  const by = <T extends { show: string }>(all: readonly T[]) => new Map(groupsOf(all, ({ show }) => show));
  const [played, entries, records] = [
    by(old.evening.played),
    by(old.season.entries),
    by(old.records.records),
  ];
  const [sittings, polls] = [by(old.evening.sittings), by([...crowd.polls.values()])];
  const finished = old.evening.played.flatMap(({ show, placings }) => (placings.length > 0 ? show : []));
  const names = uniq([
    ...namesIn(path.join(folders.data, 'shows')).filter((name) => SHOW_NAME.test(name)),
    ...finished,
    ...entries.keys(),
    ...records.keys(),
  ]);
  return names.toSorted().map((name) => ({
    name,
    played: played.get(name)?.[0],
    entry: entries.get(name)?.[0],
    records: records.get(name) ?? [],
    sittings: sittings.get(name) ?? [],
    polls: polls.get(name) ?? [],
    takenBack: crowd.takenBack.get(name) ?? [],
  }));
}

/**
 * Sorts the shows into evenings, oldest first. The season numbered the evening of each game that it counted, and
 * tonight's shows are listed. Any other goes with the show before it.
 */
function intoEvenings(shows: readonly OldShow[], { old, crowd }: Sources): OldShow[][] {
  const tonight = Math.max(old.season.evening, ...old.season.entries.map(({ evening }) => evening));
  const [first] = old.evening.played;
  const isTonights = ({ name, played, polls }: OldShow): boolean => {
    // The quiz that was still on the screens when the evening began is listed with it.
    if (played === first && tonight > 1 && polls.length > 0 && polls.every(({ id }) => id <= crowd.since))
      return false;
    // A kill, or version 1, can have left the running show off the list.
    return (
      played !== undefined ||
      (name === old.settings.currentShow && (first ? name > first.show : tonight === 1))
    );
  };
  let previous = old.season.entries[0]?.evening ?? tonight;
  const numbered = shows.map((show) => {
    const known = show.entry?.evening ?? (isTonights(show) ? tonight : undefined);
    previous = known ?? previous;
    return { show, number: known ?? Math.min(previous, tonight - 1) };
  });
  return uniq([...numbered.map(({ number }) => number), tonight])
    .toSorted((a, b) => a - b)
    .map((wanted) => numbered.flatMap(({ show, number }) => (number === wanted ? show : [])));
}

/** Version 1 left what belongs to the host, such as a tournament board, in the game's newest show. */
function slotsInNewest(game: Game, { data, shippedData }: Folders): unknown[] | undefined {
  const folder = path.join(data, 'shows');
  const newest = namesIn(folder)
    .toSorted()
    .findLast((name) => SHOW_NAME.test(name) && gameOf(name) === game);
  if (!game.hostKeeps || !newest) return undefined;
  const { field } = game.hostKeeps;
  let slots: unknown[] | undefined;
  // If it can't be read, that is reported when its own turn comes.
  attempt(() => {
    slots = Reflect.get(
      readShow(path.join(folder, newest), diskLibrary(shippedData)).show.state,
      field,
    ) as unknown[];
  });
  return slots;
}

function addShow(
  evening: Evening,
  show: OldShow,
  sources: Sources,
  isLastOfGame: boolean,
  isTonights: boolean,
): void {
  const { folders, old, crowd, people, damage } = sources;
  const { name, played, entry, polls } = show;
  const file = path.join(folders.data, 'shows', name);
  const game =
    gameOf(name) ??
    findGame(entry?.game ?? show.records[0]?.game ?? '') ??
    GAMES.find(({ title }) => title === played?.title);
  const { plays, started } = old.order.progress;
  const item = Object.keys(plays).find((id) => plays[id]?.includes(name));
  const startedAt = Math.max(
    startOf(name),
    ([...evening.play.value.shows.values()].at(-1)?.startedAt ?? 0) + 1,
  );
  const row = {
    game: game?.id ?? '',
    title: game?.title ?? played?.title ?? name,
    startedAt,
    leftAt: startedAt,
    item,
    readyAt: started?.show === name ? started.depth : 0,
  };

  let countFrom = 0;
  const opened = attempt(() => {
    const read = readShow(file, diskLibrary(folders.shippedData), oldLengthOf(folders.data, name));
    if (read.damage) damage.push(`${name}: ${read.damage} Check the scores.`);

    const data = upgradedShow(read.show, show, people);
    const slots = isLastOfGame && (old.kept.games[row.game] ?? slotsInNewest(data.game, folders));
    if (slots) new Show(data, evening.world).adopt(slots);
    (evening.parts.shelf as DiskShelf).begin(data, name).close(data);
    const zeroed = polls.flatMap(({ id, verdicts }) => (id <= crowd.since ? verdicts : []));
    countFrom = Math.max(
      0,
      ...zeroed.map(({ action }) => (data.history.lines[action] ? data.history.recordAt(action).at : 0)),
    );
  });
  if (!opened.ok && existsSync(file)) damage.push(opened.error);

  evening.play.change({ shows: { [name]: newShowRow({ ...row, countFrom: isTonights ? countFrom : 0 }) } });
  evening.summarise(name);
  const result = withStoredResult(evening.rowOf(name).result, show, people);
  // The season had been cleared of it. Only the running show can be missing for another reason, which is a kill.
  const wasCleared =
    result.isOver &&
    !entry &&
    name !== old.settings.currentShow &&
    (game?.season !== undefined || (!played && name < (old.season.entries[0]?.show ?? '9')));
  evening.changeShow(name, { result, isOpen: false, inLeague: !wasCleared });
}

function planOf({ old, people }: Sources): Patch<PlanState> {
  const { settings, order, links, evening } = old;
  return {
    ...fieldsIn(eveningPreferencesSchema, settings),
    rewordings: settings.rewordings,
    dealings: settings.dealings,
    crowd: crowdRulesSchema.parse(settings.crowd),
    automations: links.automations,
    points: evening.points,
    nextItem: Math.max(order.nextId, ...order.items.map(({ id }) => Number(id.slice(1)) + 1 || 0)),
    packStamp: order.source,
    order: order.items.map(({ id }) => id),
    items: Object.fromEntries(order.items.map((item) => [item.id, withIds(item, order.items, people)])),
  };
}

function withIds(item: Item, all: readonly Item[], people: OldPeople): Item {
  if (item.kind !== 'game') return item;
  const { names = [], ...players } = item.players;
  const ids: string[] = [];
  for (const name of names.filter((each) => each !== '' && !isStandIn(each)))
    ids.push(people.called(name, ids));
  const isHeat = all.some((each) => each.kind === 'game' && each.players.of.includes(item.id));
  return {
    ...item,
    players: { ...players, champion: !isHeat, [players.from === 'winners' ? 'byes' : 'people']: ids },
  };
}

/** How tonight stood: who is here, what is on air, and how far the order has got. */
function playOf({ old, people }: Sources, evening: Evening, running: PlayState['running']): Patch<PlayState> {
  const { settings, order } = old;
  const { visits, beganIn, plannedEnd, cuedIn } = order.progress;
  const visit = visits.at(-1);
  const item = order.items.find(({ id }) => id === visit?.item);
  const scene =
    item && item.kind !== 'game' && visit?.show === running?.show
      ? { kind: 'item' as const, id: item.id }
      : THE_GAME;
  const beganAt = Math.min(
    evening.nextStart,
    ...evening.left.flatMap((show) => (show.item ? show.startedAt : [])),
  );
  return {
    running,
    cuedIn,
    onAir: settings.holding ? held(scene) : scene,
    isDoorOpen: settings.crowd.open,
    run: visit ? { beganAt, after: beganIn ?? visit.show, plannedEnd } : null,
    visits: Object.fromEntries(visits.entries()),
    came: people.came,
    byHand: people.byHand,

    loadedAtStart: settings.loadedAtStart,
  };
}

/** Makes one season of all that the old files hold, and returns the id of the evening that was under way. */
export function writeEvenings(archive: DiskArchive, sources: Sources): string {
  const { old, people } = sources;
  const shows = oldShows(sources);
  const groups = intoEvenings(shows, sources);
  const current =
    shows.find(({ name }) => name === old.settings.currentShow) ?? shows.findLast(({ name }) => gameOf(name));
  const lastOfGame = new Map(
    [...shows, ...(current ? [current] : [])].map(({ name }) => [gameOf(name), name]),
  );
  const plan = planOf(sources);
  const removed = pickBy(people.came, (how) => how === 'removed') as Record<string, Arrival>;
  const seed = {
    book: { ...seasonRulesSchema.parse(old.season), people: people.people },
    asked: { asked: Object.fromEntries(old.asked.asked.map((id) => [id, true as const])) },
  };

  let [season, running]: [Season | undefined, PlayState['running']] = [undefined, null];
  let seated: (string | null)[] = [];
  const evenings = groups.map((group, index) => {
    const isTonight = index === groups.length - 1;
    const evening = archive.create(
      season ?? seed,
      { ...plan, ...(isTonight && { expected: people.expected }) },
      { came: removed },
      startOf(group[0]?.name ?? '') || Date.now(),
    );
    season = evening.season;
    evening.play.batch(() => {
      for (const show of group)
        addShow(evening, show, sources, lastOfGame.get(gameOf(show.name)) === show.name, isTonight);
    });
    if (current && group.includes(current)) {
      running = { evening: evening.id, show: current.name };
      seated = evening.rowOf(current.name).result?.seats.map(({ person }) => person) ?? [];
    }
    // The quizzes were no part of these standings, and the past stays put.
    const quizzes = evening.left.some((show) => !isQuiz(show) && show.isOver)
      ? contestsOf(evening, evening.left).filter(({ teams }) => teams)
      : [];
    evening.plan.change({ counts: Object.fromEntries(quizzes.map(({ key }) => [key, 'none'])) });
    return evening;
  });

  const tonight = at(evenings, evenings.length - 1);
  people.handOutSeatCodes(old.settings, seated);
  tonight.season.book.change({ people: people.people, phones: people.phones, viewers: people.viewers });
  tonight.play.change(playOf(sources, tonight, running));
  keepGamesFiles(sources, evenings, [...lastOfGame.values()]);
  for (const evening of evenings) archive.close(evening);
  return tonight.id;
}
