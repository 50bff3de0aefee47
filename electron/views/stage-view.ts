import { mapValues } from 'es-toolkit';
import { audienceViewOf } from '@shared/desk/show-views';
import { isCrowds } from '@shared/engine/seats';
import { Show } from '@shared/engine/show';
import { asItWas } from '@shared/engine/show-data';
import { soundtrackIn } from '@shared/engine/sounds';
import { stepsOnAir } from '@shared/evening/order/ceremonies';
import { coveringIn, latestVisit, lengthInMs } from '@shared/evening/order/progress';
import { holdersOf } from '@shared/evening/people/seating';
import { championsOf, winnerReturns } from '@shared/evening/tables/league';
import { recordTablesOf } from '@shared/evening/tables/records';
import { tableOnAir, unlessEmpty } from '@shared/evening/tables/views';
import type { RecordTables } from '@shared/kit/results';
import { Memo } from '@shared/memo';
import type { ItemOnAir } from '@shared/protocol/order';
import { type Presentation, type Shown, showsGame } from '@shared/protocol/presentation';
import { type Champion, type TableOnAir, TABLES } from '@shared/protocol/tables';
import type { AudienceView } from '@shared/protocol/views';
import type { Parts } from './parts';

/** Screens know no game by this name, and draw nothing. */
const NO_GAME = { game: '', podiums: [], scoresAreMoney: false, countdown: null, music: null };

/** Makes the view of the stage, and of the part of it that is on air. */
export class StageViews {
  readonly #parts: Parts;
  readonly #table = new Memo<TableOnAir>();
  readonly #itemTable = new Memo<TableOnAir | null>();
  readonly #records = new Memo<RecordTables>();
  readonly #champions = new Memo<Champion[]>();
  #seen: { show: Show; stage: AudienceView } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The item that covers the game, even while Holding covers that. */
  get item(): ItemOnAir | null {
    const { tonight } = this.#parts;
    const [item, visit] = [coveringIn(tonight.evening), latestVisit(tonight.evening)];
    if (!item || item.kind === 'game') return null;
    const steps = stepsOnAir(tonight);
    const name = steps ? undefined : TABLES.find((each) => each === item.kind);
    const table = name
      ? this.#itemTable.of([name, ...tonight.revision], () => unlessEmpty(tableOnAir(name, tonight)))
      : null;
    const endsAt = item.kind === 'break' && visit ? visit.at + lengthInMs([item]) : null;
    return {
      kind: item.kind,
      title: item.title,
      text: 'text' in item ? item.text : '',
      endsAt,
      table,
      ceremony: steps?.ceremony ?? null,
    };
  }

  stage(): AudienceView {
    const { tonight, loop } = this.#parts;
    const ofGame = loop.guard.make("The audience's screens", () => audienceViewOf(tonight.show), NO_GAME);
    const item = coveringIn(tonight.evening);
    return {
      ...ofGame,
      ...(item && { music: item.kind === 'break' && item.music ? 'theme' : null }),
      presentation: this.#presentation(),
    };
  }

  /** Behind Holding or an item, nothing of the game is sent that the audience had not seen before. */
  audience(stage: AudienceView): AudienceView {
    const { show, evening, home } = this.#parts.tonight;
    const { music, presentation } = stage;
    if (showsGame(presentation.onAir)) this.#seen = { show, stage };
    else if (this.#seen?.show !== show) {
      // After a restart, the journal says what had been seen.
      const lines = evening.play.value.linesBeforeHolding ?? Infinity;
      const before =
        lines < show.history.lines.length && audienceViewOf(new Show(asItWas(show, lines), home.world));
      this.#seen = { show, stage: before ? { ...before, presentation } : stage };
    }
    if (showsGame(presentation.onAir)) return stage;

    const { crowd, media, onAir } = presentation;
    return {
      // Overlays and scripts go on reading the game's fields.
      ...this.#seen.stage,
      music,
      countdown: null,
      presentation: {
        ...presentation,
        records: {},
        champions: [],
        chances: null,
        explanation: null,
        media: onAir.kind === 'holding' ? null : media,
        crowd: crowd && { ...crowd, tally: null, leaders: [], teams: [] },
      },
    };
  }

