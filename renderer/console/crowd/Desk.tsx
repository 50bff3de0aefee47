import { sortBy } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState } from 'react';
import type { DeskQuestion } from '@shared/kit/desk';
import { type Mark, urgencyOf } from '@shared/kit/marking';
import { plural } from '@shared/kit/money';
import { store } from '../../link/store';
import { keepFocus } from '../actions';
import { ListedButton } from '../ActionButton';
import shared from '../panels/panels.module.css';
import styles from './Desk.module.css';

type Row = DeskQuestion['rows'][number] & { question: DeskQuestion };

const MARKS: [Mark, string][] = [
  [1, 'Right'],
  [0.5, 'Half'],
  [0, 'Wrong'],
];
const MOST_DRAWN = 250;

const MarkRow = observer(function MarkRow({
  row,
  isNext,
  showsRound,
}: {
  row: Row;
  isNext: boolean;
  showsRound: boolean;
}) {
  const { question, gist, text, count, mark, ruling, isExact } = row;
  const { place, round, number, answer, isRead, quoted } = question;
  const line = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (isNext) line.current?.scrollIntoView({ block: 'center' });
  }, [isNext]);
  const isSettled = ruling !== null || isExact || isRead;
  return (
    <tr ref={line} aria-current={isNext || undefined} data-mark={ruling ?? mark}>
      <td title={question.text}>
        {showsRound && `${round + 1}.`}
        {number}
      </td>
      <td title={question.text} dir="auto">
        {answer}
      </td>
      <th scope="row" dir="auto">
        {text}
      </th>
      <td>{count > 1 && `×${count}`}</td>
      <td>
        {MARKS.map(([each, label]) => (
          <button
            key={each}
            type="button"
            tabIndex={-1}
            aria-pressed={(ruling ?? mark) === each}
            data-suggested={!isSettled && mark === each ? '' : undefined}
            onMouseDown={keepFocus}
            onClick={() =>
              void store.send({ type: 'command', id: 'mark.set', args: { place, gist, mark: each } })
            }
          >
            {label}
            {!isSettled && mark === each && '?'}
          </button>
        ))}
        {quoted !== undefined && (
          <button
            type="button"
            tabIndex={-1}
            title="Show this answer on air, once the right one is"
            aria-pressed={quoted === text}
            onMouseDown={keepFocus}
            onClick={() => void store.send({ type: 'command', id: 'answer.quote', args: { place, gist } })}
          >
            On air
          </button>
        )}
      </td>
    </tr>
  );
});

/** Lists the answers to these questions. Near misses come first, in the order in which the keys mark them. */
export const Marks = observer(function Marks({ questions }: { questions: readonly DeskQuestion[] }) {
  const all = questions.flatMap((question) => question.rows.map((row) => ({ ...row, question })));
  const rows = sortBy(all, [urgencyOf]);
  const left = rows.filter(
    ({ isExact, ruling, question }) => !isExact && ruling === null && !question.isRead,
  );
  const more = questions.reduce(
    (count, question) => count + question.more,
    Math.max(0, rows.length - MOST_DRAWN),
  );
  const showsRound = new Set(questions.map(({ round }) => round)).size > 1;
  if (rows.length === 0) return <p className={shared.soft}>There are no typed answers to mark.</p>;
  return (
    <div className={styles.desk} data-desk>
      {left.length > 0 && (
        <div className={shared.row}>
          <ListedButton id="mark.right" look="inline" />
          <ListedButton id="mark.half" look="inline" />
          <ListedButton id="mark.wrong" look="inline" />
          <span className={shared.soft}>
            These mark the lit row. {plural(left.length, 'suggestion')} left,{' '}
            {left.filter(({ isNear }) => isNear).length} of them near misses.
          </span>
        </div>
      )}
      <div className={styles.scroller}>
        <table aria-label="Typed answers">
          <thead>
            <tr>
              <th>No.</th>
              <th>The answer</th>
              <th colSpan={2}>What they typed</th>
              <th>Mark</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MOST_DRAWN).map((row) => (
              <MarkRow
                key={`${row.question.place} ${row.gist}`}
                row={row}
                isNext={row === left[0]}
                showsRound={showsRound}
              />
            ))}
          </tbody>
        </table>
        {more > 0 && (
          <p className={shared.soft}>
            {plural(more, 'more answer')}, far from right, will be marked as suggested.
          </p>
        )}
      </div>
    </div>
  );
});

/** Lets the host mark any question that has closed, at any time. A helper's tablet shows only this. */
export const MarkingDesk = observer(function MarkingDesk({
  questions,
}: {
  questions: readonly DeskQuestion[];
}) {
  const [chosen, setChosen] = useState('');
  const waiting = questions.filter(({ isRead }) => !isRead);
  const one = questions.filter(({ place }) => String(place) === chosen);
  const latest = questions.filter(({ round }) => round === questions.at(-1)?.round);
  return (
    <div className={styles.page}>
      <label className={shared.row}>
        Show
        <select value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <option value="">
            {waiting.length > 0 ? 'what is waiting to be read out' : 'the latest round'}
          </option>
          {questions.map(({ place, round, number, text }) => (
            <option key={place} value={place}>
              {round + 1}.{number} {text.slice(0, 70)}
            </option>
          ))}
        </select>
      </label>
      <Marks questions={one.length > 0 ? one : waiting.length > 0 ? waiting : latest} />
    </div>
  );
});
