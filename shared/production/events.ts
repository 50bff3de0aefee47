import type { Emitted } from '../engine/events';
import type { Game, ReadByShell } from '../engine/game';
import { BULLETINS, type Bulletin, type BulletinType } from '../protocol/public-events';
import type { Happenings } from '../protocol/messages';
import type { Presentation } from '../protocol/presentation';
import type { AudienceView } from '../protocol/views';

type Seen = Pick<AudienceView, 'game' | 'podiums'> &
  Pick<ReadByShell, 'round'> & {
    presentation: Pick<Presentation, 'holding' | 'item'>;
  };

/** The fields of a game's event that may leave. */
const PUBLIC_FIELDS = ['title', 'square', 'player', 'players', 'camera'];

/** Turns what has happened into events for outside listeners. It reads only the audience's view, so none can hold a secret. */
export class Herald {
  /** As last told. A score that is hidden or covered waits. */
  #told: { show: string; round: number | undefined; scores: (number | undefined)[] } | undefined;
  #wasHolding: boolean | undefined;
  #newShow: string | undefined;
  /** An undo or a redo has changed what is covered, so the catching up is no new play. */
  #isRestoredUnseen = false;

  /** A show that is only reopened or resumed has not started. */
  noteNewShow(name: string): void {
    this.#newShow = name;
  }

  follow(show: string, game: Game, view: Seen, { events, restoredBy }: Happenings): Emitted<Bulletin>[] {
    const { holding, item } = view.presentation;
    const isCovered = holding || item !== null;
    const played = events.flatMap((event): Emitted<Bulletin>[] => {
      const type = game.meanings?.[event.type] ?? event.type;
      // A round is told from the view, since by hand no rule announces it.
      if (
        !Object.hasOwn(BULLETINS, type) ||
        type === 'round.started' ||
        (isCovered && type !== 'item.started')
      )
        return [];
      const fields = Object.fromEntries(
        Object.entries(event).filter(([name]) => [...PUBLIC_FIELDS, 'after'].includes(name)),
      );
      return [{ ...fields, type: type as BulletinType }];
    });
    const curtain: Bulletin[] =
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
    return all.map((each: Emitted<Bulletin>) => {
      const names = (each.players ?? (each.player ? [each.player] : [])).map(
        (player) => view.podiums[player - 1]?.name,
      );
      return names.length > 0 ? { ...each, name: names.join(' & ') } : each;
    });
  }

  #changes(show: string, game: Game, { podiums, round }: Seen): Bulletin[] {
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
      ...scores.flatMap((score, index): Bulletin[] =>
        score === before.scores[index] ? [] : [{ type: 'score.changed', player: index + 1, score }],
      ),
    ];
    return this.#isRestoredUnseen ? changes.map((each) => ({ ...each, restored: true })) : changes;
  }
}
