import { observer } from 'mobx-react-lite';
import { plural } from '@shared/kit/money';
import { namesInText } from '@shared/kit/names';
import { LIMITS } from '@shared/limits';
import type { DrawItem } from '@shared/protocol/order';
import type { Outcome } from '@shared/refusal';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import { TickField } from '../panels/fields';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import styles from './order.module.css';

const AMONG: Record<DrawItem['among'], string> = {
  people: 'Everyone who is here',
  teams: 'The teams',
  list: 'A list of names',
  tickets: 'Ticket numbers',
};

interface Props {
  item: DrawItem;
  change: (changes: Partial<DrawItem>) => Promise<Outcome>;
}

/** Saves a field's text. If the text is refused, it stays in the field, with the reason. */
function useChecked(key: string, stored: string, save: (text: string) => Promise<Outcome>) {
  const [refused, setRefused] = useDraft<{ text: string; why: string } | undefined>(key, undefined);
  const saveOrKeep = async (text: string): Promise<void> => {
    const outcome = await save(text);
    setRefused(outcome.ok ? undefined : { text, why: outcome.error });
  };
  return { value: refused?.text ?? stored, why: refused?.why, save: saveOrKeep };
}

const Prizes = observer(function Prizes({ item: { id, prizes }, change }: Props) {
  const [typed, setTyped] = useDraft(`${id} prize`, '');
  const add = (prize: string): unknown => change({ prizes: [...prizes, prize] });
  const stock = store.host.stock.filter(({ isOurs }) => !isOurs);
  return (
    <>
      <span>Prizes</span>
      <form
        className={shared.row}
        onSubmit={(event) => {
          event.preventDefault();
          setTyped('');
          if (typed.trim() !== '') add(typed);
        }}
      >
        {prizes.map((prize, index) => (
          <button
            key={index}
            type="button"
            aria-label={`Take out ${prize}`}
            onClick={() => void change({ prizes: prizes.toSpliced(index, 1) })}
          >
            {index + 1}. {prize} ×
          </button>
        ))}
        {stock.length > 0 && (
          <select
            aria-label="Add a prize from the stock"
            value=""
            onChange={({ target }) => add(target.value)}
          >
            <option value="">Add one from the stock…</option>
            {stock.map(({ name, left }) => (
              <option key={name} value={name}>
                {left === undefined ? name : `${name} (${Math.max(0, left)} left)`}
              </option>
            ))}
          </select>
        )}
        <input
          aria-label="A prize"
          placeholder="Type a prize"
          className={styles.wide}
          maxLength={LIMITS.itemText}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit" disabled={typed.trim() === ''}>
          Add
        </button>
      </form>
    </>
  );
});

export const DrawFields = observer(function DrawFields({ item, change }: Props) {
  const names = useChecked(`${item.id} names`, item.names.join('\n'), (text) =>
    change({ names: namesInText(text) }),
  );
  const tickets = useChecked(`${item.id} tickets`, item.tickets, (text) => change({ tickets: text }));
  const why = { list: names.why, tickets: tickets.why }[item.among as string];
  return (
    <>
      <label>
        Among
        <select
          value={item.among}
          onChange={({ target }) => void change({ among: target.value as DrawItem['among'] })}
        >
          {Object.entries(AMONG).map(([among, label]) => (
            <option key={among} value={among}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {item.among === 'list' && (
        <label>
          {plural(item.names.length, 'name')}
          <textarea
            rows={4}
            placeholder="One a line"
            defaultValue={names.value}
            onChange={({ target }) => void names.save(target.value)}
          />
        </label>
      )}
      {item.among === 'tickets' && (
        <label htmlFor="item-tickets">
          Tickets
          <DraftInput
            id="item-tickets"
            placeholder="1-200, 301-350"
            maxLength={200}
            value={tickets.value}
            save={tickets.save}
          />
        </label>
      )}
      {why && (
        <p className={styles.problem} style={{ gridColumn: 2 }}>
          {why}
        </p>
      )}
      <Prizes item={item} change={change} />
      <TickField label="Can win twice" value={item.repeats} set={(repeats) => void change({ repeats })} />
    </>
  );
});
