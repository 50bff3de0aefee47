import { resetClock } from '../../../../kit/clock';
import { at } from '../../../../lists';
import { refuse } from '../../../../refusal';
import type { WhammyContext } from '../../events';
import { nameOf, type WhammyState } from '../../state';
import type { Asking } from './memory';
import { askingOf, offerChoices, replyOf } from './quiz';
import { namesOf } from './result';
import type { ChoiceName, RefereeChoice, RefereeStep } from './step';
import { stillIn } from './turns';

export const LONGEST_WRITTEN = 40;

/** The players who may still type an answer. */
export function writersIn(state: WhammyState): number[] {
  const { asking } = state.referee;
  return asking?.phase === 'writing'
    ? stillIn(state).filter((player) => asking.written?.[player - 1]?.right === null)
    : [];
}

export function writeAnswer(state: WhammyState, player: number, text: string, context: WhammyContext): void {
  const { written = [] } = askingOf(state);
  if (!writersIn(state).includes(player)) refuse(`${nameOf(state, player)} can't write an answer just now.`);
  at(written, player - 1).text = text;
  context.describe(`${nameOf(state, player)} writes an answer`);
  context.emit({ type: 'reply.given', player });
}

/** Whether anyone wrote the right answer. Null until the host has ruled on every answer. */
export function anyRight({ phase, written }: Asking): boolean | null {
  if (!written || phase === 'writing' || written.some(({ right }) => right === null)) return null;
  return written.some(({ right }) => right);
}

function writingStep(state: WhammyState, asking: Asking): RefereeStep {
  const typed = writersIn(state).filter((player) => asking.written?.[player - 1]?.text);
  const take = (context: WhammyContext): void => {
    asking.phase = 'ruling';
    resetClock(state);
    context.describe('Pens down');
  };
  return {
    kind: 'write',
    player: null,
    headline: 'Everyone writes an answer',
    help: `On a phone or a card.${typed.length > 0 ? ` Typed so far: ${namesOf(state, typed)}.` : ''}`,
    choices: [{ name: 'next', label: 'Pens down', take }],
  };
}

function rulingStep(state: WhammyState, asking: Asking, player: number): RefereeStep {
  const own = at(asking.written ?? [], player - 1);
  const rule = (name: ChoiceName, label: string, right: boolean): RefereeChoice => ({
    name,
    label,
    take(context) {
      own.right = right;
      context.describe(`Rule on ${nameOf(state, player)}'s answer`);
    },
  });
  const [right, wrong] = [rule('correct', 'Right', true), rule('wrong', 'Wrong', false)];
  const step = { kind: 'rule', player, headline: `Is ${nameOf(state, player)}'s answer right?` } as const;
  if (own.text === '')
    return {
      ...step,
      help: "Read their card, and don't say.",
      choices: [right, wrong, { ...rule('next', 'No answer', false), givesUp: true }],
    };
  const strike = (context: WhammyContext): void => {
    own.text = '';
    wrong.take(context);
  };
  return {
    ...step,
    help: `They typed "${own.text}". It goes on air once you have ruled. Don't say your ruling yet.`,
    // The first choice doesn't reveal whether the answer is right, since the host may be playing.
    choices: [
      rule('next', 'As the program reads it', replyOf(asking, own.text).right),
      right,
      wrong,
      { name: 'pick', number: 1, label: 'Wrong, and keep it off air', take: strike },
    ],
  };
}

/** Says whether the program thinks that the typed answer being ruled on is right. */
export function readingOfWritten(asking: Asking): string | undefined {
  const { text } = (asking.phase === 'ruling' && asking.written?.find(({ right }) => right === null)) || {};
  return text
    ? `The program reads "${text}" as ${replyOf(asking, text).right ? 'right' : 'wrong'}.`
    : undefined;
}

/** The steps of a written question, from writing the answers to showing the three choices. */
export function writtenStep(state: WhammyState, asking: Asking): RefereeStep {
  if (asking.phase === 'writing') return writingStep(state, asking);
  const unruled = asking.written?.findIndex(({ right }) => right === null) ?? -1;
  if (unruled >= 0) return rulingStep(state, asking, unruled + 1);
  const take = (context: WhammyContext): void => {
    offerChoices(state, '', context);
    context.describe('Show the choices');
    context.emit({ type: 'choices.shown' });
  };
  return {
    kind: 'hint',
    player: null,
    headline: anyRight(asking) ? 'At least one answer is right' : 'No answer is right',
    help: anyRight(asking)
      ? 'Say so, without saying whose.'
      : 'Say so. Each player then gets a second chance.',
    choices: [{ name: 'next', label: 'Show the choices', take }],
  };
}
