import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { POINTS, readLanguage, tongueOf, TRANSLATED } from '@shared/kit/locale';
import { formatMoneyIn } from '@shared/kit/money';
import { store } from '../../link/store';
import { classes } from '../../stage/classes';
import { useDraft } from '../panels/drafts';
import shared from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import { DraftInput } from '../people/DraftInput';
import styles from './own-show.module.css';

const SHIPPED = ['en', ...TRANSLATED];
const CURRENCIES = new Intl.DisplayNames('en', { type: 'currency' });
const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });
const EXAMPLE = 12_500;

const Choice = observer(function Choice() {
  const { language, currency } = store.host.preferences;
  const hasWords = SHIPPED.includes(tongueOf(language));
  return (
    <>
      <div className={shared.row}>
        <select
          aria-label="Language"
          value={language}
          onChange={({ target }) => prefer({ language: target.value })}
        >
          {[...new Set([...SHIPPED, language])].map((tag) => (
            <option key={tag} value={tag}>
              {LANGUAGES.of(tag)}
            </option>
          ))}
        </select>
        <label htmlFor="tag" className={shared.row}>
          or its tag
          <DraftInput
            id="tag"
            size={6}
            value={language}
            save={(text) => store.run('settings.change', { language: readLanguage(text) ?? text })}
          />
        </label>
        <select
          aria-label="Money"
          value={currency}
          onChange={({ target }) => prefer({ currency: target.value })}
        >
          <option value={POINTS}>Points</option>
          {Intl.supportedValuesOf('currency').map((code) => (
            <option key={code} value={code}>
              {code}: {CURRENCIES.of(code)}
            </option>
          ))}
        </select>
        <b>{formatMoneyIn({ language, currency }, EXAMPLE)}</b>
      </div>
      <p className={shared.soft}>
        This is for the audience and the phones; the console stays in English.{' '}
        {hasWords
          ? 'Our French, German and Spanish are model-written, so read them through.'
          : 'We have no words in this language, so type your own below.'}{' '}
        Questions and prizes are as their files have them.
      </p>
    </>
  );
});

function Replace() {
  const [{ from, to }, setWords] = useDraft('word to change', { from: '', to: '' });
  return (
    <form
      className={shared.row}
      onSubmit={(event) => {
        event.preventDefault();
        void store.run('words.replace', { from, to });
      }}
    >
      <input
        aria-label="Word to change"
        placeholder="whammy"
        value={from}
        onChange={({ target }) => setWords({ from: target.value, to })}
      />
      becomes
      <input
        aria-label="New word"
        placeholder="gremlin"
        value={to}
        onChange={({ target }) => setWords({ from, to: target.value })}
      />
      <button type="submit">Change it everywhere</button>
      <button type="button" onClick={() => void store.send({ type: 'command', id: 'words.reset' })}>
        Use ours…
      </button>
    </form>
  );
}

export default observer(function WordsPanel() {
  const [sought, setSought] = useState('');
  const parts = ['common', 'phone', store.audience.game];
  const messages = store.host.messages.filter(({ key, english, ours, own = '' }) =>
    sought === ''
      ? parts.includes(key.replace(/\..*/, ''))
      : [key, english, ours, own].some((text) => text.toLowerCase().includes(sought.toLowerCase())),
  );
  return (
    <div className={shared.list}>
      <Choice />
      <Replace />
      <input
        type="search"
        aria-label="Search the words"
        placeholder="This game's words are listed. Search to find any game's."
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <table className={classes(shared.table, styles.words)}>
        <tbody>
          {messages.map(({ key, english, ours, own }) => (
            <tr key={key}>
              <td className={own === undefined ? shared.soft : shared.warning} title={key}>
                {english}
              </td>
              <td>
                <DraftInput
                  aria-label={key}
                  value={own ?? ours}
                  save={(text) => store.run('words.set', { key, text })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
