import { Play } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { store } from '../../link/store';
import { deviceRouter } from '../../stage/sound';
import { MediaSlots } from './MediaSlots';
import styles from '../panels/panels.module.css';
import { prefer } from '../panels/preferences';
import { takesOf, freeSlot } from '@shared/formats/media';
import { chooseMedia } from '../transfer';

const VOLUMES = { musicVolume: 'Music volume', effectsVolume: 'Effects volume' } as const;

const DeviceChoice = observer(function DeviceChoice() {
  const router = deviceRouter();
  useEffect(() => router?.refresh(), [router]);
  const chosen = store.host.preferences.audioDevice;
  const devices = router?.state.devices ?? [];
  const choose = (label: string): void => {
    const device = devices.find((each) => each.label === label);
    prefer({ audioDevice: device ? { ...device } : null });
  };
  return (
    <select id="audio-device" value={chosen?.label ?? ''} onChange={(event) => choose(event.target.value)}>
      <option value="">The system's default</option>
      {devices.map(({ id, label }) => (
        <option key={id}>{label}</option>
      ))}
      {chosen && !devices.some(({ label }) => label === chosen.label) && (
        <option value={chosen.label}>{chosen.label} (not connected)</option>
      )}
    </select>
  );
});

export const SoundSettings = observer(function SoundSettings() {
  const { preferences, soundSlots } = store.host;
  const { sounds } = store.host.media;
  const slots = Object.fromEntries(
    Object.entries(soundSlots).flatMap(([cue, title]) =>
      [cue, ...takesOf(cue, sounds)].map((slot) => [
        slot,
        `${title}${slot.slice(cue.length).replace('-', ' ')}`,
      ]),
    ),
  );
  return (
    <section>
      <h3>Sound</h3>
      <div className={styles.fields}>
        {(['musicVolume', 'effectsVolume'] as const).map((field) => (
          <label key={field}>
            {VOLUMES[field]}
            <input
              type="range"
              min={0}
              max={1}
              step={0.05}
              defaultValue={preferences[field]}
              onChange={(event) => prefer({ [field]: event.target.valueAsNumber })}
            />
          </label>
        ))}
        <label htmlFor="audio-device">Device</label>
        <DeviceChoice />
      </div>
      <p className={styles.soft}>
        Choose a WAV, MP3 or OGG file for a cue, or put one with the cue's name in your sounds folder. With +
        it gets several, which are shuffled.
      </p>
      <MediaSlots
        kind="sounds"
        slots={slots}
        own={sounds}
        extra={(name, title) =>
          name in soundSlots && (
            <>
              {sounds[name] && (
                <button
                  type="button"
                  aria-label={`Add a sound to ${title}`}
                  onClick={() => chooseMedia('sounds', freeSlot(name, sounds))}
                >
                  +
                </button>
              )}
              <button
                type="button"
                aria-label={`Play ${title}`}
                onClick={() => void store.run('sound.play', { name })}
              >
                <Play size={11} />
              </button>
            </>
          )
        }
      />
    </section>
  );
});
