import { describeIssues } from '../../../input/bound-command';
import type { NewShow } from '../../../engine/game';
import { refuse } from '../../../refusal';
import { shippedFiles } from '../files/load';
import { CENTRE, otherThan, SQUARES, WILD } from './grid';
import { MASTER } from './master';
import { STANDARD_OPTIONS } from './options';
import { RESTING, setupSchema, type TikTakKnoState } from '../state';

type Kit = Pick<TikTakKnoState, 'settings' | 'script' | 'options' | 'questionBank'>;

function shippedKit({ library }: NewShow<TikTakKnoState>): Kit {
  if (!library) throw new Error('A first show needs the shipped files.');
  return { ...shippedFiles(library), options: STANDARD_OPTIONS, questionBank: null };
}

/** A show that was set up and never begun doesn't use up a start. */
function starterAfter(previous: TikTakKnoState | undefined): number {
  if (previous?.mode !== 'two-player') return 1;
  return previous.phase === 'ready' ? previous.starter : otherThan(previous.starter);
}

export function createState(show: NewShow<TikTakKnoState>): TikTakKnoState {
  const { settings, script, options, questionBank } = show.previous ?? shippedKit(show);
  const { data: setup, error } = setupSchema.safeParse(show.setup ?? {});
  if (error) refuse(describeIssues(error));
  const mode = show.mode === 'master' ? 'master' : 'two-player';
  const starter = mode === 'master' ? 1 : starterAfter(show.previous);
  const nameFor = (index: number): string =>
    setup.names?.[index]?.trim() || show.players?.[index] || `Player ${index + 1}`;
  return {
    mode,
    options: setup.options ?? options,
    settings,
    script,
    questionBank,
    phase: 'ready',
    players: [nameFor(0), mode === 'master' ? MASTER : nameFor(1)].map((name) => ({ name, score: 0 })),
    squares: SQUARES.map((square) => ({ category: square === CENTRE ? WILD : '', owner: null })),
    starter,
    picker: starter,
    highlight: CENTRE,
    asked: null,
    drawn: [],
    taunt: null,
    said: [],
    live: { ...RESTING },
  };
}
