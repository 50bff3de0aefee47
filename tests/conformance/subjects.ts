import { WORDS } from '@shared/games/dont-go-to-jail/rules/dice';
import { isTumbling } from '@shared/games/dont-go-to-jail/state';
import { SPIN_MS, WEDGE_COUNT } from '@shared/games/jottomania/rules/constants';
import { CRUISE_MS } from '@shared/games/jottomania/rules/wheel-path';
import { range } from 'es-toolkit';
import { GAMES } from '@shared/games';
import { boardText } from '../support/files';
import { sums } from '../tiny-game/shared/games/sums/game';

const QUESTIONS = [
  'Category,Question,Answer,Wrong 1,Wrong 2,Wrong 3',
  ...range(40).map((index) => `Topic ${index % 9},"Zoë's ""${index}""?",Yes,Nah,Never,Nope`),
].join('\n');

/** Makes another of a question's choices the right one. */
function anotherAnswer(question) {
  question.answer = question.choices.find((choice) => choice !== question.answer) ?? 'Xyzzy';
}

/**
 * What the suite must be told about each game. `twist` changes, in a draft, all that the audience must not know
 * just now. `files` and `options` are a host's own, which a pack must carry. A game whose usual rules
 * have no clock gives the options that bring one in `timedWith`.
 */
const KNOWN = {
  whammy: {
    twist({ referee: { asking } }) {
      if (!asking || asking.phase === 'judged') return;
      anotherAnswer(asking.question);
      if (asking.phase === 'held') asking.question.text = 'Xyzzy?';
    },
    keepsNoSecretIn: ['manual'],
    files: {
      'board.dat': boardText({ 4: '$4,321' }).repeat(2),
      'prizes.dat': 'KAYAK,1200\nSOFA,800\nPIANO,2500',
      'quiz.csv': QUESTIONS,
    },
    options: { questions: 2, doublePlay: true },
  },
  jottomania: {
    twist(state) {
      if (state.phase !== 'over' && state.phase !== 'round-over') state.secret = 'XYZZY';
      // Until it begins to slow, a wheel could be going anywhere.
      const { wheel, leg } = state.live.timers;
      if (leg - (wheel - SPIN_MS) <= CRUISE_MS) state.target = (state.target + 7) % WEDGE_COUNT;
    },
    files: { 'MINE.TXT': 'class\nsauce\nquirk\n' },
    options: { rounds: 2, bonusPrize: 777 },
  },
  'question-time': {
    twist({ card }) {
      if (card) card.answer = (card.answer % card.choices.length) + 1;
    },
    files: { 'quiz.csv': QUESTIONS },
    options: { seconds: 21 },
  },
  'dont-go-to-jail': {
    twist(state) {
      if (!isTumbling(state)) return;
      for (const die of state.dice) if (!die.held) die.face = die.face === '50' ? '100' : '50';
      const wasJailed = state.phase === 'jailed';
      Object.assign(state, {
        phase: wasJailed ? 'holding' : 'jailed',
        words: [...(wasJailed ? state.oldWords : WORDS)],
      });
    },
    options: { goal: 12_345 },
  },
  'tik-tak-kno': {
    twist({ asked }) {
      if (asked && asked.ruling === null) anotherAnswer(asked.question);
    },
    files: { 'quiz.csv': QUESTIONS },
    options: { scoreBreaksTie: false, openQuestions: true },
  },
  'crowd-quiz': {
    twist({ asked, script }) {
      for (const card of [...script, ...asked.filter(({ stage }) => stage !== 'revealed')])
        Object.assign(card, {
          right: card.right.map((choice) => (choice % card.choices.length) + 1),
          answers: ['Twisted'],
        });
    },
    files: { 'quiz.csv': QUESTIONS },
    options: { seconds: 21 },
  },
  'clue-grid': {
    twist({ boards, finalClue, asked, phase }) {
      const hidden = boards.flat().flatMap(({ clues }) => clues.filter(({ played }) => !played));
      for (const clue of [...hidden, ...(finalClue ? [finalClue] : [])])
        Object.assign(clue, { text: 'Xyzzy?', answers: ['Twisted'], isWager: !clue.isWager });
      for (const clue of asked.filter(({ isRevealed }) => !isRevealed)) clue.answers = ['Twisted'];
      if (phase === 'staking' || phase === 'stakes') asked.at(-1).text = 'Xyzzy?';
    },
    files: { 'quiz.csv': QUESTIONS },
    options: { buzzSeconds: 21, final: false },
  },
  'top-answers': {
    twist({ surveys, round, found, turnedOver, fast }) {
      for (const [index, survey] of [...surveys, ...(fast?.surveys ?? [])].entries())
        for (const [place, answer] of survey.answers.entries())
          if (index !== round || ![...found, ...turnedOver].includes(place + 1))
            Object.assign(answer, { text: 'Twisted', points: 99 });
    },
    files: {
      'surveys.csv': 'Question,Answer 1,#1,Answer 2,#2,Answer 3,#3\nName a pet.,Dog,50,Cat,30,Fish,20',
    },
    options: { rounds: [2, 5], stealAdds: true },
    timedWith: { rounds: [1], fastRound: true },
  },
  sums: {
    twist({ sum }) {
      if (sum) anotherAnswer(sum);
    },
  },
};

export const SUBJECTS = [...GAMES, sums].map((game) => {
  const known = KNOWN[game.family ?? game.id];
  if (!known) throw new Error(`Add ${game.id} to tests/conformance/subjects.ts.`);
  return { id: game.id, game, keepsNoSecretIn: [], files: {}, options: {}, ...known };
});
