import { sortBy, sumBy } from 'es-toolkit';
import { isFoul } from '../../../kit/foul';
import { locale } from '../../../kit/locale';
import { grouped } from '../../../kit/marking';
import type { Poll } from '../../../kit/poll';
import type { Answered, Room } from '../../../kit/room';
import { FEWEST_ANSWERS, MOST_ANSWERS } from '../../../kit/survey';
import { groupsOf } from '../../../lists';
import { Memo } from '../../../memo';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import type { Canvass, DealtSurvey, SurveyState } from '../state';
import { drawSurveys } from './deal';
import { FEWEST_GIVERS } from './numbers';

export interface Heap {
  gist: string;
  text: string;
  count: number;
  /** The other groups that have been merged into it. */
  merged: { gist: string; text: string }[];
  isDropped: boolean;
}

/** What the room has said to one question. */
export interface Tally {
  asked: number;
  /** The groups of matching answers, largest first. */
  heaps: Heap[];
}

const teamsIn = ({ players }: SurveyState): string[] => players.flatMap(({ person }) => person ?? []);

export function pollOf(state: SurveyState, { text }: Canvass, place: number): Poll {
  return {
    kind: 'question',
    about: text,
    text,
    place,
    number: place + 1,
    choices: [],
    form: 'typed',
    isRevisable: true,
    isAhead: true,
    except: teamsIn(state),
  };
}

function counted({ edits, language }: Canvass, texts: readonly string[]): Tally {
  const editOf = new Map(edits.map((edit) => [edit.gist, edit]));
  const heaps = groupsOf(grouped(texts, language), ({ gist }) => editOf.get(gist)?.into ?? gist).map(
    ([gist, groups]) => {
      const { name, isDropped } = editOf.get(gist) ?? {};
      const text = name ?? (groups.find((each) => each.gist === gist) ?? groups[0])?.text ?? '';
      const count = sumBy(groups, (each) => each.count);
      return {
        gist,
        text,
        count,
        merged: groups.flatMap((each) => (each.gist === gist ? [] : { gist: each.gist, text: each.text })),
        isDropped: isDropped ?? (count >= FEWEST_GIVERS && isFoul(text)),
      };
    },
  );
  return { asked: texts.length, heaps: sortBy(heaps, [({ count }) => -count]) };
}

const tallies = new WeakMap<Answered, Memo<Tally>>();

/** Counts the room's answers. Members of the two playing teams are left out, even if they joined after answering. */
export function tallyOf(state: SurveyState, canvass: Canvass, place: number, room: Room): Tally {
  const answered = room.answersTo(pollOf(state, canvass, place));
  const teams = teamsIn(state).map((team) => room.resolve(team));
  const memo = tallies.get(answered) ?? new Memo<Tally>();
  tallies.set(answered, memo);
  return memo.of([JSON.stringify([canvass.edits, teams])], () => {
    const counts = (person: string): boolean =>
      room.nameOf(person) !== undefined &&
      !teams.includes(person) &&
      !teams.includes(room.teamOf(person) ?? '');
    return counted(
      canvass,
      [...answered.people].flatMap(([person, { given }]) => (counts(person) ? given : [])),
    );
  });
}

/** The groups of answers that reach the board, with points scaled to a hundred answers. There may be too few for a round. */
export function topOf({ asked, heaps }: Tally): (Heap & { points: number })[] {
  return heaps
    .filter(({ count, isDropped }) => !isDropped && count >= FEWEST_GIVERS)
    .slice(0, MOST_ANSWERS)
    .map((heap) => ({ ...heap, points: Math.max(1, Math.round((100 * heap.count) / asked)) }));
}

export function makeBoards(state: SurveyState, room: Room): void {
  state.surveys = state.canvass.map((canvass, place): DealtSurvey => {
    const tally = tallyOf(state, canvass, place, room);
    const answers = topOf(tally).map(({ text, points }) => ({ text, points }));
    return answers.length < FEWEST_ANSWERS
      ? canvass.prepared
      : { text: canvass.text, answers, asked: tally.asked };
  });
}

export function askRoom(state: SurveyState, context: SurveyContext): void {
  if (state.canvass.length === 0)
    state.canvass = drawSurveys(state, state.options.rounds.length, context).map((prepared) => ({
      text: prepared.text,
      prepared,
      language: locale().language,
      edits: [],
    }));
  [state.phase, state.live.instructions] = ['asking', false];
  context.describe('Ask the room');
  context.request({ id: 'crowd.open' });
}

export function closeRoom(state: SurveyState, context: SurveyContext): void {
  state.phase = 'review';
  makeBoards(state, context.room);
  context.describe('Close the survey');
}

/** Merges, renames or drops a group. A merge also moves any groups that were already merged into it. */
export function editGroup(
  state: SurveyState,
  place: number,
  gist: string,
  change: { into?: string | null; name?: string; isDropped?: boolean },
  room: Room,
): void {
  const canvass = state.canvass[place] ?? refuse('The room was not asked that.');
  const { heaps } = tallyOf(state, canvass, place, room);
  const { into, ...rest } = change;
  const isKnown = heaps.some((heap) => heap.gist === gist || heap.merged.some((each) => each.gist === gist));
  if (!isKnown || into === gist || (into && !heaps.some((heap) => heap.gist === into)))
    refuse('There is no such answer.');

  const before = canvass.edits.find((edit) => edit.gist === gist);
  const edit = { ...before, gist, ...rest, ...(into && { into }) };
  if (into === null) delete edit.into;
  const others = canvass.edits
    .filter((each) => each !== before)
    .map((each) => (into && each.into === gist ? { ...each, into } : each));
  canvass.edits = [...others, edit];
  if (state.phase === 'review') makeBoards(state, room);
}
