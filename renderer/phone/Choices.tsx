import {
  ArrowLeft,
  ArrowRight,
  Coins,
  Dices,
  Gift,
  Lightbulb,
  type LucideIcon,
  PiggyBank,
  RotateCw,
  Send,
  Snowflake,
  Undo2,
} from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { Deed } from '@shared/kit/step';
import type { PhoneChoice } from '@shared/protocol/phone';
import type { Touched } from '../link/aim';
import { classes, vars } from '../stage/classes';
import { answerColor, AnswerTag } from '../stage/question/AnswerTag';
import styles from './Choices.module.css';
import type { PhoneStore } from './phone';

const DEEDS: Record<Deed, [icon: LucideIcon, color: string]> = {
  spin: [RotateCw, 'var(--right)'],
  roll: [Dices, '#111'],
  bank: [PiggyBank, '#2a2f6b'],
  money: [Coins, 'var(--answer-2)'],
  freeze: [Snowflake, 'var(--answer-1)'],
  pass: [Send, 'var(--answer-3)'],
  solve: [Lightbulb, 'var(--answer-3)'],
  prize: [Gift, 'var(--answer-5)'],
  back: [Undo2, 'var(--answer-4)'],
  left: [ArrowLeft, 'var(--answer-1)'],
  right: [ArrowRight, 'var(--answer-2)'],
};

/** When an answer is built from several taps, `picked` is the mark on a selected choice, and is empty on the others. */
type ShownChoice = PhoneChoice & { picked?: string };
type Take = (id: string, touch: Touched) => void;

/** The longest word decides a label's font size, so that no word is broken across lines. */
const longestWordIn = (label: string): number =>
  Math.max(3, ...label.split(/\s/).map(({ length }) => length));

const ChoiceButton = observer(function ChoiceButton({
  phone,
  choice,
  take,
}: {
  phone: PhoneStore;
  choice: ShownChoice;
  take: Take;
}) {
  const { id, label, tag, taken, deed, color, note, answer, picked } = choice;
  const [Icon, deedColor] = deed ? DEEDS[deed] : [];
  const tint = answer === undefined ? (color ?? deedColor ?? 'var(--answer-4)') : answerColor(answer);
  return (
    <button
      type="button"
      className={classes(styles.choice, deed && styles.deed, answer !== undefined && styles.answer)}
      style={vars({
        tint,
        word: longestWordIn(label),
        words: label.split(' ').length,
        side: Math.sqrt(Math.max(12, label.length)),
      })}
      disabled={taken}
      aria-disabled={phone.aim.settling}
      aria-pressed={picked === undefined ? undefined : picked !== ''}
      data-picked-as={picked || undefined}
      onClick={(event) => take(id, event)}
    >
      {answer !== undefined && (
        <i aria-hidden>
          <AnswerTag index={answer} tag={tag ?? String(answer + 1)} />
        </i>
      )}
      {Icon && (
        <i aria-hidden>
          <Icon strokeWidth={2.6} />
        </i>
      )}
      <span dir="auto">{label}</span>
      {note && <small> {note}</small>}
    </button>
  );
});

/** Every choice is in view at once, however the phone is held. */
export function Choices({
  phone,
  view: { choices, columns },
  take = (id, touch) => phone.choose(id, touch),
}: {
  phone: PhoneStore;
  view: { choices: readonly ShownChoice[]; columns: number };
  take?: Take;
}) {
  const across = columns === 1 && choices.length > 5 ? 2 : columns;
  return (
    <div
      className={classes(styles.choices, across > 1 && styles.grid)}
      style={vars({ across, rows: Math.ceil(choices.length / across) })}
    >
      {choices.map((choice) => (
        <ChoiceButton key={choice.id} phone={phone} choice={choice} take={take} />
      ))}
    </div>
  );
}
