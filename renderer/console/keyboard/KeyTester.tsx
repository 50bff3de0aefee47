import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { pressOf } from '../../link/keys';
import { store } from '../../link/store';
import { keyLabel } from '../layout';

function describe(event: KeyboardEvent): string {
  const chord = pressOf(event)?.chord;
  const arrived = `code ${event.code || 'none'}, key "${event.key}"`;
  if (chord === undefined) return `Arrived: ${arrived}. Alone, it can't be a command's key.`;
  const does = store.host.actions.filter(({ keys }) => keys.includes(chord)).map(({ title }) => title);
  return `${keyLabel(chord)} arrived (${arrived}): ${does.join(', or ') || 'it has no command'}.`;
}

/** Shows which keys reach the program, without acting on them. If a chord shows nothing, the desktop took it. */
export const KeyTester = observer(function KeyTester() {
  const [seen, setSeen] = useState('');
  return (
    <input
      readOnly
      style={{ flex: 1 }}
      aria-label="Key tester"
      placeholder="Key tester: click here and press keys. Esc leaves. If nothing shows, the desktop took the key."
      value={seen}
      data-takes-every-key
      onKeyDown={(event) => {
        event.preventDefault();
        if (event.key === 'Escape') event.currentTarget.blur();
        setSeen(event.key === 'Escape' ? '' : describe(event.nativeEvent));
      }}
    />
  );
});
