import type { NewGame } from '../../../engine/game';
import { atRest } from '../../../kit/clock';
import type { JailState } from '../state';
import type { Face } from './dice';

/** How the dice lie before the first roll: the best hand there is. */
const ON_SHOW: Face[] = ['500', '500', '400', '400', '400', 'WW', 'ELEC'];

export function createState({ mode, names, options }: NewGame<JailState>): JailState {
  return {
    mode,
    options,
    nextOptions: null,
    players: names.map((name) => ({ name, score: 0 })),
    round: 1,
    player: 1,
    phase: 'ready',
    rolls: 0,
    dice: ON_SHOW.map((face) => ({ face, held: false, as: null })),
    words: [],
    oldWords: [],
    live: { ...atRest(), overlay: null },
  };
}
