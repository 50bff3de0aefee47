import { observer } from 'mobx-react-lite';
import { BANK_KEY, DIE_KEYS, formatRisk, KEYPAD, ROLL_KEY } from '@shared/games/dont-go-to-jail/rules/dice';
import { canHold, markOf, SETS } from '@shared/games/dont-go-to-jail/rules/scoring';
import { at } from '@shared/lists';
import { formatNumber } from '@shared/kit/money';
import { ActionButton } from '../../../console/ActionButton';
import { GameControls } from '../../../console/GameControls';
import { jail, jailHost, podiums } from '../view';
import styles from './Controls.module.css';

const TOOLS = [
  'instructions.toggle',
  'records.toggle',
  'records.previous',
  'records.next',
  'score.set',
  'files.choose',
];

const PadKey = observer(function PadKey({ digit }: { digit: number }) {
  const { dice, phase, inHand } = jail();
  if (digit === ROLL_KEY) return <ActionButton id="dice.roll" tint="#17603a" />;
  if (digit === BANK_KEY)
    return (
      <ActionButton id="dice.bank" tint="#1d4f91">
        Bank {phase === 'holding' && formatNumber(inHand)}
      </ActionButton>
    );
  const index = DIE_KEYS.indexOf(digit);
  const die = at(dice, index);
  const { face, held, as } = die;
  const hidden = !held && (phase === 'tumbling' || phase === 'ready');
  const mark = markOf(die) ?? (!canHold(dice, die) && 'set full');
  return (
    <ActionButton id={`dice.hold:${index + 1}`} tint={held ? '#5c4a08' : undefined}>
      {hidden ? '…' : [as ? `Wild ${SETS[as].label}` : face, mark].filter(Boolean).join(' · ')}
    </ActionButton>
  );
});

const Readouts = observer(function Readouts() {
  const { round, rounds, goal, phase, words, oldWords, risk } = jail();
  return (
    <dl className={styles.readouts}>
      <div>
        <dt>Round</dt>
        <dd>{goal === null ? `${round} of ${rounds}` : `${round}, to ${formatNumber(goal)}`}</dd>
      </div>
      <div>
        <dt>Words showing</dt>
        <dd>{(phase === 'tumbling' ? oldWords : words).join(' ') || 'None'}</dd>
      </div>
      <div>
        <dt>Risk of jail on the next roll</dt>
        <dd data-next-risk>{phase === 'over' ? '–' : formatRisk(risk)}</dd>
      </div>
    </dl>
  );
});

export const Controls = observer(function Controls() {
  const { sets, unheld, phase } = jail();
  const { headline, help } = jailHost();
  return (
    <GameControls
      podiums={podiums()}
      format={formatNumber}
      headline={headline}
      help={help}
      tools={phase === 'over' ? ['game.next', ...TOOLS] : TOOLS}
      hasSecrets={false}
    >
      <Readouts />
      <div className={styles.controls}>
        <h3 className={unheld.length > 0 ? styles.warning : undefined}>
          {unheld.length > 0 ? `Banking now would leave out ${unheld.join(', ')}` : 'Dice'}
        </h3>
        <h3>Sets, and what a wild can be</h3>
        <div className={styles.pad} aria-busy={phase === 'tumbling'}>
          {KEYPAD.map((digit) => (
            <PadKey key={digit} digit={digit} />
          ))}
        </div>
        <div className={styles.sets}>
          {sets.map(({ property, held, needed }) => (
            <ActionButton key={property} id={`wild.choose:${property}`} look="inline" tint="#1d4f91">
              <b>{SETS[property].label}</b> {held === needed ? 'full' : `${held}/${needed}`}
            </ActionButton>
          ))}
        </div>
      </div>
    </GameControls>
  );
});
