import { useVirtualizer } from '@tanstack/react-virtual';
import { observer } from 'mobx-react-lite';
import { useRef, useState } from 'react';
import { formatNumber, plural } from '@shared/kit/money';
import { nameKey } from '@shared/kit/names';
import { LIMITS } from '@shared/limits';
import { at } from '@shared/lists';
import type { PersonView } from '@shared/protocol/views';
import { store } from '../../link/store';
import shared from '../panels/panels.module.css';
import { DraftInput } from './DraftInput';
import styles from './people.module.css';

const ROW_HEIGHT = 33;

function statusOf({ id, kind, isChat, isListed, games }: PersonView): string {
  const seat = store.host.people.seated.indexOf(id) + 1;
  if (seat > 0) return `seat ${seat}`;
  if (games > 0) return plural(games, 'game');
  return kind === 'team' ? '' : isChat ? 'chat' : isListed ? 'to play' : 'guest';
}

const Team = observer(function Team({
  person: { id, name, kind, team },
  teams,
}: {
  person: PersonView;
  teams: PersonView[];
}) {
  if (kind === 'team' || teams.length === 0) return <small>{kind === 'team' && 'a team'}</small>;
  return (
    <select
      aria-label={`The team of ${name}`}
      value={team ?? ''}
      onChange={({ target }) => void store.run('person.change', { id, team: target.value || null })}
    >
      <option value="">No team</option>
      {teams.map((each) => (
        <option key={each.id} value={each.id}>
          {each.name}
        </option>
      ))}
    </select>
  );
});

const Line = observer(function Line({
  person,
  teams,
  showCode,
}: {
  person: PersonView;
  teams: PersonView[];
  showCode: (id: string) => void;
}) {
  const { id, name, color, isHeld, points, byHand } = person;
  const joined = store.host.phones.joined.includes(id);
  return (
    <>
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
      <Team person={person} teams={teams} />
      {isHeld ? (
        <button
          type="submit"
          aria-label={`Approve ${name}`}
          onClick={() => void store.run('person.approve', { id })}
        >
          Approve
        </button>
      ) : (
        <small>{statusOf(person)}</small>
      )}
      <b data-points>{formatNumber(points)}</b>
      <DraftInput
        type="number"
        aria-label={`Points by hand for ${name}`}
        placeholder="0"
        value={byHand === 0 ? '' : String(byHand)}
        save={(text) => store.run('points.add', { id, points: Number(text) - byHand })}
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
  const [onlyHeld, setOnlyHeld] = useState(false);
  const { present: all, held } = store.host.people;
  const teams = all.filter(({ kind }) => kind === 'team');
  const teamNames = new Map(teams.map(({ id, name }) => [id, name]));
  const rows = all.filter(
    ({ name, team, isHeld }) =>
      (isHeld || !onlyHeld || held === 0) &&
      (query === '' || nameKey(`${name} ${teamNames.get(team ?? '') ?? ''}`).includes(nameKey(query))),
  );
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
        <span className={shared.soft}>{formatNumber(all.length)} in all</span>
        {held > 0 && (
          <>
            <label>
              <input
                type="checkbox"
                checked={onlyHeld}
                onChange={({ target }) => setOnlyHeld(target.checked)}
              />{' '}
              Only those to approve
            </label>
            <button type="submit" onClick={() => void store.run('person.approve')}>
              Approve {held > 1 ? `all ${held}` : 1}
            </button>
          </>
        )}
      </div>
      <div className={styles.heading} aria-hidden>
        {['', 'Name', teams.length > 0 ? 'Team' : '', '', 'Points', 'By hand', 'Phone'].map(
          (title, index) => (
            <span key={index}>{title}</span>
          ),
        )}
      </div>
      <div ref={scroller} className={styles.scroller}>
        {all.length === 0 && (
          <p className={shared.soft}>
            Nobody yet. Add names on the right, or just name the players of a game.
          </p>
        )}
        <div role="list" aria-label="People" style={{ position: 'relative', height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = at(rows, index);
            return (
              <div
                key={row.id}
                role="listitem"
                className={styles.line}
                style={{ position: 'absolute', top: start }}
                data-person={row.name}
              >
                <Line person={row} teams={teams} showCode={showCode} />
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
});
