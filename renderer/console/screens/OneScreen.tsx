import type { ChoiceView } from '@shared/protocol/dispatcher-view';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { store } from '../../link/store';
import { OutputScreen } from '../../stage/OutputScreen';
import { ActionButton } from '../ActionButton';
import { keepFocus } from '../actions';
import { CommandSearch } from '../CommandSearch';
import { CrowdLine } from '../crowd/CrowdLine';
import { Guarded } from '../Guarded';
import { Keys } from '../Keys';
import { PromptLine } from '../Message';
import styles from './OneScreen.module.css';
import { PanelFrame } from '../panels/PanelFrame';
import { openPanel } from '../panels/registry';
import { keysOf, takes } from '../step/take';

/** With more choices than this, the buttons are smaller. */
const FEW = 4;

const Choice = observer(function Choice({ choice }: { choice: ChoiceView }) {
  const { label, role, aside } = choice;
  return (
    <button
      type="button"
      title={label}
      data-role={role}
      data-aside={aside}
      data-choice={choice.call.id}
      {...takes(choice)}
    >
      <span>{label}</span> <Keys keys={keysOf(choice).slice(0, 1)} />
    </button>
  );
});

/** Secret choices and answers stay hidden until the host says that the players have answered. */
const Choices = observer(function Choices() {
  const { choices, question, headline } = store.host.step;
  const [isUncovered, setUncovered] = useState(false);
  const hasSecrets = choices.some(({ secret }) => secret);
  const isJudgedByEar =
    question?.revealed === false &&
    question.answer !== '' &&
    choices.some(({ verdict, aside }) => verdict && !aside);
  const offered = choices.filter(({ taken, secret }) => !taken && (isUncovered || !secret));
  return (
    <div className={styles.choices} data-many={offered.length > FEW || undefined}>
      <p>{headline}</p>
      {(hasSecrets || isJudgedByEar) && !isUncovered && (
        <button type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => setUncovered(true)}>
          {hasSecrets ? 'They have answered: show the choices' : 'Everyone has answered: show the answer'}
        </button>
      )}
      {isJudgedByEar && isUncovered && <b>{question.answer}</b>}
      {offered.map((choice, index) => (
        <Choice key={index} choice={choice} />
      ))}
    </div>
  );
});

/** The console for a display that the audience also sees. It shows the Program, and a slim bar with no secrets. */
export const OneScreen = observer(function OneScreen() {
  const { step, prompt, notice, search, alarm, server, panel: name } = store.host;
  const isUnreachable = store.audience.presentation.crowd?.open && !server.lan && !server.publicUrl;
  const panel = openPanel();
  return (
    <div className={styles.screen} data-one-screen>
      <div className={styles.program}>
        <Guarded part="The Program">
          <OutputScreen output="program" />
        </Guarded>
        <div className={styles.over}>
          {panel && <PanelFrame key={name} panel={panel} />}
          {search && <CommandSearch search={search} />}
        </div>
        <div className={styles.toast}>{prompt && <PromptLine prompt={prompt} />}</div>
      </div>
      <footer>
        {!prompt && notice?.kind === 'refusal' && (
          <small key={notice.serial} role="alert">
            {notice.text}
          </small>
        )}
        <Choices key={step.id} />
        {isUnreachable && <strong role="alert">No phone can join: open to this network</strong>}
        {!isUnreachable && step.choices.length <= FEW && <CrowdLine />}
        {alarm && <strong role="alert">Not saved: see the console</strong>}
        {store.audience.presentation.onAir.kind === 'holding' && <ActionButton id="holding" look="inline" />}
        <ActionButton id="go.back" look="inline">
          Undo
        </ActionButton>
        <ActionButton id="screen.one" look="inline">
          Console
        </ActionButton>
      </footer>
    </div>
  );
});
