import { useVirtualizer } from '@tanstack/react-virtual';
import { observer } from 'mobx-react-lite';
import { useRef, useState } from 'react';
import { formatNumber, plural } from '@shared/kit/money';
import { nameKey } from '@shared/kit/names';
import type { Standing } from '@shared/kit/results';
import { LIMITS } from '@shared/limits';
import { at } from '@shared/lists';
import type { EveningView, PersonView } from '@shared/protocol/views';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';
import { DraftInput } from './DraftInput';
import styles from './people.module.css';

const ROW_HEIGHT = 33;

interface Row {
  person: PersonView | undefined;
  standing: Standing | undefined;
}

/** By standing, and then those who have only been named in a game that isn't over. */
function rowsOf({ people, standings }: EveningView): Row[] {
  const byId = new Map(people.map((person) => [person.id, person]));
  const ranked = new Set(standings.map(({ key }) => key));
  return [
    ...standings.map((standing) => ({ standing, person: byId.get(standing.key) })),
    ...people.filter(({ id }) => !ranked.has(id)).map((person) => ({ person, standing: undefined })),
  ];
}

const Line = observer(function Line({
  person,
  standing,
  showCode,
}: Row & { showCode: (id: string) => void }) {
  const figures = (
    <>
      <b data-points>{standing?.points ?? 0}</b> <span>{standing?.wins ?? 0}</span>
    </>
  );
  if (!person)
    return (
      <>
        <span>{standing?.place}</span>
        <span />
        <span>{standing?.name}</span>
        <small>unnamed</small>
        {figures}
      </>
    );

  const { id, name, color, team, adjustment } = person;
  const seat = store.host.evening.seated.indexOf(id) + 1;
  const joined = store.host.server.joined.includes(id);
  const games = standing?.games ?? 0;
  return (
    <>
      <span>{standing?.place}</span>
      <input
        type="color"
        aria-label={`Colour of ${name}`}
        defaultValue={color}
        onBlur={({ target }) =>
          target.value !== color && void store.run('person.change', { id, color: target.value })
        }
      />
      <DraftInput
        aria-label={`Name of ${name}`}
        maxLength={LIMITS.nameLength}
        value={name}
        save={(text) => store.run('person.change', { id, name: text })}
      />
      <small>
        {team && 'team '}
        {seat > 0 ? `seat ${seat}` : games > 0 ? plural(games, 'game') : 'to play'}
      </small>
      {figures}
      <DraftInput
        type="number"
        aria-label={`Points by hand for ${name}`}
        placeholder="0"
        value={adjustment === 0 ? '' : String(adjustment)}
        save={(text) => store.run('person.change', { id, adjustment: Number(text) })}
      />
      <button
        type="button"
        className={joined ? styles.joined : undefined}
        aria-label={`Show the code of ${name}`}
        onClick={() => showCode(id)}
      >
        {joined ? 'Joined' : 'Code'}
      </button>
      <button
        type="button"
        aria-label={`Remove ${name}`}
        onClick={() => void store.run('person.remove', { id })}
      >
        ×
      </button>
    </>
  );
});

/** Only the rows in sight are drawn. */
export const PeopleTable = observer(function PeopleTable({ showCode }: { showCode: (id: string) => void }) {
  const [query, setQuery] = useState('');
  const all = rowsOf(store.host.evening);
  const nameIn = ({ person, standing }: Row): string => person?.name ?? standing?.name ?? '';
  const rows = all.filter((row) => nameKey(nameIn(row)).includes(nameKey(query)));
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });

  return (
    <section className={styles.main}>
      <div className={shared.row}>
        <input
          type="search"
          aria-label="Find someone"
          placeholder="Find someone"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <span className={shared.soft}>
          {formatNumber(all.length)} in all · {plural(store.host.evening.played, 'game')} so far
        </span>
      </div>
      <div className={styles.heading} aria-hidden>
        {['', '', 'Name', '', 'Points', 'Wins', 'By hand', 'Phone'].map((title, index) => (
          <span key={index}>{title}</span>
        ))}
      </div>
      <div ref={scroller} className={styles.scroller}>
        {all.length === 0 && (
          <p className={shared.soft}>
            Nobody yet. Add names on the right, or just name the players of a game.
          </p>
        )}
        <div role="list" aria-label="Standings" style={{ position: 'relative', height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = at(rows, index);
            return (
              <div
                key={row.person?.id ?? nameIn(row)}
                role="listitem"
                className={styles.line}
                style={{ position: 'absolute', top: start }}
                data-person={nameIn(row)}
              >
                <Line {...row} showCode={showCode} />
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
});
