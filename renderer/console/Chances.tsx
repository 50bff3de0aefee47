import { formatLikelihood } from '@shared/kit/money';
import { observer } from 'mobx-react-lite';
import { store } from '../link/store';

/** A player's chance of winning, if the game can work it out. */
export const Chance = observer(function Chance({ player, lead }: { player: number; lead?: string }) {
  const chance = store.host.forecast?.chances[player - 1];
  return (
    chance !== undefined && (
      <span data-chance={player}>
        {lead}
        <b>{formatLikelihood(chance)}</b> to win
      </span>
    )
  );
});

/** The chance of winning that a player would have after each of their choices. */
export const ChoiceChances = observer(function ChoiceChances() {
  const choices = store.host.forecast?.choices ?? [];
  // The last forecast stays while a spin is played out, when its choices are no longer on offer.
  const areOffered = choices.some(({ label }) =>
    store.host.step.choices.some((each) => each.label === label),
  );
  return (
    areOffered && (
      <p data-choice-chances style={{ margin: 0 }}>
        Chance of winning:
        {choices.map(({ label, chance }, index) => (
          <span key={index}>
            {index > 0 && ' ·'} {label} <b>{formatLikelihood(chance)}</b>
          </span>
        ))}
      </p>
    )
  );
});
