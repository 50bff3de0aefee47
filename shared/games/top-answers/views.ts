import { countdownOf, isClockRunning } from '../../kit/clock';
import { onPhone } from '../../kit/common-words';
import type { Room } from '../../kit/room';
import type { Seat } from '../../kit/seats';
import { FEWEST_ANSWERS } from '../../kit/survey';
import { hasWonPrize, limitMsOf, totalOf } from './rules/fast';
import { tallyOf, topOf } from './rules/room';
import { type Fast, IN_ROUND, surveyIn, type SurveyState, timesIn } from './state';
import { stepOf, surveyOnAir } from './step';
import { say } from './words';

/** The host is sent at most this many groups of answers. The rest were each given by few people. */
const MOST_HEAPS = 150;

/** The first player's answers are covered again while the second is asked. */
function fastView(state: SurveyState, fast: Fast) {
  const { phase } = state;
  const { team, player, shown, given, surveys } = fast;
  const isShown = (column: number, row: number): boolean =>
    column === player ? row < shown : column < player && (phase === 'fast-reveal' || phase === 'over');
  const ms = limitMsOf(state);
  return {
    team,
    player: player + 1,
    at: phase === 'fast' ? fast.at : null,
    columns: given.map((answers, column) =>
      answers.map((answer, row) => ({
        isGiven: answer !== null,
        shown: isShown(column, row) ? { text: answer?.text ?? '', points: answer?.points ?? 0 } : null,
      })),
    ),
    /** The question of the answer that was shown last. */
    recalled: (phase === 'fast-reveal' && surveys[shown - 1]?.text) || null,
    total: totalOf(fast),
    isWon: hasWonPrize(state),
    clock:
      phase === 'fast' || phase === 'fast-ready'
        ? { ...countdownOf(state, ms), ...(isClockRunning(state) && { msLeft: ms }), ms }
        : null,
  };
}

export function audienceView(state: SurveyState) {
  const { phase, found, turnedOver, fast } = state;
  const survey = IN_ROUND.includes(phase) ? surveyIn(state) : undefined;
  const asked = surveyOnAir(state);
  const { said, headline } = stepOf(state);
  return {
    phase,
    round: state.round + (fast ? 2 : 1),
    times: timesIn(state),
    isTieBreak: state.isTieBreak,
    players: state.players.map(({ name, score }) => ({ name, score })),
    turn: state.turn,
    pot: state.pot,
    strikes: state.strikes,
    taker: state.taker,
    question: asked ? { text: asked.text, kind: 'survey' } : null,
    /** How many in the room answered, if the board was made from their answers. */
    asked: survey?.asked ?? null,
    answers: (survey?.answers ?? []).map(({ text, points }, index) =>
      found.includes(index + 1) || turnedOver.includes(index + 1) ? { text, points } : null,
    ),
    turnedOver: [...turnedOver],
    fast: fast && fastView(state, fast),
    prize: state.options.prize,
    caption: said ?? headline,
    instructions: state.live.instructions,
    music: isClockRunning(state) ? 'thinking' : null,
  };
}

export type SurveyView = ReturnType<typeof audienceView>;

export function hostView(state: SurveyState, room: Room) {
  const isEditable = state.phase === 'asking' || state.phase === 'review';
  return {
    canvass: (isEditable ? state.canvass : []).map((canvass, place) => {
      const tally = tallyOf(state, canvass, place, room);
      const top = new Map(topOf(tally).map(({ gist, points }) => [gist, points]));
      return {
        text: canvass.text,
        prepared: canvass.prepared.text,
        asked: tally.asked,
        isEnough: top.size >= FEWEST_ANSWERS,
        heaps: tally.heaps
          .slice(0, MOST_HEAPS)
          .map((heap) => ({ ...heap, points: top.get(heap.gist) ?? null })),
        more: Math.max(0, tally.heaps.length - MOST_HEAPS),
      };
    }),
    canSave: state.surveys.some(({ asked }) => asked),
  };
}

export function seatsOf({ phase, turn, taker, strikes }: SurveyState): Partial<Seat>[] {
  return [1, 2].map((team) => {
    const hasStrikes =
      strikes > 0 && (phase === 'playing' ? team === turn : phase === 'stealing' && team !== turn);
    return {
      active: team === turn || (phase === 'won' && team === taker),
      note: hasStrikes ? say('strikes', { count: strikes }) : '',
      ...(team === turn && { waiting: onPhone('yourTurn') }),
    };
  });
}
