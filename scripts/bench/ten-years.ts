import { omit, range, sumBy, zip } from 'es-toolkit';
import type { Args } from '@shared/call';
import { History } from '@shared/engine/history';
import type { ShowData } from '@shared/engine/show-data';
import { join } from '@shared/evening/crowd/door';
import type { Evening } from '@shared/evening/evening';
import { newShowRow, type ShowResult, type ShowRow } from '@shared/evening/play/play';
import { at } from '@shared/lists';
import { seededRandom } from '@shared/random';
import { orRefuse } from '@shared/refusal';
import { root } from '../../cli/setup/run.mjs';
import { createApp, type Platform } from '../../electron/app';
import { parseFlags } from '../../electron/flags';
import { foldersOf } from '../../electron/storage/folders';
import { openStorage } from '../../electron/storage/open';
import { startOf } from '../../electron/storage/show-shelf';

// A separate process that fills a folder with years of weekly shows. Playing them all would take many minutes, so only
// a few are played by commands. The rest are copies with each week's guests, written by the app's storage code.

const QUESTIONS = 10;
const GUESTS_A_NIGHT = 80;
/** Each week, this many guests are new, and the same number of the earliest guests stop coming. */
const NEWCOMERS = 2;
const TABLES = 10;
const CONTESTANTS = 30;
const SPINS = 12;
/** How many shows are really played. Half of them are quizzes. */
const ORIGINALS = 6;

interface Original {
  data: ShowData;
  row: ShowRow;
}

const [dataDir = '', ...counts] = process.argv.slice(2);
const [shows = 0, weeks = 0, evenings = 0] = counts.map(Number);
const random = seededRandom(1);

/** A stub platform, which opens no window, loads no file and listens on no socket. */
const platform = {
  outputs: { isOpen: () => false, view: { connected: [], outputs: {} }, warnings: [] },
  desktop: {},
} as unknown as Platform;
const { tonight, loop, phones, saver, archive, settings } = createApp(
  parseFlags(['--seed', '1']),
  openStorage(foldersOf(root, dataDir)),
  platform,
);
const { crowd } = phones.reception;

/** Runs a command directly on the dispatcher, since the loop would build every screen's view after each one. */
const run = (id: string, args?: Args): void => orRefuse(loop.dispatcher.run({ id, args }));

/** Admits a week's guests. Each newcomer takes the list position of a guest who left, and so joins the same table. */
function admit(evening: Evening, week: number): string[] {
  const numbers = range(week * NEWCOMERS, week * NEWCOMERS + GUESTS_A_NIGHT);
  const letIn = (number: number): string =>
    join(evening, `token-of-guest-${number}`, { name: `Guest ${number}`, team: `Table ${number % TABLES}` });
  return evening.play.batch(() =>
    evening.season.book.batch(() =>
      numbers.toSorted((a, b) => (a % GUESTS_A_NIGHT) - (b % GUESTS_A_NIGHT)).map(letIn),
    ),
  );
}

function playQuiz(guests: readonly string[]): void {
  run('show.new', { game: 'crowd-quiz', setup: { options: { questions: QUESTIONS, leaders: false } } });
  for (const _question of range(QUESTIONS)) {
    run('next');
    const now = Date.now();
    crowd.follow(now);
    const { length = 0 } = crowd.poll?.choices ?? {};
    crowd.batch(() => guests.forEach((guest) => crowd.answer(guest, { choice: 1 + random(length) }, now)));
    run('reveal');
  }
  run('next');
}

function playGame(): void {
  const first = random(CONTESTANTS);
  const names = range(3).map((seat) => `Contestant ${(first + seat) % CONTESTANTS}`);
  run('show.new', { game: 'whammy', mode: 'manual', setup: { names } });
  for (const spin of range(SPINS))
    run('score.set', { player: 1 + (spin % 3), amount: 100 * spin + random(100) });
  run('winner.declare', { player: 3 });
}

function store(evening: Evening, { data, row }: Original, swap: (json: string) => string): void {
  const history = Object.assign(new History(), { lines: data.history.lines.map(swap) });
  const kept = evening.parts.shelf.begin({ ...data, history });
  kept.close(kept.data);
  // The three lines that the evening's journal gets for a show.
  const { game, title, result } = row;
  evening.play.change({ shows: { [kept.name]: newShowRow({ game, title, startedAt: startOf(kept.name) }) } });
  evening.play.change({ running: { evening: evening.id, show: kept.name } });
  evening.changeShow(kept.name, {
    ...omit(row, ['startedAt']),
    result: JSON.parse(swap(JSON.stringify(result))) as ShowResult,
  });
}

function answersIn({ data }: Original): number {
  return sumBy([...data.history.answers.polls.values()], ({ replies }) => replies.size);
}

async function playYears(): Promise<{ shows: number; answers: number }> {
  let { evening } = tonight;
  const firstGuests = admit(evening, 0);
  for (const index of range(ORIGINALS))
    if (index % 2 === 0) playQuiz(firstGuests);
    else playGame();
  run('show.new', { game: 'whammy' });
  const originals = evening.left
    .filter(({ isOver }) => isOver)
    .map(({ name }) => ({ data: evening.parts.shelf.read(name), row: evening.rowOf(name) }));
  const made = { shows: originals.length, answers: sumBy(originals, answersIn) };

  for (const week of range(1, weeks)) {
    if (week < evenings) {
      if (evening !== tonight.evening) archive.close(evening);
      evening = archive.create(evening.season, evening.plan.asPatch(), { isDoorOpen: true });
    }
    const guests = new Map(zip(firstGuests, admit(evening, week)));
    const swap = (json: string): string => json.replace(/\b\w{10}\b/g, (id) => guests.get(id) ?? id);
    for (; made.shows < (shows * (week + 1)) / weeks; made.shows++) {
      const original = at(originals, made.shows % ORIGINALS);
      store(evening, original, swap);
      made.answers += answersIn(original);
    }
    // Lets the journals be flushed and dropped.
    await new Promise(setImmediate);
  }
  tonight.open(evening);
  settings.update({ evening: evening.id });
  return made;
}

run('crowd.change', { open: true });
const made = shows > 0 ? await playYears() : { shows: 0, answers: 0 };
// End on the same screen in every folder, so that their measurements can be compared.
run('show.new', { game: 'whammy', mode: 'manual', setup: { names: ['Red', 'Green', 'Blue'] } });
run('score.set', { player: 1, amount: 100 });
if (saver.alarm !== null) throw new Error(saver.alarm);
process.send?.(made, () => process.exit());
