import type { Game, GameState } from '../engine/game';
import type { LogEntry } from '../engine/history';
import { optionsAfter, peopleIn } from '../engine/new-game';
import { scoresAreMoney } from '../engine/seats';
import type { Show } from '../engine/show';
import type { CommandTable } from '../input/table';
import { type Clock, countdownOf, isClockRunning } from '../kit/clock';
import type { Choice, Step } from '../kit/step';
import { at } from '../lists';
import type { DispatcherView, StepView } from '../protocol/dispatcher-view';
import type { AudienceView, SetupView } from '../protocol/views';
import { titleOf } from '../evening/order/order';
import type { Lead } from './services';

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

/** `last` is the state of the game's latest show, if it has had one. */
export function setupViewOf(game: Game, last: GameState | undefined): Omit<SetupView, 'champions'> {
  return {
    game: game.id,
    mode: last?.mode ?? at(Object.keys(game.modes), 0),
    names: last ? peopleIn(game.modes, last) : [],
    options: optionsAfter(game, last),
  };
}

/** The game's step, unless GO is the running order's. */
export function stepLedBy(step: Step, lead: Lead | undefined): Step {
  if (!lead) return step;
  if (lead.label === undefined)
    return {
      kind: 'ended',
      player: null,
      headline: 'The evening is over',
      help: 'Lift Holding to go back to the last game.',
      choices: [],
    };
  const onward: Choice = { label: lead.label, call: { id: 'order.next' }, role: 'obvious' };
  if (lead.covering)
    return { kind: 'item', player: null, headline: titleOf(lead.covering), help: '', choices: [onward] };
  return { ...step, choices: [onward, ...step.choices.map(({ role: _role, ...choice }) => choice)] };
}

/** The game's own Enter follows GO into the running order. */
const keysOfGo = ({ actions }: CommandTable): string[] => actions.flatMap(({ id, go }) => (go ? id : []));

export function stepViewOf({ stepId, situation }: Show, step: Step, table: CommandTable): StepView {
  const { kind, player, headline, help, news, question, columns } = step;
  const choices = step.choices.map((choice) => ({
    ...choice,

    actions: choice.call.id === 'order.next' ? keysOfGo(table) : table.actionsFor(choice, situation),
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
