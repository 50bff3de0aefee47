import { MidiPads } from '@shared/input/midi';
import { CONNECTION_OFF, type ConnectionState } from '@shared/protocol/connection-state';
import { observable, runInAction, when } from 'mobx';
import { IN_WINDOW } from '../../link/served';
import { store } from '../../link/store';

export const midiConnection = observable.box<ConnectionState>(CONNECTION_OFF);

const set = (state: ConnectionState['state'], says: string): void =>
  runInAction(() => midiConnection.set({ state, says }));

/**
 * Listening starts a browser service, so this waits until a MIDI pad is needed. Only the app's own window listens,
 * or a browser's console if the app is headless.
 */
export async function listenToMidi(): Promise<void> {
  await when(
    () =>
      (IN_WINDOW || store.host.headless) &&
      (store.host.production.learning !== null || store.host.production.midi.length > 0),
  );
  const pads = new MidiPads();
  const access = await navigator.requestMIDIAccess?.().catch(() => undefined);
  if (!access) return set('down', 'This computer, or this browser, offers no MIDI.');
  const adopt = (): void => {
    const devices = [...access.inputs.values()];
    for (const device of devices)
      device.onmidimessage = ({ data }) => {
        const input = pads.pressedBy(data ?? []);
        if (input) void store.run('midi.input', { input });
      };
    if (devices.length > 0) set('up', `Listening to ${devices.map(({ name }) => name).join(', ')}.`);
    else set('down', 'No MIDI device is plugged in.');
  };
  access.addEventListener('statechange', adopt);
  adopt();
}
