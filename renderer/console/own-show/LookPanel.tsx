import { mapValues } from 'es-toolkit';
import { toJS } from 'mobx';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { freeSlot } from '@shared/formats/media';
import { type Brand, type Dress, THEME_NAMES, type ThemeName, THEMES, variablesOf } from '@shared/kit/themes';
import { store } from '../../link/store';
import { OutputScreen } from '../../stage/OutputScreen';
import { vars } from '../../stage/classes';
import { FontScope } from '../../stage/fonts';
import { InPreview } from '../../stage/hooks';
import { MediaSlots } from './MediaSlots';
import shared from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import styles from './own-show.module.css';
import { OnAirSettings } from './OnAirSettings';

const FIRST_BRAND = { main: '#0b5cab', accent: '#ff9f1c' };
const USUAL_COLORS = { set: '#4a19c8', trim: '#ffd23f', pop: '#f0257f', neon: '#22d3ff' };
const BRAND_LABELS = { main: 'Main colour', accent: 'Accent' };

/** Shows one of the running game's screens in the planned look, which may not be on air yet. */
function Preview({ dress, output }: { dress: Dress; output: 'board' | 'scoreboard' }) {
  const [scope, setScope] = useState<Element | null>(null);
  return (
    <div
      key={dress.theme}
      ref={setScope}
      className={styles.preview}
      style={vars(variablesOf(dress))}
      data-theme={dress.theme}
      inert
    >
      {scope && (
        <FontScope value={scope}>
          <InPreview value>
            <OutputScreen output={output} />
          </InPreview>
        </FontScope>
      )}
    </div>
  );
}

/** A theme's colours, for the strip on its button. Studio has none of its own, so it shows the usual ones. */
function swatchOf(name: ThemeName): Record<string, string> {
  const theme = THEMES[name];
  return { ...('colors' in theme ? theme.colors : USUAL_COLORS) };
}

function BrandColours({ brand }: { brand: Brand | null }) {
  return (
    <div className={shared.row}>
      <label className={shared.row}>
        <input
          type="checkbox"
          checked={brand !== null}
          onChange={({ target }) => prefer({ brand: target.checked ? FIRST_BRAND : null })}
        />{' '}
        Brand colours
      </label>
      {brand &&
        (['main', 'accent'] as const).map((part) => (
          <label key={part} className={shared.row}>
            {BRAND_LABELS[part]}
            <input
              type="color"
              className={styles.color}
              defaultValue={brand[part]}
              onChange={({ target }) => prefer({ brand: { ...brand, [part]: target.value } })}
            />
          </label>
        ))}
    </div>
  );
}

const Clips = observer(function Clips() {
  const { clips } = store.host.media;
  const { clipsTitle } = store.host;
  if (clipsTitle === null) return null;
  return (
    <section>
      <h3>Your own clips</h3>
      <p className={shared.soft}>
        They play in place of {clipsTitle}, shuffled, with their sound. Add WebM, MP4, GIF or WebP files here,
        or put them in your clips folder.
      </p>
      <MediaSlots
        kind="clips"
        slots={{ ...mapValues(clips, ({ name }) => name), [freeSlot('clip', clips)]: 'Another clip' }}
        own={clips}
      />
    </section>
  );
});

export default observer(function LookPanel() {
  const { pictures, fonts } = store.host.media;
  const { theme, brand } = toJS(store.host.preferences);
  const dress = { ...toJS(store.audience.presentation.dress), theme, brand };
  return (
    <div className={styles.look}>
      <div className={shared.stack}>
        <section className={shared.list}>
          <h3>Theme</h3>
          <div className={styles.themes}>
            {THEME_NAMES.map((name) => (
              <label key={name} style={vars(swatchOf(name))}>
                <input
                  type="radio"
                  name="theme"
                  checked={theme === name}
                  onChange={() => prefer({ theme: name })}
                />{' '}
                {THEMES[name].title}
              </label>
            ))}
          </div>
          <BrandColours brand={brand} />
        </section>
        <OnAirSettings />
        <section>
          <h3>Your files</h3>
          <MediaSlots kind="pictures" slots={{ logo: 'Logo', backdrop: 'Backdrop' }} own={pictures} />
          <MediaSlots kind="fonts" slots={{ display: 'Display font', text: 'Text font' }} own={fonts} />
        </section>
        <Clips />
      </div>
      <div className={styles.previews}>
        <Preview dress={dress} output="board" />
        <Preview dress={dress} output="scoreboard" />
      </div>
    </div>
  );
});
