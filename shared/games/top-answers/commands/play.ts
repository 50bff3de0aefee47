import { range } from 'es-toolkit';
import { z } from 'zod';
import { playAgain } from '../../../engine/new-game';
import { quote } from '../../../formats/problems';
import { isClockRunning } from '../../../kit/clock';
import { MOST_ANSWERS } from '../../../kit/survey';
import { LIMITS } from '../../../limits';
import { at } from '../../../lists';
import { refuse } from '../../../refusal';
import type { SurveyContext } from '../events';
import {
  askNext,
  callSecondPlayer,
  fastIn,
  giveFast,
  hasWonPrize,
  isTimeUp,
  runClock,
  showFast,
  stopAsking,
} from '../rules/fast';
import { placesMatching } from '../rules/matching';
import { begin, end, goOn, swapSurvey } from '../rules/play';
import { askRoom, closeRoom } from '../rules/room';
import { award, buzz, choose, find, hiddenIn, isHopeless, miss } from '../rules/round';
import { type Phase, surveyIn, type SurveyState } from '../state';
import { command, during } from './row';

const group = 'Play';
const FINDING = during(
  'While a team answers',
  ['facing', 'playing', 'stealing', 'won', 'fast'],
  'nobody is answering.',
);
const CHOOSING = during('After a face-off', ['choosing'], 'no team has that choice now.');

function give(state: SurveyState, place: number, context: SurveyContext): void {
  (state.phase === 'fast' ? giveFast : find)(state, place, context);
}

/** Finds the one answer that the typed letters match. A failed match is never a strike, which only the host can give. */
function placeFor(state: SurveyState, text: string): number | undefined {
  const survey = state.phase === 'fast' ? at(fastIn(state).surveys, fastIn(state).at) : surveyIn(state);
  const all = placesMatching(survey, text);
  const hidden = state.phase === 'fast' ? all : all.filter((place) => hiddenIn(state).includes(place));
  if (hidden.length > 1) refuse(`${quote(text)} fits more than one answer. Type more of it.`);
  if (all.length === 0 && state.phase !== 'fast') refuse(`No answer is like ${quote(text)}.`);
  return hidden[0] ?? all[0];
}

function giveUp(state: SurveyState, context: SurveyContext): void {
  award(state, null, context);
  context.describe('Give the survey up');
}

const NEXT: Record<Phase, (state: SurveyState, context: SurveyContext) => void> = {
  ready: (state, context) => (state.options.askRoom ? askRoom : begin)(state, context),
  asking: closeRoom,
  review: begin,
  'face-off': (state, context) => buzz(state, state.faceOff.first, context),
  facing: (state, context) => (isHopeless(state) ? giveUp : miss)(state, context),
  choosing: (state, context) => choose(state, true, context),
  playing: miss,
  stealing: miss,
  won(state, context) {
    const lowest = hiddenIn(state).at(-1);
    if (lowest) find(state, lowest, context);
    else goOn(state, context);
  },
  'fast-ready': runClock,
  fast(state, context) {
    if (isClockRunning(state)) giveFast(state, '', context);
    else (isTimeUp(state) ? stopAsking : runClock)(state, context);
  },
  'fast-reveal'(state, context) {
    const { shown, surveys, player } = fastIn(state);
    if (shown < surveys.length) showFast(state, context);
    else (player > 0 || hasWonPrize(state) ? end : callSecondPlayer)(state, context);
  },
  over: playAgain,
};

export const PLAY_COMMANDS = [
  command({
    id: 'next',
    title: 'Take the next step',
    label: 'Next',
    group,
    keys: ['Enter'],
    go: true,
    run: (state, _args, context) => NEXT[state.phase](state, context),
  }),
  command({
    id: 'face-off.buzz',
    title: 'Buzz',
    group,
    when: during('In a face-off', ['face-off', 'facing'], 'there is no face-off.'),
    args: z.strictObject({ player: z.int().min(1).max(2) }),
    variants: ['Left', 'Right'].map((side, index) => ({
      name: String(index + 1),
      title: `Team ${index + 1}`,
      args: { player: index + 1 },
      keys: [`Arrow${side}`],
    })),
    run: (state, { player }, context) => buzz(state, player, context),
  }),
  command({
    id: 'answer.find',
    title: 'Turn over an answer',
    group,
    when: FINDING,
    args: z.strictObject({ place: z.int().min(1).max(MOST_ANSWERS) }),
    variants: range(1, MOST_ANSWERS + 1).map((place) => ({
      name: String(place),
      title: String(place),
      args: { place },
      keys: [String(place)],
    })),
    run: (state, { place }, context) => give(state, place, context),
  }),
  command({
    id: 'answer.type',
    title: 'Find an answer by a few of its letters',
    label: 'Type it…',
    group,
    keys: ['Space'],
    when: FINDING,
    args: z.strictObject({ text: z.string().trim().min(1, 'Type a few letters.').max(LIMITS.answerLength) }),
    prompt: [
      { label: () => 'What they said', hint: () => 'A few letters are enough', read: (text) => ({ text }) },
    ],
    run(state, { text }, context) {
      const place = placeFor(state, text);
      if (place === undefined) giveFast(state, text, context);
      else give(state, place, context);
    },
  }),
  command({
    id: 'answer.miss',
    title: 'A strike: it is not on the board',
    group,
    keys: ['X'],
    when: { ...FINDING, situations: ['facing', 'playing', 'stealing', 'fast'] },
    run: (state, _args, context) =>
      state.phase === 'fast' ? giveFast(state, '', context) : miss(state, context),
  }),
  command({
    id: 'team.play',
    title: 'Play',
    group,
    keys: ['Y'],
    when: CHOOSING,
    run: (state, _args, context) => choose(state, true, context),
  }),
  command({
    id: 'team.pass',
    title: 'Pass',
    group,
    keys: ['P'],
    when: CHOOSING,
    run: (state, _args, context) => choose(state, false, context),
  }),
  command({
    id: 'fast.pass',
    title: 'Pass, and come back to it',
    group,
    keys: ['P'],
    when: during('In the fast round', ['fast'], 'the fast round is not being asked.'),
    run: (state, _args, context) => askNext(state, context),
  }),
  command({
    id: 'round.next',
    title: 'Go on without turning over the rest',
    group,
    keys: ['G'],
    when: during('Once the pot is won', ['won'], 'the pot has not been won.'),
    run: (state, _args, context) => goOn(state, context),
  }),
  command({
    id: 'survey.swap',
    title: 'Play another survey instead',
    label: 'Another survey',
    group: 'Host',
    keys: ['S'],
    when: during('In a face-off', ['face-off', 'facing'], 'the face-off is over.'),
    run: (state, _args, context) => swapSurvey(state, context),
  }),
  command({
    id: 'game.end',
    title: 'End the game on these scores',
    label: 'End the game',
    group: 'Host',
    when: during('Between rounds', ['face-off', 'won', 'fast-ready'], 'finish the round first.'),
    run: (state, _args, context) => end(state, context),
  }),
];
