import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { plural } from '@shared/kit/money';
import { namesInText, numberedTeams } from '@shared/kit/names';
import { lengthOf, LIMITS } from '@shared/limits';
import { store } from '../../link/store';
import { QrCode } from '../../stage/QrCode';
import { ActionButton } from '../ActionButton';
import { Copy } from '../panels/Copy';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { Claims } from './Claims';
import { PeopleTable } from './PeopleTable';
import styles from './people.module.css';

/** The number of names that fit in one message, even if each is as long as allowed. */
const BATCH = 250;

const AddPeople = observer(function AddPeople() {
  const [text, setText] = useDraft('names to add', '');
  const [team, setTeam] = useDraft('they are teams', false);
  const [problem, setProblem] = useState('');
  const names = team ? namesInText(text).flatMap(numberedTeams) : namesInText(text);

  /** Names that can't be added stay in the box, for the host to correct. */
  const add = async (): Promise<void> => {
    const left = names.filter((name) => lengthOf(name) > LIMITS.nameLength);
    const waiting = names.filter((name) => lengthOf(name) <= LIMITS.nameLength);
    let why =
      left.length > 0
        ? `A name has at most ${LIMITS.nameLength} characters. Shorten these, and add them.`
        : '';
    // Clear the box at once, so that a second click doesn't add the names twice.
    setText('');
    while (waiting.length > 0) {
      const room = LIMITS.people - store.host.people.present.length;
      const batch = waiting.slice(0, Math.max(1, Math.min(BATCH, room)));
      const outcome = await store.run('people.add', { names: batch, team });
      if (!outcome.ok) {
        why = outcome.error;
        break;
      }
      waiting.splice(0, batch.length);
    }
    setText((typed) => [...left, ...waiting, typed].filter(Boolean).join('\n'));
    setProblem(why);
  };

  return (
    <>
      <h3>Add to the list</h3>
      <textarea
        rows={6}
        aria-label="Names to add"
        placeholder={team ? 'One a line, or Table 1-20 for twenty' : 'Type or paste names, one a line'}
        data-first-focus
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {problem && <span className={shared.warning}>{problem}</span>}
      <div className={shared.row}>
        <button type="submit" disabled={names.length === 0} onClick={() => void add()}>
          Add {names.length > 0 && plural(names.length, team ? 'team' : 'name')}
        </button>
        <label>
          <input type="checkbox" checked={team} onChange={({ target }) => setTeam(target.checked)} /> They are
          teams
        </label>
      </div>
    </>
  );
});

const Code = observer(function Code({ id, close }: { id: string; close: () => void }) {
  const { present } = store.host.people;
  const { name, code } = present.find((person) => person.id === id) ?? {};
  if (!code) return null;
  const link = `${store.host.server.forGuests}/play#${code}`;
  return (
    <>
      <h3>{name}'s phone</h3>
      <QrCode text={link} size={220} label={`The code of ${name}`} />
      {store.host.server.network.length === 0 && !store.host.server.publicUrl && (
        <span className={shared.warning}>
          A phone can use this only once you open to the network, under Connect.
        </span>
      )}
      <div className={shared.row}>
        <Copy what={`the link of ${name}`} text={link}>
          Copy link
        </Copy>
        <button type="button" onClick={() => void store.run('person.code', { id, renew: true })}>
          Revoke
        </button>
        <button type="button" onClick={close}>
          Hide
        </button>
      </div>
      <select
        aria-label={`${name} is the same as`}
        value=""
        onChange={({ target }) => void store.run('person.same', { id, as: target.value })}
      >
        <option value="">Is the same person as…</option>
        {present.map(
          (other) =>
            other.id !== id && (
              <option key={other.id} value={other.id}>
                {other.name}
              </option>
            ),
        )}
      </select>
    </>
  );
});

export const PeoplePanel = observer(function PeoplePanel() {
  // Only one code shows at a time, and only when asked for, so that no phone scans the wrong one.
  const [shown, setShown] = useState<string>();
  const showCode = (id: string): void => {
    setShown(id);
    void store.run('person.code', { id });
  };
  return (
    <div className={styles.page}>
      <PeopleTable showCode={showCode} />
      <section className={styles.side}>
        {shown !== undefined && <Code id={shown} close={() => setShown(undefined)} />}
        <Claims most={5} />
        <AddPeople />
        {store.host.people.present.some(({ isListed }) => isListed) && (
          <div>
            <ActionButton id="people.clear" look="inline" />
          </div>
        )}
      </section>
    </div>
  );
});
