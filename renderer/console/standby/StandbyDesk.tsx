import { observer } from 'mobx-react-lite';
import { plural } from '@shared/kit/money';
import { store } from '../../link/store';
import { clockTime } from '../clock-time';
import layout from '../Console.module.css';
import { Guarded } from '../Guarded';
import { Message } from '../Message';
import { closePanel } from '../panels/PanelFrame';
import panel from '../panels/panels.module.css';
import { Preview } from '../Preview';
import { openPanel } from '../panels/registry';
import { Suspense } from 'react';
import { Offline, Warnings } from '../Warnings';
import { openPage } from '../workspaces';
import { AskFirst } from './AskFirst';
import styles from './Standby.module.css';
import { StandbyState } from './StandbyState';

const TABS = [
  ['Standby', null],
  ['Screens', 'displays'],
  ['Help', 'manual'],
] as const;

const Following = observer(function Following() {
  const { copy, connection } = store.host.standby;
  const isLive = connection.state === 'up';
  const lacks = copy && copy.missingFiles > 0 ? ` It still lacks ${plural(copy.missingFiles, 'file')}.` : '';
  return (
    <>
      <p>
        {copy
          ? `This computer has “${copy.title}”${isLive ? ', with its undo history' : `, as it was at ${clockTime(copy.at)}`}.${lacks}`
          : 'There is nothing to take over until the evening has arrived.'}
      </p>
      {copy && (
        <AskFirst
          isGrave
          label="Take over"
          question={`${isLive ? 'The main computer is still running the show, and will stop. ' : ''}The show, its screens and its phones move to this computer.`}
          yes="Take over now"
          onYes={() => void store.run('standby.take-over')}
        />
      )}
      <AskFirst
        label="End the pairing"
        question="This computer goes back to its own evenings, and can no longer take over."
        yes="End it"
        onYes={() => void store.run('standby.unpair')}
      />
    </>
  );
});

function Replaced() {
  return (
    <>
      <p>
        This computer has stopped playing. Anything that was done here after the two lost touch is kept here,
        and is not in the show that is on air. Enter it again there if it should count.
      </p>
      <button type="submit" className={styles.main} onClick={() => void store.run('standby.follow')}>
        Become its standby
      </button>
      <AskFirst
        label="End the pairing"
        question="This computer goes on alone, with the evening as it has it. Nothing changes on the other computer."
        yes="End it"
        onYes={() => void store.run('standby.unpair')}
      />
    </>
  );
}

/** Replaces the whole console while another computer runs the show. */
export default observer(function StandbyDesk() {
  const { standby, panel: open, prompt, notice } = store.host;
  const follows = standby.role === 'follows';
  const shown = TABS.find(([, page]) => page === open)?.[1] ?? null;
  const Page = shown && openPanel()?.Body;
  return (
    <div className={layout.console} data-screen="console">
      <header className={styles.bar}>
        <h1>Big Board</h1> <b>{follows ? 'STANDBY' : 'REPLACED'}</b>
        <span>{follows ? 'It shows the same pictures, with no sound.' : 'Its screens show Holding.'}</span>
      </header>
      <main>
        <div className={layout.live}>
          <Preview caption={follows ? 'FROM THE MAIN COMPUTER' : 'OFF AIR'} tally="standby" />
          {(prompt ?? notice?.kind === 'refusal') && <Message />}
          <Offline />
          <Warnings />
        </div>
        <div className={layout.workspace}>
          <section className={panel.panel}>
            <header>
              <nav aria-label="Pages">
                {TABS.map(([label, page]) => (
                  <button
                    key={label}
                    type="button"
                    aria-current={page === shown && 'page'}
                    onClick={() => (page ? openPage(page) : closePanel())}
                  >
                    {label}
                  </button>
                ))}
              </nav>
            </header>
            <div className={panel.body}>
              {Page ? (
                <Guarded part="The page">
                  <Suspense>
                    <Page />
                  </Suspense>
                </Guarded>
              ) : (
                <div className={styles.page}>
                  <StandbyState />
                  {follows ? <Following /> : <Replaced />}
                </div>
              )}
            </div>
          </section>
        </div>
      </main>
    </div>
  );
});
