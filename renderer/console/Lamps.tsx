import { sum } from 'es-toolkit';
import { observer } from 'mobx-react-lite';
import { plural } from '@shared/kit/money';
import { HOST_PAGES } from '@shared/protocol/outputs';
import { store } from '../link/store';
import { soundProblems } from '../stage/sound';
import styles from './TopBar.module.css';
import { keepFocus } from './actions';
import { openPage } from './workspaces';

interface Lamp {
  label: string;
  page: string;
  state: 'on' | 'off' | 'warns';
  says: string;
}

const MARKS = { on: '✓', off: '', warns: '!' };

function lampOf(
  label: string,
  page: string,
  problem: string | undefined | false | null,
  working: string | false,
  idle: string,
): Lamp {
  return { label, page, state: problem ? 'warns' : working ? 'on' : 'off', says: problem || working || idle };
}

function lamps(): Lamp[] {
  const { displays, server, soundOn, standby } = store.host;
  const obs = store.host.production.obs.connection;
  const open = Object.values(displays.outputs).filter((output) => output.open);
  const browsers = sum(
    server.screens.flatMap(({ page, isRemote, count }) =>
      isRemote || HOST_PAGES.some((each) => each === page) ? [] : count,
    ),
  );
  const { phones } = store.host.crowd;
  const showing = [
    open.length > 0 && plural(open.length, 'window'),
    browsers > 0 && plural(browsers, 'browser'),
  ].filter(Boolean);
  return [
    lampOf(
      'Screens',
      'displays',
      open.some(({ assigned, displayId }) => assigned && displayId === null) && 'A display is not connected.',
      showing.length > 0 && `The show is on ${showing.join(' and ')}.`,
      'No window or browser has the show.',
    ),
    lampOf('Sound', 'settings', soundProblems()[0], soundOn && 'The sound is on.', 'The sound is off.'),
    lampOf(
      'Phones',
      'buzzers',
      server.lan && server.problem,
      phones > 0 && `${plural(phones, 'phone')} connected`,
      'No phone is connected.',
    ),
    lampOf(
      'OBS',
      'remote',
      server.problem ?? (obs.state === 'down' && obs.says),
      server.obsSources > 0
        ? `${plural(server.obsSources, 'browser source')} connected`
        : obs.state === 'up' && obs.says,
      'OBS is not connected.',
    ),
    ...(standby.partner
      ? [
          lampOf(
            'Standby',
            'standby',
            standby.connection.state === 'down' && standby.connection.says,
            standby.connection.says,
            '',
          ),
        ]
      : []),
  ];
}

/** Shows a lamp for the state of each connection. Clicking a lamp opens the page for that connection. */
export const Lamps = observer(function Lamps() {
  return lamps().map(({ label, page, state, says }) => (
    <button
      key={label}
      type="button"
      tabIndex={-1}
      className={styles.lamp}
      title={says}
      aria-label={`${label}: ${says}`}
      data-state={state}
      onMouseDown={keepFocus}
      onClick={() => openPage(page)}
    >
      <i aria-hidden>{MARKS[state]}</i> {label}
    </button>
  ));
});
