import { uniqBy } from 'es-toolkit';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Evening } from '@shared/evening/evening';
import { latestVisit, upcomingIn } from '@shared/evening/order/progress';
import { mediaKindOf } from '@shared/formats/questions/question-media';
import { findGame } from '@shared/games';
import type { QuestionMedia } from '@shared/kit/question-media';
import { plural } from '@shared/kit/money';
import type { BankRef } from '@shared/kit/quiz';
import { groupsOf } from '@shared/lists';
import { Memo } from '@shared/memo';
import type { GameItem, Item } from '@shared/protocol/order';
import type { FileContext } from './context';
import { loadedBy } from './jobs/plan';
import { followUndoOfLoad } from './load-undo';
import type { Playing } from './materials';
import { trialOf } from './trial';

/** Roughly the fewest questions that a game asks. */
const QUESTIONS_A_GAME = 10;
const PAGES_THAT_CHECK = new Set(['order', 'pre-show']);

/** What an item would meet if it began now. */
interface Checked {
  /** It won't start, or will start without something. */
  problems: string[];
  /** What the host should know before the show. */
  warnings: string[];
  mediaFiles: QuestionMedia[];
  banks: NonNullable<BankRef>[];
  /** The names of the things in its files that a picture can illustrate. */
  pictured: string[];
}

const FINE: Checked = { problems: [], warnings: [], mediaFiles: [], banks: [], pictured: [] };

/** Checks the running order's items off air: the next one, or all that are to come while a page reports on them. */
export class Preparation {
  readonly #context: FileContext;
  readonly #wanted = new Memo<void>();
  #checked = new Map<Item, Checked | undefined>();

  constructor(context: FileContext) {
    this.#context = context;
  }

  /** How many items' files are still being read. */
  get unread(): number {
    return [...this.#checked.values()].filter((checked) => !checked).length;
  }

  get mediaFiles(): QuestionMedia[] {
    return [...this.#checked.values()].flatMap((checked) => checked?.mediaFiles ?? []);
  }

  get pictured(): string[] {
    return [...this.#checked.values()].flatMap((checked) => checked?.pictured ?? []);
  }

  /** Banks that are too small for all the games that ask from them. */
  get sharedBanks(): string[] {
    const banks = [...this.#checked.values()].flatMap((checked) =>
      uniqBy(checked?.banks ?? [], ({ name }) => name),
    );
    return groupsOf(banks, ({ name }) => name).flatMap(([name, users]) => {
      const count = Math.max(...users.map((bank) => bank.count));
      return users.length > 1 && count < users.length * QUESTIONS_A_GAME
        ? `${users.length} games of the running order share the ${plural(count, 'question')} of ${name}, so expect repeats. In the running order, give each a file of its own, such as our QUESTIONS.CSV.`
        : [];
    });
  }

  covers(item: Item): boolean {
    return this.#checked.has(item);
  }

  problemsOf(item: Item): string[] {
    const { problems, warnings } = this.#checked.get(item) ?? FINE;
    return PAGES_THAT_CHECK.has(this.#context.dispatcher.panel ?? '') ? [...problems, ...warnings] : problems;
  }

  /** Call it after each change, once the screens have been told. */
  follow(): void {
    followUndoOfLoad(this.#context);
    const { tonight, dispatcher, materials, tasks, libraryNotes } = this.#context;
    const { evening } = tonight;
    const { panel, chosenGame } = dispatcher;
    const isReporting = PAGES_THAT_CHECK.has(panel ?? '');
    const { files, dealings } = evening.plan.value;
    this.#wanted.of(
      [
        evening,
        evening.items,
        files,
        dealings,
        libraryNotes.value,
        latestVisit(evening),
        isReporting,
        chosenGame,
      ],
      () => {
        const items = upcomingIn(evening).slice(0, isReporting ? undefined : 1);
        const games = items.flatMap((item) => playingOf(evening, item) ?? []);
        const checked = (this.#checked = new Map(
          items.map((item) => [item, undefined as Checked | undefined]),
        ));
        const check = (): void => {
          if (checked === this.#checked && items.length > 0)
            tasks.change(() => items.forEach((item) => checked.set(item, this.#check(item, isReporting))));
        };
        materials
          .readAhead([...games, ...(chosenGame ? [{ game: chosenGame, evening, item: undefined }] : [])], {
            game: tonight.show.game,
            evening,
            item: tonight.item,
          })
          .then(check)
          .catch(console.error);
      },
    );
  }

  #check(item: Item, isThorough: boolean): Checked {
    const {
      tonight: { evening },
      materials,
      folders,
    } = this.#context;
    const playing = playingOf(evening, item);
    if (!playing) return this.#checkMedia(item);
    const { plans, problems, fault } = materials.readingOf(playing);
    const { game } = playing;
    if (fault || !isThorough) return { ...FINE, problems: fault ? [fault] : problems };
    const { state, questions } = trialOf(folders, game, playing.item, plans, evening);
    const banks = (game.files?.questions?.banks(state) ?? []).filter((bank) => bank !== null);
    return {
      problems,
      banks,
      warnings: [
        ...plans.flatMap((plan) => loadedBy(folders, plan).flatMap(({ warning }) => warning ?? [])),
        ...(game.files?.shortages(state, questions) ?? []),
      ],
      mediaFiles: banks.flatMap((bank) => questions.allIn(bank).flatMap(({ exhibit }) => exhibit ?? [])),
      pictured: game.files?.pictured?.(state) ?? [],
    };
  }

  #checkMedia(item: Item): Checked {
    if (item.kind !== 'slide' && item.kind !== 'video') return FINE;
    if (item.media === null)
      return { ...FINE, problems: item.kind === 'video' ? ['It has no video yet.'] : [] };
    const [name, kind] = [path.basename(item.media), mediaKindOf(item.media)];
    return kind && existsSync(path.join(this.#context.folders.data, item.media))
      ? { ...FINE, mediaFiles: [{ name, kind, file: item.media }] }
      : { ...FINE, problems: [`${name} is missing.`] };
  }
}

function playingOf(evening: Evening, item: Item): (Playing & { item: GameItem }) | undefined {
  const game = item.kind === 'game' && findGame(item.game);
  return game ? { game, evening, item } : undefined;
}
