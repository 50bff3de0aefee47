import { Volume2, VolumeX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { store } from '../link/store';
import { ActionButton } from './ActionButton';
import styles from './TopBar.module.css';

const ICON = 14;
const PAGES_AND_MORE = [
  'search',
  'key-sheet',
  'log',
  'editor',
  'displays',
  'buzzers',
  'remote',
  'settings',
  'pre-show',
  'shows',
  'people',
  'games',
  'show.new',
  'quit',
] as const;

export const TopBar = observer(function TopBar() {
  const { gameTitle, seed, soundOn, server } = store.host;
  return (
    <header className={styles.bar} data-address={server.address}>
      <h1>
        Big Board <span>{gameTitle}</span>
      </h1>
      {seed !== null && <strong className={styles.seed}>Rehearsal: seed {seed}</strong>}
      <span className={styles.gap} />
      <ActionButton id="holding" look="inline" />
      <ActionButton id="sound.theme" look="inline" />
      <ActionButton id="sound" look="inline">
        {soundOn ? <Volume2 size={ICON} /> : <VolumeX size={ICON} />} {soundOn ? 'Sound' : 'Muted'}
      </ActionButton>
      <span className={styles.gap} />
      {PAGES_AND_MORE.map((id) => (
        <ActionButton key={id} id={id} look="inline" />
      ))}
    </header>
  );
});
