import { common, inOrder } from '@shared/kit/common-words';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { store } from '../link/store';
import { FitText } from './FitText';
import { LogoCard } from './LogoCard';
import styles from './LogoCard.module.css';

/** What every output shows before the show and in a break. */
export const Holding = observer(function Holding({ mascot, isOver }: { mascot: ReactNode; isOver: boolean }) {
  const { holdingText } = store.audience.presentation;
  const usual = isOver ? inOrder('thanks') : common('stayTuned');
  return (
    <LogoCard mascot={mascot}>
      {holdingText.trim() !== '' && (
        <div className={styles.ribbon}>
          <FitText
            text={holdingText === common.catalogue['common.stayTuned'] ? usual : holdingText}
            width={1500}
            height={92}
          />
        </div>
      )}
    </LogoCard>
  );
});
