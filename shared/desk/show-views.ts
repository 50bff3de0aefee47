import { countdownIn } from '../engine/countdown';
import type { Game } from '../engine/game';
import type { LogEntry } from '../engine/history';
import { optionsAfter, peopleIn } from '../engine/new-game';
import { scoresAreMoney } from '../engine/seats';
import type { Show } from '../engine/show';
import type { Lead } from '../evening/order/lead';
import { titleOf } from '../evening/order/progress';
import { returningTo } from '../evening/tables/league';
import type { Tonight } from '../evening/tonight';
import type { CommandTable } from '../input/table';
import { standIn } from '../kit/seats';
import { type Choice, obviousIn, type Step } from '../kit/step';
import { at } from '../lists';
import type { DispatcherView, StepView } from '../protocol/dispatcher-view';
import type { AudienceView, SetupView } from '../protocol/views';

// What screens are told of the running game. The app adds its own part to each.

export function audienceViewOf(show: Show): Omit<AudienceView, 'presentation'> {
  const { game, state } = show;
  return {
    game: game.id,
    music: null,
    ...game.audienceView(state, show.room),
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

/** What the set-up page starts from: the last show of its game. */
export function setupViewOf(game: Game, tonight: Tonight): SetupView {
  const { evening, past } = tonight;
  const last = tonight.lastShowOf(game)?.state;
  const players = (last ? peopleIn(game.modes, last) : []).map(({ person, name }, seat) => {
    if (!person) return { name };
    return evening.people.canSit(person) ? evening.people.sitter(person) : { name: standIn(seat + 1) };
  });
  return {
    game: game.id,
    mode: last?.mode ?? at(Object.keys(game.modes), 0),
    players,
    returning: returningTo(game, evening, past),
    options: optionsAfter(game, last),
  };
}

/** Returns the game's step, unless the GO button is driving the running order. */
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
  if (lead.covering) {
    const { choices: own = [], isBusy = false } = lead.steps ?? {};
    const choices = isBusy || obviousIn({ choices: own }) ? own : [onward, ...own];
    return {
      kind: 'item',
      player: null,
      headline: titleOf(lead.covering),
      help: isBusy ? 'Drawing…' : '',
      choices,
    };
  }
  return { ...step, choices: [onward, ...step.choices.map(({ role: _role, ...choice }) => choice)] };
}

/** While GO drives the running order, the game's own Enter key does too. */
const keysOfGo = ({ actions }: CommandTable): string[] => actions.flatMap(({ id, go }) => (go ? id : []));

export function stepViewOf({ stepId, situation }: Show, step: Step, table: CommandTable): StepView {
  const { kind, player, headline, help, news, question, columns } = step;
  const choices = step.choices.map((choice) => ({
    ...choice,

    actions:
      choice.call.id.startsWith('order.') && choice.role
        ? keysOfGo(table)
        : table.actionsFor(choice, situation),
    asksToType:
      !choice.call.args && table.commands.some(({ id, hasPrompt }) => id === choice.call.id && hasPrompt),
  }));
  return {
    id: stepId,
    isOnAir: step.onAir !== undefined,
    kind,
    player,
    headline,
    help,
    news,
    question,
    columns,
    choices,
  };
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