  #shown(): Shown {
    const { tonight } = this.#parts;
    const { onAir, evening, showName } = tonight;
    const visit = latestVisit(evening);
    if (onAir.kind === 'holding')
      return { kind: 'holding', isOver: visit?.item === null && visit.show === showName };
    const { item } = this;
    const behind = item ? { kind: 'item' as const, item } : { kind: 'game' as const };
    if (onAir.kind !== 'table') return behind;
    const name = onAir.table;
    return {
      kind: 'table',
      name,
      table: this.#table.of([name, ...tonight.revision], () => tableOnAir(name, tonight)),
      behind,
    };
  }

  #presentation(): Presentation {
    const { tonight, settings, library, wording, forecaster, phones, server } = this.#parts;
    const { evening, show } = tonight;
    const { game, state, step } = show;
    const { title, holdingText, theme, brand } = evening.dressing;
    const { explainOnAir } = evening.plan.value;
    const { reducedFlashing, musicVolume, effectsVolume } = settings.value;
    const { isDoorOpen: open } = evening.play.value;
    const { sounds } = soundtrackIn(game);
    return {
      title,
      holdingText,
      reducedFlashing,
      onAir: this.#shown(),
      dress: { theme, brand, colors: game.art?.colors ?? {}, look: game.art?.look?.(state) },
      locale: wording.localeFor(game),
      volumes: settings.soundOn ? { music: musicVolume, effects: effectsVolume } : { music: 0, effects: 0 },
      channels: mapValues(sounds, ({ channel }) => channel),
      streamed: Object.keys(sounds).filter((name) => sounds[name]?.streamed),
      ...library.media.onAir.files,
      media: library.player.view,
      explanation: (explainOnAir && !coveringIn(evening) && step.onAir?.explanation) || null,
      records: this.#recordTables(),
      scene: latestVisit(evening)?.at ?? 0,
      rehearsal: tonight.isRehearsal,
      showsTestCard: this.#parts.loop.dispatcher.showsTestCard,
      crowd:
        open || phones.onAir.count > 0 || isCrowds(show)
          ? { ...phones.onAir, open, address: server.isReachable ? `${server.forGuests}/join` : null }
          : null,
      chances: forecaster.onAir,
      champions: this.#seatedChampions(),
    };
  }

  #recordTables(): RecordTables {
    const { show, showName, home, past } = this.#parts.tonight;
    const own = show.game.outcome(show.state)?.records;
    const inputs = [
      show,
      home.left,
      home.season.book.revisionOf('people'),
      own && JSON.stringify([own, show.state.players]),
    ];
    return this.#records.of(inputs, () => recordTablesOf(past.all(), home.season, show.game.id, showName));
  }

  #seatedChampions(): Presentation['champions'] {
    const { show, showName, home, evening, past } = this.#parts.tonight;
    const { season, left } = home;
    if (!winnerReturns(season, show.game)) return [];
    // Once the latest game is over, it counts toward the champion's days too.
    const liveResult = show.step.kind === 'over' && home.liveResult;
    const isCounted = liveResult && home === evening && home.played.at(-1)?.name === showName;
    const champions = this.#champions.of(
      [show, left, season.book.value, season.book.revisionOf('people'), isCounted && liveResult],
      () => championsOf(past.ofSeason(), season, show.game.id, isCounted ? undefined : showName),
    );
    return champions.flatMap(({ person, days, total, isRetired }) => {
      const player = 1 + holdersOf(show, season).indexOf(person);
      return player > 0 && (isCounted || !isRetired) ? { player, days, total } : [];
    });
  }
}
