import { THEME_NAMES } from '../../shared/kit/themes';
import type { Scene } from './shoot';

const OWN = {
  studio: { language: 'fr', currency: 'points', brand: { main: '#00695c', accent: '#ff7043' } },
  eighties: { language: 'en', currency: 'USD', brand: null },
  bright: { language: 'de', currency: 'EUR', brand: null },
  contrast: { language: 'es', currency: 'GBP', brand: null },
};

/** Shows each theme in several games, with a different language and currency for each theme. */
export const THEMES_SCENE: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    await shoot.load('party.csv', 'Prize,Value,Quantity\nExtra day off,,1\nMug,10,20\nBicycle,300,1');
    for (const theme of THEME_NAMES) {
      const snap: typeof shoot.snap = (name, screens) => shoot.snap(`theme-${theme}-${name}`, screens, 900);
      await remote.run('settings.change', { theme, ...OWN[theme] });
      // Once a game has been played, a new look waits off air.
      if (theme !== THEME_NAMES[0]) await remote.run('plan.air');

      await remote.run('show.new', {
        game: 'whammy',
        mode: 'referee',
        setup: { names: ['Red', 'Blue', 'Green'] },
      });
      await snap('whammy', ['board', 'scoreboard', 'monitor']);
      await remote.keys('S S S Enter Enter F11 7 8');
      await snap('question', ['board']);
      await remote.run('winner.declare', { player: 2 });
      await snap('won', ['board']);
      for (const game of [
        'jottomania',
        'question-time',
        'dont-go-to-jail',
        'tik-tak-kno',
        'crowd-quiz',
        'clue-grid',
        'top-answers',
      ]) {
        await remote.run('show.new', { game });
        await remote.keys('Enter');
        if (game === 'jottomania')
          for (const text of ['GRITS', 'MOUND']) await remote.run('word.enter', { text });
        await snap(game, ['board']);
      }
    }
    await remote.run('show.new', { game: 'whammy', mode: 'manual' });
    await remote.keys('Y 1 [');
    await shoot.snap('theme-prize', ['board'], 600);
    await remote.run('winnings.show');
    await shoot.snap('winnings', ['scoreboard'], 300);
    await remote.run('winnings.show');
    for (const page of ['settings', 'look', 'words', 'winnings']) {
      await remote.run(page);
      await shoot.snap(`own-${page}`, ['console'], 900);
    }
  },
};
