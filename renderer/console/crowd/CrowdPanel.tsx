import { formatNumber } from '@shared/kit/money';
import { teamsInText } from '@shared/kit/names';
import { LIMITS } from '@shared/limits';
import type { CrowdRules, MemberRow } from '@shared/protocol/crowd';
import type { Outcome } from '@shared/refusal';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../../link/store';
import { ActionButton } from '../ActionButton';
import { Copy } from '../panels/Copy';
import { LinkLine } from '../panels/LinkLine';
import { Network } from '../panels/Network';
import shared from '../panels/panels.module.css';
import { DraftInput } from '../people/DraftInput';

const change = (changes: Partial<CrowdRules>): Promise<Outcome> => store.run('crowd.change', changes);

const TICKS = {
  approval: 'Names go on air only once I approve them',
  madeUp: 'Hand out made-up names',
  speedBonus: 'A quick right answer earns up to double',
  calls: 'The crowd calls each spin',
  votes: 'The crowd votes on spin or pass',
};

const Rules = observer(function Rules() {
  const { rules, chat } = store.host.crowd;
  const address = `${store.host.server.forGuests}/join`;
  return (
    <section className={shared.list}>
      <div className={shared.row}>
        <button
          type={rules.open ? 'button' : 'submit'}
          onClick={({ detail }) => detail < 2 && void store.run(rules.open ? 'crowd.close' : 'crowd.open')}
        >
          {rules.open ? 'Lock the door' : 'Open the door'}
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
            value={rules.teams.join(', ')}
            placeholder="Red, Blue. Or: Table 1-12"
            save={(text) => change({ teams: teamsInText(text) })}
          />
        </label>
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
      <LinkLine link={chat} />
    </section>
  );
});

const Team = observer(function Team({ row: { id, name, team } }: { row: MemberRow }) {
  const { teams } = store.host.crowd.rules;
  if (teams.length === 0) return team;
  return (
    <select
      aria-label={`The team of ${name}`}
      value={team}
      onChange={({ target }) => void store.run('crowd.move', { id, team: target.value })}
    >
      {[...new Set([...teams, team, ''])].map((each) => (
        <option key={each} value={each}>
          {each || 'No team'}
        </option>
      ))}
    </select>
  );
});

const Row = observer(function Row({ row }: { row: MemberRow }) {
  const { id, name, points, waits, isChat } = row;
  return (
    <tr data-member={name}>
      <td>
        <DraftInput
          aria-label={`The name of ${name}`}
          title="Empty it for a made-up name"
          size={16}
          value={name}
          maxLength={LIMITS.nameLength}
          save={(text) => store.run('crowd.rename', { id, name: text })}
        />
      </td>
      <td className={shared.soft}>{isChat ? 'Chat' : <Team row={row} />}</td>
      <td>{formatNumber(points)}</td>
      <td className={shared.buttons}>
        {waits && (
          <button
            type="button"
            onClick={({ detail }) => detail < 2 && void store.run('crowd.approve', { id })}
          >
            Approve
          </button>
        )}
        <button
          type="button"
          aria-label={`Remove ${name}`}
          onClick={({ detail }) => detail < 2 && void store.run('crowd.remove', { id })}
        >
          ×
        </button>
      </td>
    </tr>
  );
});

const Members = observer(function Members() {
  const { rows, matches, waiting, phones } = store.host.crowd;
  const count = store.audience.presentation.crowd?.count ?? 0;
  // Newcomers would move a row from under the pointer.
  const [held, setHeld] = useState<number[]>();
  const shown = held ? held.flatMap((id) => rows.find((row) => row.id === id) ?? []) : rows;
  return (
    <section className={shared.list}>
      <div className={shared.row}>
        <b>
          {formatNumber(count)} in the crowd, {formatNumber(phones)} connected
        </b>
        {waiting > 0 && (
          <button type="submit" onClick={() => void store.run('crowd.approve')}>
            Approve all {waiting}
          </button>
        )}
      </div>
      <div className={shared.row}>
        <button type="button" onClick={() => void store.run('crowd.export')}>
          Export answers…
        </button>
        <ActionButton id="crowd.reset" look="inline" />
        <ActionButton id="crowd.clear" look="inline" />
      </div>
      <input
        type="search"
        aria-label="Find a name or a team"
        placeholder="Find a name or a team"
        maxLength={100}
        onChange={({ target }) => {
          setHeld(undefined);
          void store.run('crowd.search', { text: target.value });
        }}
      />
      <table
        className={shared.table}
        onPointerEnter={() => setHeld(rows.map(({ id }) => id))}
        onPointerLeave={() => setHeld(undefined)}
      >
        <tbody>
          {shown.map((row) => (
            <Row key={row.id} row={row} />
          ))}
        </tbody>
      </table>
      {matches > shown.length && (
        <span className={shared.soft}>And {formatNumber(matches - shown.length)} more.</span>
      )}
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
