import { OutputScreen } from '../stage/OutputScreen';
import { InPreview } from '../stage/hooks';
import styles from './Console.module.css';
import { Guarded } from './Guarded';

/** The Program, small. Its frame is red only when this is what the audience sees. */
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
