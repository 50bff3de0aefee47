import { omitBy } from 'es-toolkit';
import type { Emitted } from '../engine/events';
import type { Game, ReadByShell } from '../engine/game';
import type { News } from '../protocol/messages';
import { type Presentation, showsGame } from '../protocol/presentation';
import { PUBLIC_EVENTS, type PublicEvent, type PublicEventType } from '../protocol/public-events';
import type { AudienceView } from '../protocol/views';

type Seen = Pick<AudienceView, 'game' | 'podiums'> &
  Pick<ReadByShell, 'round'> & {
    presentation: Pick<Presentation, 'onAir'>;
  };

/** The fields of a game's event that may be sent to outside programs. */
const PUBLIC_FIELDS = ['title', 'square', 'player', 'players', 'camera'];

/** Turns what has happened into events for outside listeners. It reads only the audience's view, so no secret can leak. */
export class PublicEvents {
  /** What listeners were last told. A hidden or covered score isn't updated until it is shown again. */
  #told: { show: string; round: number | undefined; scores: (number | undefined)[] } | undefined;
  #wasHolding: boolean | undefined;
  #newShow: string | undefined;
  /** True if an undo or a redo happened while the game was covered, so the later catch-up isn't reported as new play. */
  #isRestoredUnseen = false;
  /** Where the latest spin stopped. */
  #square: number | undefined;

  /** Call this only for a new show. Reopening or resuming a show doesn't count as a start. */
  noteNewShow(name: string): void {
    this.#newShow = name;
  }

  follow(show: string, game: Game, view: Seen, { events, restoredBy }: News): Emitted<PublicEvent>[] {
    const { onAir } = view.presentation;
    const [holding, isCovered] = [onAir.kind === 'holding', !showsGame(onAir)];
    const played = events.flatMap((event): Emitted<PublicEvent>[] => {
      const type = game.meanings?.[event.type] ?? event.type;
      // Round changes are detected from the view instead, since no rule announces them in manual mode.
      if (
        !Object.hasOwn(PUBLIC_EVENTS, type) ||
        type === 'round.started' ||
        (isCovered && type !== 'item.started')
      )
        return [];
      const fields = Object.fromEntries(
        Object.entries(event).filter(([name]) => [...PUBLIC_FIELDS, 'after'].includes(name)),
      );
      return [{ ...fields, type: type as PublicEventType }];
    });
    const curtain: PublicEvent[] =
      holding === (this.#wasHolding ?? holding)
        ? []
        : [{ type: holding ? 'holding.started' : 'holding.ended' }];
    this.#wasHolding = holding;
    const changes = isCovered ? [] : this.#changes(show, game, view);
    this.#isRestoredUnseen = isCovered && (this.#isRestoredUnseen || restoredBy !== undefined);
    const all = restoredBy
      ? [
          { type: restoredBy },
          ...[...curtain, ...played, ...changes].map((each) => ({ ...each, restored: true as const })),
        ]
      : [...curtain, ...played, ...changes];
    // Add every known field to each event, so that an automation gets the same fields as in its test.
    return all.map((each: Emitted<PublicEvent>) => {
      const players = each.players ?? (each.player ? [each.player] : []);
      const podiums = players.flatMap((player) => view.podiums[player - 1] ?? []);
      this.#square = each.type === 'spin.started' ? undefined : (each.square ?? this.#square);
      const known = {
        game: game.id,
        title: game.title,
        round: view.round,
        square: each.type === 'whammy' ? this.#square : undefined,
        name: podiums.map(({ name }) => name).join(' & ') || undefined,
        player: players[0],
        score: podiums[0]?.hidden ? undefined : podiums[0]?.score,
      };
      return { ...omitBy(known, (value) => value === undefined), ...each };
    });
  }

  #changes(show: string, game: Game, { podiums, round }: Seen): PublicEvent[] {
    const before = this.#told?.show === show ? this.#told : undefined;
    const scores = podiums.map(({ score, hidden }, index) => (hidden ? before?.scores[index] : score));
    this.#told = { show, round, scores };
    if (this.#newShow === show) {
      this.#newShow = undefined;
      return [{ type: 'game.started', game: game.id, title: game.title }];
    }
    if (!before) return [];
    const changes = [
      ...(round !== before.round ? [{ type: 'round.started' as const, round }] : []),
      ...scores.flatMap((score, index): PublicEvent[] =>
        score === before.scores[index] ? [] : [{ type: 'score.changed', player: index + 1, score }],
      ),
    ];
    return this.#isRestoredUnseen ? changes.map((each) => ({ ...each, restored: true })) : changes;
  }
}
