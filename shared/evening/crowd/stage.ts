import type { GameEvent } from '../../engine/events';
import { isCrowds } from '../../engine/seats';
import type { Show } from '../../engine/show';
import type { Clock } from '../../kit/clock';
import type { Poll, Settlement } from '../../kit/poll';
import type { CrowdRules } from '../../protocol/crowd';
import { countdownIn } from '../../desk/show-views';

/** How the running show stands, as far as the crowd is concerned. */
export interface Stage {
  show: string;
  /** The crowd is this game's only player, so its leaderboard is of this game alone. */
  isOwnGame: boolean;
  isRehearsal: boolean;
  poll: Poll | null;
  clock: Clock | null;
  /** Something covers the game, and the poll waits. */
  isHeld: boolean;
  settled: Settlement;
  action: number;
  takenBack: number[];
  /** The code of each person who has a seat. */
  seats: Record<string, string>;
}

export const NO_STAGE: Stage = {
  show: '',
  isOwnGame: false,
  isRehearsal: false,
  poll: null,
  clock: null,
  isHeld: false,
  settled: {},
  action: -1,
  takenBack: [],
  seats: {},
};

/** The part that the show itself knows. */
export function stageOf(
  show: Show,
  events: readonly GameEvent[],
  { calls, votes }: CrowdRules,
): Omit<Stage, 'show' | 'isRehearsal' | 'seats'> {
  const { game, state, step, history, isHeld } = show;
  const allowed = { question: true, call: calls, vote: votes };
  return {
    isOwnGame: isCrowds(show),
    poll: step.polls?.find(({ kind }) => allowed[kind]) ?? null,
    clock: countdownIn(show),
    isHeld,
    settled: game.settles?.(events, state) ?? {},
    action: history.lastAction,
    takenBack: [...history.takenBack],
  };
}
