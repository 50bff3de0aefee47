import type { WhammyState } from '../../state';

// Only the main game's spins count, since nobody else can play in a bonus.

const counts = ({ bonusGame, referee }: WhammyState): boolean => !bonusGame && !referee.bonus;

export function noteSpin(state: WhammyState, player: number): void {
  if (!counts(state)) return;
  const { feats } = state.referee;
  feats.runs = featsOf(state).run;
  feats.run = feats.runner === player ? feats.run + 1 : 1;
  feats.runner = player;
}

/** Records a whammy. The spin that hit it doesn't count towards the player's run. */
export function noteWhammy(state: WhammyState, player: number): void {
  if (!counts(state)) return;
  const { feats } = state.referee;
  feats.run = Math.max(0, feats.run - 1);
  feats.runs = featsOf(state).run;
  feats.run = 0;
  feats.whammies = state.players.map(
    (_, index) => (feats.whammies[index] ?? 0) + Number(index + 1 === player),
  );
}

/** Each seat's whammies and longest run. In manual mode, only the whammy markers are available. */
export function featsOf({ players, referee: { feats } }: WhammyState): { whammies: number[]; run: number[] } {
  return {
    whammies: players.map(({ whammies }, index) => Math.max(whammies, feats.whammies[index] ?? 0)),
    run: players.map((_, index) =>
      Math.max(feats.runs[index] ?? 0, feats.runner === index + 1 ? feats.run : 0),
    ),
  };
}
