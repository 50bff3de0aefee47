import { say } from './words';
import { formatNumber } from '../../kit/money';
import type { Seat } from '../../kit/seats';
import { at } from '../../lists';
import { formatRisk, jailChance } from './rules/dice';
import { RECORD_TABLES } from './rules/options';
import { isOver, nextPlayer, phaseOf, turnHasEnded } from './rules/progress';
import { heldOf, PROPERTIES, scoreOf, SETS, usefulFaces } from './rules/scoring';
import { isTumbling, type JailState } from './state';

/** The view hides a roll's result until the dice have settled. */
export function audienceView(state: JailState) {
  const { mode, options, players, dice, live } = state;
  const tumbling = isTumbling(state);
  const phase = tumbling ? ('tumbling' as const) : phaseOf(state);
  const best = Math.max(...players.map(({ score }) => score));
  const inHand = scoreOf(dice);
  const wordsAtRisk = tumbling ? state.oldWords : turnHasEnded(state) ? [] : state.words;
  return {
    mode,
    phase,
    round: state.round,
    rounds: mode === 'solitaire' ? options.rounds : null,
    goal: mode === 'versus' ? options.goal : null,
    rolls: state.rolls,
    player: state.player,
    turn: tumbling ? state.player : isOver(state) ? null : nextPlayer(state),
    dice: dice.map(({ face, held, as }) => ({ face: tumbling && !held ? null : face, held, as })),
    words: [...(tumbling ? state.oldWords : state.words)],
    oldWords: [...state.oldWords],
    jailed: state.phase === 'jailed' && !tumbling,
    risk: jailChance(wordsAtRisk.length),
    inHand,
    roundScore: state.phase === 'jailed' && !tumbling ? 0 : inHand,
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

function noteFor({ phase, player, jailed, inHand, goal }: JailView, seat: number, score: number): string {
  if (phase === 'over') return '';
  if (seat !== player || phase === 'ready') {
    if (goal === null) return '';
    return score < goal ? say('toGo', { points: formatNumber(goal - score) }) : say('goalReached');
  }
  if (jailed) return say('inJail');
  return say(phase === 'banked' ? 'hasBanked' : 'hasInHand', { points: formatNumber(inHand) });
}

function oddsOf({ words, risk }: JailView): string {
  const showing = words.map((word) => say(word)).join(' ') || say('noWords');
  return say('odds', { words: showing, risk: formatRisk(risk) });
}

export function seatsOf(state: JailState): Partial<Seat>[] {
  const view = audienceView(state);
  return view.players.map(({ score, wins }, index) => ({
    wins,
    note: noteFor(view, index + 1, score),
    ...(view.turn === index + 1 && view.phase === 'holding' && { status: oddsOf(view) }),
  }));
}
