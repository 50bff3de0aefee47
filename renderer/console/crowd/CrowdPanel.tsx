import { observer } from 'mobx-react-lite';
import { formatNumber } from '@shared/kit/money';
import { teamsInText } from '@shared/kit/names';
import type { CrowdRules } from '@shared/protocol/crowd';
import type { Outcome } from '@shared/refusal';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { Copy } from '../panels/Copy';
import { ConnectionLine } from '../production/ConnectionLine';
import { Network } from './Network';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';
import { WhoPlays } from './WhoPlays';

const change = (changes: Partial<CrowdRules> & { teams?: string[] }): Promise<Outcome> =>
  store.run('crowd.change', changes);

const TICKS = {
  approval: 'Names go on air only once I approve them',
  madeUp: 'Hand out made-up names',
  speedBonus: 'A quick right answer earns up to double',
  watchPhones: 'Tell me whose phone leaves the page during a question',
  calls: 'The crowd calls each spin',
  votes: 'The crowd votes on spin or pass',
};

const Rules = observer(function Rules() {
  const { rules, chat, teams, isDoorOpen } = store.host.crowd;
  const address = `${store.host.server.forGuests}/join`;
  return (
    <section className={shared.list}>
      <div className={shared.row}>
        <button
          type={isDoorOpen ? 'button' : 'submit'}
          onClick={() => void store.run(isDoorOpen ? 'crowd.close' : 'crowd.open')}
        >
          {isDoorOpen ? 'Lock the door' : 'Open the door'}
        </button>
        <code>{address}</code>
        <Copy what="the crowd's address" text={address} />
      </div>
      <div className={shared.row}>
        On the scoreboard:
        <ActionButton id="crowd.code" look="inline" />
        <ActionButton id="crowd.leaders" look="inline" />
        <ActionButton id="crowd.teams" look="inline" />
      </div>
      <WhoPlays />
      {(Object.keys(TICKS) as (keyof typeof TICKS)[]).map((name) => (
        <label key={name} className={shared.row}>
          <input
            type="checkbox"
            checked={rules[name]}
            onChange={({ target }) => void change({ [name]: target.checked })}
          />
          {TICKS[name]}
        </label>
      ))}
      <div className={shared.fields}>
        <label htmlFor="crowd-teams">
          Teams to pick from
          <DraftInput
            id="crowd-teams"
            value={teams.join(', ')}
            placeholder="Red, Blue. Or: Table 1-12"
            save={(text) => change({ teams: teamsInText(text) })}
          />
        </label>
        {rules.joinAs !== 'alone' && rules.joinAs !== 'teams' && (
          <label htmlFor="crowd-size">
            Most in a team
            <DraftInput
              id="crowd-size"
              type="number"
              min={0}
              placeholder="Any number"
              value={String(rules.teamSize || '')}
              save={(text) => change({ teamSize: Number(text) })}
            />
          </label>
        )}
        <label htmlFor="crowd-channel">
          Twitch channel
          <DraftInput
            id="crowd-channel"
            value={rules.channel}
            placeholder="None"
            save={(channel) => change({ channel })}
          />
        </label>
        {rules.channel !== '' && (
          <label htmlFor="crowd-delay">
            Stream's delay, in seconds
            <DraftInput
              id="crowd-delay"
              type="number"
              min={0}
              max={60}
              value={String(rules.chatDelay)}
              save={(text) => text !== '' && change({ chatDelay: Number(text) })}
            />
          </label>
        )}
      </div>
      <ConnectionLine connection={chat} />
    </section>
  );
});

const Members = observer(function Members() {
  const count = store.audience.presentation.crowd?.count ?? 0;
  return (
    <section className={shared.list}>
      <b>
        {formatNumber(count)} in the crowd, {formatNumber(store.host.crowd.phones)} connected
      </b>
      <div className={shared.row}>
        <span className={shared.soft}>To approve, rename, move or remove someone, go to</span>
        <ActionButton id="people" look="inline" />
      </div>
      <div className={shared.row}>
        <button type="button" onClick={() => void store.run('crowd.export')}>
          Export answers…
        </button>
        <ActionButton id="crowd.reset" look="inline" />
        <ActionButton id="crowd.clear" look="inline" />
      </div>
    </section>
  );
});

export default function CrowdPanel() {
  return (
    <div className={shared.stack}>
      <Network />
      <div className={shared.columns}>
        <Rules />
        <Members />
      </div>
    </div>
  );
}
