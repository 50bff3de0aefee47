import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../link/store';
import { FitText } from './FitText';
import styles from './Logo.module.css';
import { Picture } from './Picture';
import { ownPicture } from './own-media';

/** The host's logo, or else the show's title under the game's mascot. It fits a circle round a square of this size. */
export const Logo = observer(function Logo({ size, mascot }: { size: number; mascot?: ReactNode }) {
  const { title } = store.audience.presentation;
  const picture = ownPicture('logo');
  if (picture) return <Picture url={picture} width={size * 0.9} height={size * 0.82} alt={title} />;
  return (
    <div className={styles.logo} style={{ width: size, height: size }}>
      {mascot && (
        <div
          style={{ width: size * 0.48, height: size * 0.48, margin: `${-size * 0.08}px 0 ${-size * 0.02}px` }}
        >
          {mascot}
        </div>
      )}
      <FitText
        text={title}
        width={size * 0.78}
        height={size * 0.45}
        mostLines={4}
        lineHeight={0.98}
        ink="gold"
        className={styles.title}
      />
    </div>
  );
});
