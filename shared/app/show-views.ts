import type { LogEntry } from '../engine/history';
import { optionsAfter, peopleIn } from '../engine/new-game';
import { scoresAreMoney } from '../engine/seats';
import type { Show } from '../engine/show';
import type { CommandTable } from '../input/table';
import { type Clock, isClockRunning, countdownOf } from '../kit/clock';
import type { DispatcherView, StepView } from '../protocol/dispatcher-view';
import type { AudienceView, SetupView } from '../protocol/views';

// What screens are told of the running game. The app adds its own part to each.

/** A longer limit is no countdown that anyone watches. */
const LONGEST_COUNTDOWN_MS = 601_000;

/** The game's clock, while it runs or stands part way. */
export function countdownIn({ game, state, step }: Show): Clock | null {
  const isOpen = isClockRunning(state) || (step.question?.revealed === false && (state.clockMs ?? 0) > 0);
  const ms = isOpen ? game.clock?.limitMs(state) : undefined;
  if (ms === undefined || ms > LONGEST_COUNTDOWN_MS) return null;
  // A running clock is told by its end alone, so that its view doesn't change with each second.
  return { ...countdownOf(state, ms), ...(isClockRunning(state) && { msLeft: ms }), ms };
}

export function audienceViewOf(show: Show): Omit<AudienceView, 'presentation'> {
  const { game, state } = show;
  return {
    game: game.id,
    music: null,
    ...game.audienceView(state),
    podiums: show.seats.map(({ name, score, human, active, wins, note, hidden }) => ({
      name,
      score,
      human,
      active,
      wins,
      note,
      hidden,
    })),
    scoresAreMoney: scoresAreMoney(show),
    countdown: countdownIn(show),
  };
}

export function setupViewOf({ game, state }: Show): SetupView {
  return {
    modes: game.modes,
    mode: state.mode,
    names: peopleIn(game.modes, state),
    options: optionsAfter(game, state),
    standardOptions: optionsAfter(game, undefined),
  };
}

export function stepViewOf({ step, stepId, situation }: Show, table: CommandTable): StepView {
  const { kind, player, headline, help, news, question, columns } = step;
  const choices = step.choices.map((choice) => ({
    ...choice,
    actions: table.actionsFor(choice, situation),
    asksToType:
      !choice.call.args && table.commands.some(({ id, hasPrompt }) => id === choice.call.id && hasPrompt),
  }));
  return { id: stepId, kind, player, headline, help, news, question, columns, choices };
}

const RECENT_ACTIONS = 12;
const LOG_PAGE = 100;

/** A page is sent only while the log is open. */
export function logViewOf(
  { history: { log } }: Show,
  wanted: number | undefined,
): Pick<DispatcherView, 'recent' | 'log'> {
  const newest = (count: number, skip = 0): LogEntry[] =>
    log.slice(Math.max(0, log.length - skip - count), Math.max(0, log.length - skip)).toReversed();
  const pages = Math.max(1, Math.ceil(log.length / LOG_PAGE));
  const page = Math.min(wanted ?? 0, pages - 1);
  return {
    recent: newest(RECENT_ACTIONS),
    log: wanted === undefined ? null : { entries: newest(LOG_PAGE, page * LOG_PAGE), page, pages },
  };
}
