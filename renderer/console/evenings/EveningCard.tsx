import { observer } from 'mobx-react-lite';
import { plural } from '@shared/kit/money';
import { type Colors, THEMES } from '@shared/kit/themes';
import { LIMITS } from '@shared/limits';
import type { EveningCard as Card } from '@shared/protocol/evenings';
import { store } from '../../link/store';
import { vars } from '../../stage/classes';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import styles from './evenings.module.css';

const DATE = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
});
/** The card's colours for the Studio theme, which has no colours of its own. */
const STUDIO = { set: '#3a1fb8', trim: '#ffd23f' };

export function aboutEvening({ date, items, games }: Card): string {
  const state =
    games > 0
      ? `${plural(games, 'game')} played`
      : items > 0
        ? `${plural(items, 'item')} planned`
        : 'nothing planned';
  return `${DATE.format(date)} · ${state}`;
}

export const EveningCard = observer(function EveningCard({
  card,
  isOpen,
  number,
}: {
  card: Card;
  isOpen: boolean;
  number?: number;
}) {
  const { id, title, look } = card;
  const theme: { title: string; colors?: Colors } = THEMES[look.theme];
  const { set, trim } = theme.colors ?? STUDIO;
  const copyTitle = `Copy of ${title}`.slice(0, LIMITS.titleLength);
  return (
    <li className={styles.card} aria-label={title} title={title} aria-current={isOpen}>
      <div
        className={styles.look}
        style={vars({ set: look.brand?.main ?? set, trim: look.brand?.accent ?? trim })}
      >
        <DraftInput
          aria-label="Title"
          maxLength={LIMITS.titleLength}
          value={title}
          save={(typed) => store.run('evening.rename', { id, title: typed })}
        />
        <small>
          {number !== undefined && `No. ${number} · `}
          {theme.title}
        </small>
      </div>
      <span className={shared.soft}>{aboutEvening(card)}</span>
      <div className={styles.buttons}>
        {isOpen ? (
          <b>Open now</b>
        ) : (
          <button type="button" onClick={() => void store.run('evening.open', { id })}>
            Open
          </button>
        )}
        <button
          type="button"
          title="The same plan and people, with no results, in the same season"
          onClick={() => void store.run('evening.next', { id })}
        >
          Next week
        </button>
        <button
          type="button"
          title="The same plan, in a season of its own"
          onClick={() => void store.run('evening.create', { title: copyTitle, from: id, open: false })}
        >
          Copy
        </button>
        {!isOpen && (
          <button type="button" onClick={() => void store.run('evening.delete', { id })}>
            Delete
          </button>
        )}
      </div>
    </li>
  );
});
