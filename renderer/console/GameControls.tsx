import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { vars } from '../stage/classes';
import { seatColor, type PodiumsProps } from '../stage/podiums';
import { ActionButton } from './ActionButton';
import styles from './GameControls.module.css';
import { HideAnswers } from './Secret';

interface GameControlsProps extends PodiumsProps {
  /** Whose turn it is, and what happens next. */
  headline: string;
  help: string;
  /** Actions for the foot: corrections, toggles and pages. */
  tools: readonly string[];
  /** Whether the game shows the host a secret, which they may want covered. */
  hasSecrets: boolean;
  children: ReactNode;
}

/** A game's side of the console, and of the presenter's card: the players, the next step, and the game's own controls. */
export const GameControls = observer(function GameControls({
  podiums,
  format,
  headline,
  help,
  tools,
  hasSecrets,
  children,
}: GameControlsProps) {
  const turn = podiums.findIndex(({ active }) => active) + 1;
  return (
    <div className={styles.desk}>
      <div className={styles.players}>
        {podiums.map(({ name, score, note, active, wins }, index) => (
          <section
            key={index}
            style={vars({ seat: seatColor(index + 1) })}
            aria-current={Boolean(active)}
            data-player={index + 1}
          >
            <h2 title={name}>{name}</h2>
            <strong data-score>{format(score)}</strong>
            <p>{[active && '▶ Their turn', wins && 'Winner', note].filter(Boolean).join(' · ')}</p>
          </section>
        ))}
      </div>
      <section className={styles.step} style={vars({ seat: turn > 0 ? seatColor(turn) : 'var(--accent)' })}>
        <header>
          <h2 aria-live="polite" data-headline>
            {headline}
          </h2>
          <p>{help}</p>
        </header>
        {children}
      </section>
      <footer>
        {tools.map((id) => (
          <ActionButton key={id} id={id} look="inline" />
        ))}
        {hasSecrets && <HideAnswers />}
      </footer>
    </div>
  );
});

/** A row of large buttons, for the decisions of the moment. It sits at the foot, so that they stay under the mouse. */
export function Decisions({ children }: { children: ReactNode }) {
  return <div className={styles.decisions}>{children}</div>;
}
