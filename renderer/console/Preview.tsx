import { OutputScreen } from '../stage/OutputScreen';
import { InPreview } from '../stage/hooks';
import styles from './Console.module.css';
import { Guarded } from './Guarded';

/** A small copy of the Program screen. Its frame is red only when the audience sees the same picture. */
export function Preview({ caption, tally }: { caption: string; tally: 'on-air' | 'rehearsal' | 'standby' }) {
  return (
    <figure className={styles.preview} data-tally={tally}>
      <figcaption>{caption}</figcaption>
      <div inert>
        <Guarded part="The preview">
          <InPreview value>
            <OutputScreen output="program" />
          </InPreview>
        </Guarded>
      </div>
    </figure>
  );
}
