import { Volume2, VolumeX } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { OUTPUTS, SCREEN_LABELS } from '@shared/show/outputs';
import { store } from '../link/store';
import { ActionButton } from './ActionButton';
import styles from './TopBar.module.css';

const ICON = 14;

export const TopBar = observer(function TopBar() {
  const { gameTitle, seed, soundOn, server } = store.host;
  return (
    <header className={styles.bar} data-address={server.address}>
      <h1>
        Big Board <span>{gameTitle}</span>
      </h1>
      {seed !== null && <strong className={styles.seed}>Rehearsal: seed {seed}</strong>}
      <div className={styles.windows} role="group" aria-label="Audience windows">
        Windows
        {OUTPUTS.map((output) => (
          <ActionButton key={output} id={`output.toggle:${output}`} look="inline">
            {SCREEN_LABELS[output]}
          </ActionButton>
        ))}
      </div>
      <ActionButton id="holding" look="inline" />
      <ActionButton id="sound.theme" look="inline" />
      <ActionButton id="sound" look="inline">
        {soundOn ? <Volume2 size={ICON} /> : <VolumeX size={ICON} />} {soundOn ? 'Sound' : 'Muted'}
      </ActionButton>
      <ActionButton id="search" look="inline">
        Search
      </ActionButton>
      <ActionButton id="key-sheet" look="inline">
        Keys
      </ActionButton>
      <ActionButton id="settings" look="inline">
        Settings
      </ActionButton>
      <ActionButton id="show.new" look="inline" />
      <ActionButton id="quit" look="inline" />
    </header>
  );
});
