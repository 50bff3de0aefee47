import type { CrowdPlay } from '../../engine/game';
import { isRightChoice } from '../../kit/answer-forms';
import { deskOf, type DeskQuestion, type DeskRow, markerFor, rowsOf } from '../../kit/desk';
import { lettered, type Poll } from '../../kit/poll';
import { earned, type Earnings, type Room, type Settled } from '../../kit/room';
import { at } from '../../lists';
import { Memo } from '../../memo';
import { USUAL_VALUE } from './rules/numbers';
import { type Asked, type GridState } from './state';

function pollOf({ text, choices, value }: Asked, place: number): Poll {
  return {
    kind: 'question',
    about: [text, ...choices].join('\n'),
    text,
    place,
    choices: lettered(
      choices,
      choices.map(() => value),
    ),
    ...(choices.length === 0 && { form: 'typed' }),
  };
}

/** The crowd can answer a clue from when it is shown until its answer is revealed. */
export function pollsIn({ options, phase, asked }: GridState): Poll[] {
  const clue = asked.at(-1);
  if (!options.crowdTypes || !clue || ['picking', 'staking', 'stakes', 'over'].includes(phase)) return [];
  const { choices, answers, isRevealed, exhibit } = clue;
  return [
    {
      ...pollOf(clue, asked.length - 1),
      isClosed: phase === 'showing',
      ...(exhibit?.kind === 'picture' && { picture: exhibit.file }),
      ...(isRevealed && {
        right: choices.flatMap((choice, index) => (answers.includes(choice) ? index + 1 : [])),
      }),
    },
  ];
}

const isMarkable = ({ choices, isRevealed }: Asked): boolean => isRevealed && choices.length === 0;

export function rowsAt({ asked }: GridState, place: number, room: Room): DeskRow[] {
  const clue = asked[place];
  return clue && isMarkable(clue) ? rowsOf(clue, place, room.answersTo(pollOf(clue, place))) : [];
}

export function deskIn({ asked, options }: GridState, room: Room): DeskQuestion[] {
  return (options.crowdTypes ? asked : []).flatMap((clue, place) => {
    const { board: round, text } = clue;
    const number = place + 1 - asked.findIndex(({ board }) => board === round);
    return isMarkable(clue)
      ? deskOf(clue, room.answersTo(pollOf(clue, place)), { place, round, number, text, isRead: true })
      : [];
  });
}

const byPoll = new WeakMap<Settled, Memo<Earnings>>();

/** The crowd plays for the clue's own value, whatever a player has staked on it. */
function earningsOf(settled: Settled, clue: Asked): Earnings {
  const memo = byPoll.get(settled) ?? new Memo<Earnings>();
  byPoll.set(settled, memo);
  return memo.of([clue], () => {
    const creditOf = isMarkable(clue)
      ? markerFor(clue, settled)
      : (given: string) => Number(isRightChoice({}, given, settled.right));
    const of = (answers: Settled['people']): Earnings['people'] =>
      new Map(
        Array.from(answers, ([person, { given, ms }]) => [
          person,
          earned(creditOf(given), clue.value || USUAL_VALUE, ms, settled.bonusMs),
        ]),
      );
    return { settled, answer: at(clue.answers, 0), people: of(settled.people), teams: of(settled.teams) };
  });
}

const byRoom = new WeakMap<Room, Memo<{ earnings: Earnings[]; tieWinners: string[] }>>();

function scoresIn({ asked }: GridState, room: Room): { earnings: Earnings[]; tieWinners: string[] } {
  const memo = byRoom.get(room) ?? new Memo();
  byRoom.set(room, memo);
  return memo.of([room.settled, room.settled.length > 0 && asked], () => ({
    earnings: room.settled.flatMap((settled) => {
      const clue = asked[settled.place];
      return clue ? earningsOf(settled, clue) : [];
    }),
    tieWinners: [],
  }));
}

export const CROWD: CrowdPlay<GridState> = {
  scores: scoresIn,
  phones(state, room) {
    const earnings = scoresIn(state, room).earnings.at(-1);
    return {
      heading: '',
      resultAt: state.phase === 'judged' || state.phase === 'picking' ? state.asked.length - 1 : undefined,
      of: (person) => ({
        markAt(place) {
          const { credit, points = 0 } = earnings?.people.get(person) ?? {};
          return earnings?.settled.place === place ? { credit, points, answer: earnings.answer } : undefined;
        },
      }),
    };
  },
};
