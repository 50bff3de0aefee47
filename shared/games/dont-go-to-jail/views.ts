import { at } from '../../lists';
import { formatNumber, plural } from '../../kit/money';
import { jailChance } from './rules/dice';
import { RECORD_TABLES, type Options } from './rules/options';
import { isOver, nextPlayer, situationOf, turnHasEnded } from './rules/progress';
import { heldOf, PROPERTIES, scoreOf, SETS, usefulFaces } from './rules/scoring';
import { roller, type JailState } from './state';

/** Screens go by `phase`, which tells nothing of a roll until its dice have settled. */
export function audienceView(state: JailState) {
  const { mode, options, players, dice, live } = state;
  const tumbling = live.settlesAt !== null;
  const phase = tumbling ? ('tumbling' as const) : situationOf(state);
  const best = Math.max(...players.map(({ score }) => score));
  const inHand = scoreOf(dice);
  const wordsAtRisk = tumbling ? state.oldWords : turnHasEnded(state) ? [] : state.words;
  return {
    music: null,
    mode,
    phase,
    round: state.round,
    rounds: mode === 'solitaire' ? options.rounds : null,
    goal: mode === 'versus' ? options.goal : null,
    rolls: state.rolls,
    player: state.player,
    turn: tumbling ? state.player : isOver(state) ? null : nextPlayer(state),
    dice: dice.map(({ face, held, as }) => ({ face, held, as })),
    words: [...state.words],
    oldWords: [...state.oldWords],
    jailed: state.phase === 'jailed' && !tumbling,
    risk: jailChance(wordsAtRisk.length),
    inHand,
    roundScore: state.phase === 'jailed' ? 0 : inHand,
    unheld: phase === 'holding' ? usefulFaces(dice) : [],
    sets: PROPERTIES.map((property) => ({
      property,
      held: heldOf(dice, property),
      needed: SETS[property].needed,
    })),
    players: players.map(({ name, score }) => ({ name, score, wins: phase === 'over' && score === best })),
    instructions: live.overlay === 'help',
    recordTable: typeof live.overlay === 'number' ? at(RECORD_TABLES, live.overlay) : null,
  };
}

export type JailView = ReturnType<typeof audienceView>;

function resultOf({ mode, players, round }: JailView): string {
  const winners = players.filter(({ wins }) => wins);
  const { name, score } = at(winners, 0);
  const total = `${formatNumber(score)} in ${plural(round, 'round')}`;
  if (winners.length > 1) return `A tie, at ${total}`;
  return `${name} ${mode === 'versus' && players.length > 1 ? 'wins' : 'finishes'} with ${total}`;
}

/** Whose turn it is and what comes next, for the console and the phones. */
export function stepOf(state: JailState): { headline: string; help: string } {
  const view = audienceView(state);
  const { name } = roller(state);
  const next = at(state.players, nextPlayer(state) - 1).name;
  const points = formatNumber(view.inHand);
  switch (view.phase) {
    case 'ready':
      return { headline: `${name} to roll`, help: 'Roll all ten dice to begin.' };
    case 'tumbling':
      return { headline: `${name} rolls…`, help: 'Here come the dice.' };
    case 'holding':
      return { headline: `${name}: hold, roll or bank`, help: 'Only held dice score, and a hold is final.' };
    case 'wild':
      return { headline: `${name}: which property is the wild?`, help: 'The choice is final.' };
    case 'banked':
      return { headline: `${name} banks ${points}`, help: `${next} rolls next.` };
    case 'jailed':
      return { headline: `${name} goes to jail`, help: `Nothing for this round. ${next} rolls next.` };
    case 'over':
      return { headline: resultOf(view), help: 'The game is over. See the records, or play again.' };
  }
}

export interface JailHostView {
  headline: string;
  help: string;
  options: Options;
}

export function hostView(state: JailState): JailHostView {
  return { ...stepOf(state), options: state.nextOptions ?? state.options };
}
