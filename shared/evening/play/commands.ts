import { command, group } from '../row';
import { held, lifted } from './on-air';

export const PLAY_COMMANDS = [
  command({ id: 'games', title: 'Choose a game', label: 'Games', group, panel: 'new-show' }),
  command({
    id: 'holding',
    title: 'Holding screen on every output',
    label: 'Holding',
    group,
    keys: ['Ctrl+O'],
    isOn: ({ tonight }) => tonight.onAir.kind === 'holding',
    run: ({ tonight }) =>
      tonight.putOnAir(tonight.onAir.kind === 'holding' ? lifted(tonight.onAir) : held(tonight.onAir)),
  }),
];
