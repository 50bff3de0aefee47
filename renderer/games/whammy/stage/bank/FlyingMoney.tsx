import { range } from 'es-toolkit';
import { currencySign } from '@shared/kit/money';
import { scatter } from '../../../../stage/Confetti';
import { vars } from '../../../../stage/classes';
import styles from './FlyingMoney.module.css';
import { Coin } from './Vault';

const PIECES = 22;

function Note() {
  return (
    <svg width={190} height={92} viewBox="0 0 190 92">
      <rect x={3} y={3} width={184} height={86} rx={6} fill="#8fe3a2" stroke="#0b4d2a" strokeWidth={5} />
      <rect x={14} y={14} width={162} height={64} rx={14} fill="#3fb868" />
      <circle cx={95} cy={46} r={29} fill="#d6ffdf" />
      <text x={95} y={60} textAnchor="middle" fill="#0b6b3a" style={{ font: '400 42px var(--font-display)' }}>
        {currencySign()}
      </text>
    </svg>
  );
}

/** Notes and coins that fly into the vault, or out of it. */
export function FlyingMoney({ way }: { way: 'in' | 'out' }) {
  return (
    <div className={styles.flight} aria-hidden>
      {range(PIECES).map((index) => {
        const angle = scatter(index, 0) * 2 * Math.PI;
        const style = {
          animationDelay: `${(index / PIECES) * 1.1 - 0.15}s`,
          animationDirection: way === 'in' ? 'normal' : 'reverse',
          ...vars({
            x: `${Math.cos(angle) * 1150}px`,
            y: `${Math.sin(angle) * 760}px`,
            turn: `${scatter(index, 1) * 600 - 300}deg`,
          }),
        };
        return (
          <div key={index} style={style}>
            {index % 3 === 0 ? <Coin size={96} /> : <Note />}
          </div>
        );
      })}
    </div>
  );
}
