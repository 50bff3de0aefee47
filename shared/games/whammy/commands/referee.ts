import { range } from 'es-toolkit';
import { z } from 'zod';
import type { PromptStep } from '../../../engine/command';
import type { Chord } from '../../../input/chords';
import { gistOf } from '../../../kit/marking';
import { refuse } from '../../../refusal';
import { officiate, override, refuseForComputer, takeChoice, takeNext } from '../rules/referee/flow';
import { refereeStep } from '../rules/referee/next-step';
import { moveOn } from '../rules/referee/question-steps';
import {
  askingOf,
  bankPlayer,
  closeQuestion,
  drawQuestion,
  holdQuestion,
  replyOf,
  takeBuzzersReply,
} from '../rules/referee/quiz';
import { isUnplayed, openGame } from '../rules/referee/rounds';
import type { ChoiceName } from '../rules/referee/step';
import { endTurn } from '../rules/referee/turns';
import { LONGEST_WRITTEN, writeAnswer } from '../rules/referee/written-steps';
import { SQUARE_COUNT } from '../rules/ring';
import { kindOf, phaseOf, questionsLeft } from '../rules/rounds';
import { playerNumberSchema } from '../rules/schemas';
import { nameOf, playersIn, type WhammyState } from '../state';
import { command, perPlayer, REFEREEING } from './row';
import { declareWinners } from '../rules/referee/result';

const group = 'Referee';
/** There is a key for each square, since every square could show a prize. */
const PICK_KEYS = Object.entries({
  '': '7890',
  'Shift+': '7890',
  'Alt+Shift+': '4567890',
  'Ctrl+Shift+': '456',
}).flatMap(([held, digits]) => Array.from(digits, (digit) => held + digit));
const line = z.string().trim().max(200);

const decision = <Name extends ChoiceName>(name: Name, title: string, key: Chord) =>
  command({
    id: `referee.${name}`,
    title,
    group,
    keys: [key],
    when: REFEREEING,
    run: (state, _args, context) => takeChoice(state, name, undefined, context),
  });

function unjudged(state: WhammyState): void {
  if (askingOf(state).phase === 'judged') refuse('This question has been judged.');
}

const ask = (field: string, label: string, hint: string): PromptStep<WhammyState> => ({
  label: () => label,
  hint: () => hint,
  read: (text) => ({ [field]: text }),
});

