import type { CallsOf } from '../../engine/command';
import { isClockRunning } from '../../kit/clock';
import { common, onPhone } from '../../kit/common-words';
import { onAirOf } from '../../kit/question-media';
import { formatNumber, plural } from '../../kit/money';
import type { Step } from '../../kit/step';
import { headlined } from '../../kit/words';
import { at } from '../../lists';
import type { COMMANDS } from './commands';
import { fastIn, hasWonPrize, isTimeUp, limitMsOf, totalOf } from './rules/fast';
import { FAST_TARGET, STRIKES } from './rules/numbers';
import { comingIn } from './rules/play';
import { pollOf } from './rules/room';
import { hiddenIn, isHopeless } from './rules/round';
import { type DealtSurvey, IN_ROUND, nameOf, type Phase, surveyIn, type SurveyState } from './state';
import { say } from './words';

type SurveyStep = Step<CallsOf<typeof COMMANDS>>;
type SurveyChoice = SurveyStep['choices'][number];
type Terms = Omit<SurveyStep, 'kind'>;

const ONWARD = {
  round: 'The next survey',
  tie: 'The tie-break',
  fast: 'The fast round',
  over: 'Show the winners',
};

const next = (label: string, role: SurveyChoice['role'] = 'obvious'): SurveyChoice => ({
  label,
  call: { id: 'next' },
  role,
});
const missing = (label: string): SurveyChoice => ({
  label,
  call: { id: 'answer.miss' },
  role: 'gives-up',
  tone: 'wrong',
  guarded: true,
});
const TYPE: SurveyChoice = { label: 'Type it…', call: { id: 'answer.type' }, aside: true };

function answersOf({ answers }: DealtSurvey, isTaken: (place: number) => boolean): SurveyChoice[] {
  return answers.map(({ text, points }, index) => ({
    label: `${text} · ${points}`,
    call: { id: 'answer.find', args: { place: index + 1 } },
    taken: isTaken(index + 1),
    secret: true,
  }));
}

const boardOf = (state: SurveyState): SurveyChoice[] =>
  answersOf(surveyIn(state), (place) => !hiddenIn(state).includes(place));

function answering(
  state: SurveyState,
  words: 'answers' | 'steals',
  help: string,
  others: SurveyChoice[],
): Terms {
  const player = state.turn ?? 1;
  return {
    player,
    ...headlined(say.both(words, { name: nameOf(state, player) })),
    help,
    columns: 3,
    choices: [...others, ...boardOf(state), TYPE],
  };
}

function faceOffTerms(state: SurveyState): Terms {
  const calls = [1, 2].map((player) => ({
    player,
    call: { id: 'face-off.buzz' as const, args: { player } },
  }));
  return {
    player: null,
    ...headlined(say.both('faceOff')),
    help: 'Read the question. The first to buzz answers.',
    buttons: calls.map((each) => ({ ...each, kind: 'buzz', label: onPhone('buzz') })),
    choices: [
      ...calls.map(({ player, call }) => ({ label: nameOf(state, player), call })),
      { ...next(`Nobody buzzes: ${nameOf(state, state.faceOff.first)} first`, 'gives-up'), aside: true },
      { label: 'Another survey', call: { id: 'survey.swap' }, aside: true },
    ],
  };
}

function facingTerms(state: SurveyState): Terms {
  const { length } = state.faceOff.answers;
  const help =
    length % 2 > 0
      ? 'The higher answer wins the face-off.'
      : length > 0
        ? 'Both missed, so the next two try.'
        : 'The top answer wins the face-off.';
  const { role, ...plain } = missing('Not there');
  return answering(
    state,
    'answers',
    help,
    isHopeless(state) ? [plain, next('Give it up', role)] : [{ ...plain, role }],
  );
}

function wonTerms(state: SurveyState): Terms {
  const { taker, pot } = state;
  const [lowest, onward] = [hiddenIn(state).at(-1), ONWARD[comingIn(state)]];
  return {
    player: null,
    ...headlined(
      taker
        ? say.both(state.isStolen ? 'stole' : 'takes', {
            name: nameOf(state, taker),
            points: formatNumber(pot),
          })
        : say.both('nobody'),
    ),
    help: lowest ? 'Turn over the rest. They score nothing.' : '',
    ...(lowest && { columns: 3 }),
    choices: lowest
      ? [
          next(`Turn over ${lowest}`),
          ...boardOf(state),
          { label: onward, call: { id: 'round.next' }, aside: true },
        ]
      : [next(onward)],
  };
}

const playerOfFast = (state: SurveyState): Pick<Terms, 'player' | 'headline' | 'said'> => ({
  player: fastIn(state).team,
  ...headlined(say.both(fastIn(state).player === 0 ? 'firstPlayer' : 'secondPlayer')),
});

