import type { CrowdPlay, ForGuest } from '../../engine/game';
import type { PrintedQuestion } from '../../kit/papers';
import type { Room } from '../../kit/room';
import { letterOf, solutionOf } from './rules/cards';
import { hasRounds, headingOf, isByRound, isDouble, jokerRound } from './rules/rounds';
import { standingIn } from './rules/scoring';
import type { Card, QuizState } from './state';
import { say } from './words';

function jokerFor(state: QuizState, room: Room, person: string): ForGuest['offer'] {
  const team = room.teamOf(person) ?? person;
  const played = state.jokers.find((joker) => room.resolve(joker.team) === team);
  if (played)
    return played.round === state.round
      ? { label: say('jokerPlayed', { number: played.round + 1 }) }
      : undefined;
  return jokerRound(state) === undefined
    ? undefined
    : { label: say('playJoker'), call: { id: 'joker.play', args: { team } } };
}

export const CROWD: CrowdPlay<QuizState> = {
  scores: (state, room, isCovered) => standingIn(state, room, !isCovered),

  phones(state, room) {
    const { phase, at, asked } = state;
    const byPlace = new Map(standingIn(state, room).earnings.map((each) => [each.settled.place, each]));
    const showsResult = phase === 'judged' || phase === 'leaders';
    return {
      heading: asked[at]?.tie
        ? say('tieBreak')
        : hasRounds(state) && phase !== 'lobby'
          ? headingOf(state, state.round)
          : '',
      resultAt: showsResult || (phase === 'over' && !isByRound(state)) ? at : undefined,
      of: (person) => ({
        offer: jokerFor(state, room, person),
        markAt(place) {
          const earnings = byPlace.get(place);
          const { credit, points = 0 } = earnings?.people.get(person) ?? {};
          return (
            earnings && {
              credit: earnings.settled.people.has(person) ? credit : undefined,
              points,
              answer: earnings.answer,
            }
          );
        },
      }),
    };
  },

  papers(state) {
    const printed = (card: Card, points = card.points ?? state.options.points): PrintedQuestion => ({
      text: card.text,
      form: card.form,
      choices: card.choices.map((choice, index) => `${letterOf(index)}. ${choice}`),
      answer: solutionOf(card, true),
      notes: card.notes,
      exhibit: card.exhibit,
      points,
    });
    const rounds = state.rounds.map((_title, round) => ({
      title: [headingOf(state, round), ...(isDouble(state, round) ? [say('double')] : [])].join(' · '),
      questions: state.script.flatMap((card) => (card.round === round ? printed(card) : [])),
    }));
    const tieBreaks = {
      title: say('tieBreak'),
      isTieBreak: true,
      questions: state.tieBreaks.map((card) => printed(card, 0)),
    };
    return rounds.length > 0 && state.tieBreaks.length > 0 ? [...rounds, tieBreaks] : rounds;
  },
};
