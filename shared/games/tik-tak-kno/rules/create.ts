import type { NewGame } from '../../../engine/game';
import { atRest } from '../../../kit/clock';
import { shippedFiles } from '../files/load';
import type { TikTakKnoState } from '../state';
import { CENTRE, otherThan, SQUARES, WILD } from './grid';
import { say } from '../words';

/** The players take turns to start, but a show that was never begun doesn't count as a turn. */
function starterAfter(previous: TikTakKnoState | undefined): number {
  if (previous?.mode !== 'two-player') return 1;
  return previous.phase === 'ready' ? previous.starter : otherThan(previous.starter);
}

export function createState({
  mode,
  names,
  options,
  previous,
  filesFrom,
  library,
}: NewGame<TikTakKnoState>): TikTakKnoState {
  const { settings, script } = filesFrom ?? shippedFiles(library);
  const starter = mode === 'master' ? 1 : starterAfter(previous);

  return {
    mode,
    options,
    settings,
    script,
    questionBank: filesFrom?.questionBank ?? null,
    phase: 'ready',
    players: (mode === 'master' ? [...names, say('master')] : names).map((name) => ({ name, score: 0 })),
    squares: SQUARES.map((square) => ({ category: square === CENTRE ? WILD : '', owner: null })),
    starter,
    picker: starter,
    highlight: CENTRE,
    asked: null,
    drawn: [],
    taunt: null,
    said: [],
    clockMs: 0,
    live: { ...atRest(), instructions: false },
  };
}
