import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../link/store';
import { FitText } from './FitText';
import styles from './LogoCard.module.css';
import { LogoCard } from './LogoCard';
import { common } from '@shared/kit/common-words';

/** What every output shows before the show and in a break. */
export const Holding = observer(function Holding({ mascot }: { mascot: ReactNode }) {
  const { holdingText } = store.audience.presentation;
  return (
    <LogoCard mascot={mascot}>
      {holdingText.trim() !== '' && (
        <div className={styles.ribbon}>
          <FitText
            text={holdingText === common.catalogue['common.stayTuned'] ? common('stayTuned') : holdingText}
            width={1500}
            height={92}
          />
        </div>
      )}
    </LogoCard>
  );
});