export const REFEREE_COMMANDS = [
  command({
    id: 'referee.next',
    title: 'Take the obvious next step',
    group,
    keys: ['Enter'],
    when: REFEREEING,
    go: true,
    run: (state, _args, context) => takeNext(state, context),
  }),
  decision('freeze', 'Freeze, or stop as the last player', 'S'),
  decision('pass', 'Pass the spins', 'D'),
  decision('double', 'Play the double-play spin', 'Shift+Enter'),
  decision('left', 'Move or pass to the left', 'ArrowLeft'),
  decision('right', 'Move or pass to the right', 'ArrowRight'),
  decision('correct', 'The answer is right', 'ArrowUp'),
  decision('wrong', 'The answer is wrong', 'ArrowDown'),
  command({
    id: 'referee.pick',
    title: 'Pick an answer, offer or prize',
    group,
    when: REFEREEING,
    args: z.strictObject({ number: z.int().min(1).max(SQUARE_COUNT) }),
    variants: range(PICK_KEYS.length).map((index) => ({
      name: String(index + 1),
      title: `number ${index + 1}`,
      args: { number: index + 1 },
      keys: PICK_KEYS.slice(index, index + 1),
    })),
    run: (state, { number }, context) => takeChoice(state, 'pick', number, context),
  }),
  command({
    id: 'question.type-answer',
    title: "Type the buzzer's answer",
    label: 'Another answer…',
    group,
    keys: ['Shift+O'],
    when: REFEREEING,
    args: z.strictObject({ text: line.min(1, 'Type the answer.') }),
    prompt: [
      ask(
        'text',
        'What did they answer?',
        'It joins the choices. If it is the right answer in other words, press Esc and pick that.',
      ),
    ],
    run(state, { text }, context) {
      const step = refereeStep(state);
      const { kind, player } = step;
      if (kind !== 'answer' || player === null) refuse('Nobody has buzzed.');
      refuseForComputer(state, step);
      officiate(state, context, () =>
        takeBuzzersReply(state, player, replyOf(askingOf(state), text), context),
      );
    },
  }),
  command({
    id: 'question.write',
    title: "Take a player's written answer",
    group,
    unlisted: true,
    when: REFEREEING,
    args: z.strictObject({
      player: playerNumberSchema,
      text: z.string().trim().min(1, 'Type the answer.').max(LONGEST_WRITTEN),
    }),
    run: (state, { player, text }, context) => writeAnswer(state, player, text, context),
  }),
  command({
    id: 'question.swap',
    title: 'Swap the question for another',
    label: 'Swap',
    group,
    keys: ['E'],
    when: REFEREEING,
    run(state, _args, context) {
      unjudged(state);
      officiate(state, context, () => drawQuestion(state, context));
    },
  }),
  command({
    id: 'question.skip',
    title: 'Skip the question',
    label: 'Skip',
    group,
    keys: ['Shift+E'],
    when: REFEREEING,
    run(state, _args, context) {
      unjudged(state);
      if (bankPlayer(state) !== undefined)
        refuse('The Big Bank needs a question. Swap this one, or judge it.');
      officiate(state, context, () => {
        state.referee.questionsDone += 1;
        moveOn(state, context);
      });
      context.describe('Skip the question');
    },
  }),
  command({
    id: 'question.own',
    title: 'Ask your own question',
    label: 'Ask my own…',
    group,
    keys: ['O'],
    when: REFEREEING,
    args: z.strictObject({
      text: line,
      answer: line.default(''),
      wrong1: line.default(''),
      wrong2: line.default(''),
    }),
    prompt: [
      ask(
        'text',
        'Your question',
        'Leave all four empty to ask it aloud, and judge right or wrong yourself.',
      ),
      ask('answer', 'Its answer', 'The audience sees it once it is judged.'),
      ask('wrong1', 'A wrong answer', 'Leave it empty for a question with no choices.'),
      ask('wrong2', 'Another wrong answer', 'It may be empty.'),
    ],
    run(state, { text, answer, wrong1, wrong2 }, context) {
      unjudged(state);
      const wrong = [wrong1, wrong2].filter((each) => each !== '' && gistOf(each) !== gistOf(answer));
      if (wrong.length > 0 && answer === '') refuse('Choices need a right answer among them.');
      const choices = wrong.length > 0 ? [...new Set([answer, ...wrong])] : [];
      officiate(state, context, () => holdQuestion(state, { text, answer, choices, category: '' }, context));
    },
  }),
  command({
    id: 'game.end',
    title: 'End the game on these scores',
    label: 'End the game',
    group,
    when: REFEREEING,
    run(state, _args, context) {
      const { asking, play, bonus } = state.referee;
      if (refereeStep(state).kind === 'over') refuse('The game is over.');
      if (state.bonusGame ?? bonus) refuse('Finish the bonus round first.');
      if (state.live.spin ?? play) refuse('Finish this spin first.');
      if (asking && asking.phase !== 'held' && asking.phase !== 'judged')
        refuse('Finish or skip this question first.');
      officiate(state, context, () => {
        closeQuestion(state);
        declareWinners(state, context);
      });
    },
  }),
  command({
    id: 'referee.mode',
    title: 'Referee mode on or off',
    label: 'Referee',
    group,
    keys: ['Alt+R'],
    isOn: ({ mode }) => mode === 'referee',
    run(state, _args, context) {
      override(state, context, () => {
        const on = state.mode === 'manual';
        // If the board has already been spun by hand, treat the round's questions as finished.
        if (on && kindOf(state) === 'both' && phaseOf(state) === 'board')
          state.referee.questionsDone += questionsLeft(state);
        state.mode = on ? 'referee' : 'manual';
        state.display.centre = { kind: on ? 'auto' : 'logo' };
        state.live.dwell = null;
        // The host finishes by hand whatever was under way, so it must not be paid again later.
        const { play } = state.referee;
        if (!on && play && play.awaits !== 'free-spin') endTurn(state, play.player);
        if (!on) Object.assign(state.referee, { play: null, asking: null, news: '' });
        if (on && isUnplayed(state)) openGame(state);
        context.describe(`Referee ${on ? 'on' : 'off'}`);
      });
    },
  }),
  command({
    id: 'seat.computer',
    title: 'The computer plays this seat',
    label: 'Computer',
    group,
    ...perPlayer(),
    isOn: ({ options }, { player }) => options.computers[player - 1] === true,
    run(state, { player }, context) {
      const computers = playersIn(state).map(
        (each) => (state.options.computers[each - 1] === true) !== (each === player),
      );
      override(state, context, () => (state.options.computers = computers));
      context.describe(
        `${computers[player - 1] ? 'The computer' : 'A person'} plays for ${nameOf(state, player)}`,
      );
    },
  }),
];