function fastTerms(state: SurveyState): Terms {
  const { surveys, at: index, player, given } = fastIn(state);
  const before = player > 0 ? given[0]?.[index]?.text : undefined;
  const { role, ...plain } = missing('Not there');
  const last = isClockRunning(state)
    ? [{ ...plain, role }]
    : [plain, next(isTimeUp(state) ? 'Show the points' : 'Start the clock')];
  return {
    ...playerOfFast(state),
    ...(isTimeUp(state) && headlined(common.both('timesUp'))),
    help: isTimeUp(state)
      ? 'An answer that they had begun still counts.'
      : `Survey ${index + 1} of ${surveys.length}.`,
    news: before ? `The first player said: ${before}` : undefined,
    columns: 3,
    choices: [
      ...last,
      { label: 'Pass', call: { id: 'fast.pass' } },
      ...answersOf(at(surveys, index), () => false).map((choice) => ({ ...choice, guarded: true })),
      TYPE,
    ],
  };
}

function revealTerms(state: SurveyState): Terms {
  const fast = fastIn(state);
  const { shown, surveys, player } = fast;
  const isLast = player > 0 || hasWonPrize(state);
  if (shown < surveys.length)
    return {
      ...playerOfFast(state),
      help: at(surveys, shown).text,
      choices: [next(`Show answer ${shown + 1}`)],
    };
  const verdict = hasWonPrize(state)
    ? say.both('prizeWon')
    : say.both('prizeMissed', { points: FAST_TARGET - totalOf(fast) });
  return {
    ...playerOfFast(state),
    ...(isLast && headlined(verdict)),
    help: '',
    choices: [next(isLast ? 'Show the winners' : 'Cover these, for the second player')],
  };
}

function reviewTerms({ surveys }: SurveyState): Terms {
  const prepared = surveys.filter(({ asked }) => !asked).length;
  return {
    player: null,
    ...headlined(say.both('counting')),
    help: 'Read the answers before they go on air. Merge, rename or drop any.',
    news:
      prepared > 0
        ? `The room gave too few answers for ${plural(prepared, 'board')}, so a prepared one is played.`
        : undefined,
    choices: [next('Begin'), { label: 'Ask for longer', call: { id: 'room.ask' }, aside: true }],
  };
}

const TERMS: Record<Phase, (state: SurveyState) => Terms> = {
  ready: ({ options }) => ({
    player: null,
    ...headlined(say.both('ready')),
    help: 'Call one player of each team to the buzzers.',
    choices: options.askRoom
      ? [next('Ask the room')]
      : [next('Begin'), { label: 'Ask the room first', call: { id: 'room.ask' }, aside: true }],
  }),
  asking(state) {
    const sheet = state.canvass.map((canvass, place) => pollOf(state, canvass, place));
    return {
      player: null,
      ...headlined(say.both('answerOnPhones')),
      help: 'The guests can answer behind Holding and in a break too. The two teams are left out.',
      polls: sheet.slice(0, 1),
      sheet,
      choices: [next('Close the survey')],
    };
  },
  review: reviewTerms,
  'face-off': faceOffTerms,
  facing: facingTerms,
  choosing: (state) => ({
    player: state.turn,
    ...headlined(say.both('chooses', { name: nameOf(state, state.turn ?? 1) })),
    help: 'They have won the face-off.',
    choices: [
      { ...say.both('play'), call: { id: 'team.play' }, open: true, role: 'obvious', deed: 'solve' },
      { ...say.both('pass'), call: { id: 'team.pass' }, open: true, deed: 'pass' },
    ],
  }),
  playing: (state) =>
    answering(
      state,
      'answers',
      `${plural(STRIKES - state.strikes, 'strike')} left. The pot is ${formatNumber(state.pot)}.`,
      [missing('Strike')],
    ),
  stealing: (state) =>
    answering(state, 'steals', `They have one answer, for ${formatNumber(state.pot)}.`, [
      missing('Not there'),
    ]),
  won: wonTerms,
  'fast-ready': (state) => ({
    ...playerOfFast(state),
    help: `${limitMsOf(state) / 1000} seconds for five surveys. ${fastIn(state).player === 0 ? 'Send the second player out of earshot.' : "The first player's answers are covered."}`,
    choices: [next('Start the clock')],
  }),
  fast: fastTerms,
  'fast-reveal': revealTerms,
  over: () => ({ player: null, ...headlined(say.both('gameOver')), help: '', choices: [next('Play again')] }),
};

/** The survey whose question the audience can see. */
export function surveyOnAir(state: SurveyState): DealtSurvey | undefined {
  const { phase, fast } = state;
  if (phase === 'fast') return fast?.surveys[fast.at];
  return IN_ROUND.includes(phase) ? surveyIn(state) : undefined;
}

export function stepOf(state: SurveyState): SurveyStep {
  const { phase, round, drawn, found, turnedOver, faceOff, strikes, fast } = state;
  const survey = surveyOnAir(state);
  const detail = survey?.asked ? `${survey.asked} in the room answered` : 'A prepared survey';
  return {
    kind: phase,
    about: [
      round,
      drawn.length,
      found.length,
      turnedOver.length,
      faceOff.answers.length,
      strikes,
      fast && [fast.player, fast.at, fast.shown, isClockRunning(state)],
    ],
    ...TERMS[phase](state),
    ...(survey && {
      question: { text: survey.text, answer: '', detail, revealed: false },
      onAir: onAirOf(survey, 'open'),
    }),
  };
}
