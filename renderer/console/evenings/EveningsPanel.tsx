import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { plural } from '@shared/kit/money';
import { LIMITS } from '@shared/limits';
import type { EveningsView } from '@shared/protocol/evenings';
import { store } from '../../link/store';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { openPage } from '../workspaces';
import { aboutEvening, EveningCard } from './EveningCard';
import styles from './evenings.module.css';
import { partition } from 'es-toolkit';

const SHOWN_AT_FIRST = 6;

const NewEvening = observer(function NewEvening() {
  const [title, setTitle] = useDraft('new evening', '');
  return (
    <form
      className={shared.row}
      onSubmit={(event) => {
        event.preventDefault();
        setTitle('');
        void store.run('evening.create', { title }).then(({ ok }) => ok && openPage('order'));
      }}
    >
      <input
        aria-label="Title of a new evening"
        placeholder="Title of a new evening"
        maxLength={LIMITS.titleLength}
        size={32}
        data-first-focus
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <button type="submit" disabled={title.trim() === ''}>
        Make it
      </button>
      <span className={store.host.offAir.isWatched ? shared.warning : shared.soft}>
        The screens show the evening that is open.
      </span>
    </form>
  );
});

const Season = observer(function Season({
  season: { name, evenings },
  open,
}: {
  season: EveningsView['seasons'][number];
  open: string;
}) {
  const [isWhole, setWhole] = useState(false);
  const shown = evenings.filter(({ id }, index) => isWhole || index < SHOWN_AT_FIRST || id === open);
  return (
    <section>
      <h3>
        {name || evenings[0]?.title} · {plural(evenings.length, 'evening')}
      </h3>
      <Cards evenings={shown} open={open} season={evenings} />
      {shown.length < evenings.length && (
        <button type="button" onClick={() => setWhole(true)}>
          Show the {evenings.length - shown.length} earlier
        </button>
      )}
    </section>
  );
});

const Cards = observer(function Cards({
  evenings,
  open,
  season,
}: {
  evenings: EveningsView['binned'];
  open: string;
  season?: EveningsView['binned'];
}) {
  return (
    <ul className={styles.cards}>
      {evenings.map((card) => (
        <EveningCard
          key={card.id}
          card={card}
          isOpen={card.id === open}
          number={season && season.length - season.indexOf(card)}
        />
      ))}
    </ul>
  );
});

export default observer(function EveningsPanel() {
  if (!store.host.evenings) return null;
  const { open, seasons, binned } = store.host.evenings;
  // An unnamed season of one evening is shown as just an evening.
  const [named, others] = partition(seasons, ({ name, evenings }) => name !== '' || evenings.length > 1);
  const oneOffs = others.flatMap(({ evenings }) => evenings);
  return (
    <div className={styles.page}>
      <NewEvening />
      {named.map((season) => (
        <Season key={season.id} season={season} open={open} />
      ))}
      {oneOffs.length > 0 && (
        <section>
          {named.length > 0 && <h3>Other evenings</h3>}
          <Cards evenings={oneOffs} open={open} />
        </section>
      )}
      {binned.length > 0 && (
        <details className={shared.list}>
          <summary>Deleted: {plural(binned.length, 'evening')}</summary>
          {binned.map((card) => (
            <p key={card.id} className={shared.row}>
              <button
                type="button"
                aria-label={`Bring back ${card.title}`}
                onClick={() => void store.run('evening.restore', { id: card.id })}
              >
                Bring back
              </button>
              {card.title} <span className={shared.soft}>{aboutEvening(card)}</span>
            </p>
          ))}
        </details>
      )}
    </div>
  );
});
