import type { JottoView } from '../../shared/games/jottomania/views';
import { until } from '../driver';
import type { Scene } from './shoot';

const NAMES = ['Ada', 'The Wednesday Evening Crossword Society!', 'Bo', 'Marguerite', 'Team Teal', 'Kit'];
const GUESSES = 'GRITS ZITTY MOUND PLANK CHEWY BLIMP FJORD VIXEN SPACE QUACK SSSSS CAUSE'.split(' ');

export const JOTTOMANIA_SCENE: Scene = {
  args: ['--game', 'jottomania'],
  async play(shoot) {
    const { remote } = shoot;
    const guess = (text: string): Promise<void> => remote.run('word.enter', { text });
    const snap: typeof shoot.snap = (name, screens, afterMs = 1200) =>
      shoot.snap(`jottomania-${name}`, screens, afterMs);
    await shoot.load('ONE.DAT', '?\nSAUCE\n-2\n');
    await snap('ready', ['board']);
    await remote.keys('Enter');
    for (const word of GUESSES.slice(0, 3)) await guess(word);
    await guess('SPACE');
    await snap('solo-early', ['monitor']);
    for (const word of GUESSES.slice(3)) await guess(word);
    await remote.keys('S A U');
    await snap('solo', ['board', 'console']);
    await remote.keys('C E Enter');
    await snap('solo-won', ['board', 'monitor']);

    const setup = { names: NAMES, options: { rounds: 1 } };
    await remote.run('show.new', { mode: 'tournament', setup });
    await remote.keys('Enter / W R O N G Enter');
    for (;;) {
      await remote.keys('Space');
      await snap('spinning', ['board'], 1500);
      await until('the wheel', async () => (await remote.state<JottoView>()).phase !== 'spin');
      if ((await remote.state<JottoView>()).phase === 'guess') break;
    }
    await remote.keys('C R');
    await snap('landed', ['board']);
    await remote.keys('A N E Enter');
    await snap('choice', ['board', 'console', 'scoreboard'], 900);
    await remote.keys('F5');
    await snap('instructions', ['board'], 200);
    await remote.keys('F5 / S A U C E Enter Enter Enter F9');
    await guess('GRITS');
    await snap('bonus-monochrome', ['board']);
    await remote.keys('F9 Ctrl+G');
    await shoot.app.resize('console', 1280, 700);
    await snap('new-show', ['console']);
  },
};
