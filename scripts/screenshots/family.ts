import { PRESETS_OF } from '../../shared/games/whammy/rules/referee/options';
import type { WhammyView } from '../../shared/games/whammy/views';
import { land } from './referee';
import type { Scene, Shoot } from './shoot';

const ALL = ['board', 'scoreboard', 'console'] as const;

async function skipQuestions({ remote }: Shoot): Promise<void> {
  while ((await remote.state<WhammyView>()).phase === 'questions') await remote.keys('Shift+E');
}

export const FAMILY_SCENES: Record<string, Scene> = {
  'press-your-luck': {
    args: ['--game', 'press-your-luck', '--players', 'Red,The Blue Team,Green'],
    async play(shoot) {
      const { remote } = shoot;
      await remote.run('score.set', { player: 2, amount: 12_400 });
      await remote.run('winner.declare', { player: 2 });
      await remote.run('show.new', { setup: {} });
      await remote.keys('I I I I Alt+Shift+O');
      await shoot.snap('luck-start', [...ALL, 'monitor']);
      await remote.keys('Enter Enter');
      await shoot.snap('luck-question', ['board'], 900);
      await remote.keys('W Enter');
      await skipQuestions(shoot);
      await remote.keys(', , , , , . . . . . . / / / / / / / Alt+O');
      await land(shoot, 'PICK A CORNER');
      await shoot.snap('luck-corner', ['board', 'console']);
      await remote.keys('Ctrl+Backspace');
      await land(shoot, '$5,000+SPIN');
      await shoot.snap('luck-turn', [...ALL], 3400);
      await remote.keys('Enter Ctrl+W');
      await shoot.snap('luck-whammy', ['board'], 2600);
      await remote.keys('Enter Ctrl+P');
      await shoot.snap('luck-prize', ['board'], 900);
      await remote.run('winner.declare', { player: 1 });
      await remote.run('season');
      await remote.run('season.table');
      await shoot.snap('season', ['console', 'scoreboard']);
      await remote.run('season.records');
      await shoot.snap('season-records', ['scoreboard']);
      await remote.run('show.new');
      await shoot.snap('luck-new-show', ['console']);
    },
  },
  revival: {
    args: ['--game', 'press-your-luck'],
    async play(shoot) {
      const { remote } = shoot;
      const names = ['Red', 'The Blue Team', 'Green', 'Orange', 'Violet', 'Teal'];
      await remote.run('show.new', {
        setup: { names, options: PRESETS_OF['press-your-luck']?.[0]?.options },
      });
      await remote.run('score.set', { player: 2, amount: 24_750 });
      await remote.keys('W Alt+Shift+O');
      await shoot.snap('revival', [...ALL]);
      await remote.keys('Shift+W I I I I');
      await land(shoot, 'WHAMMY-1');
      for (const caption of ['$5,000', '$4,000', '$6,000', '$3,000']) await land(shoot, caption);
      await shoot.snap('bonus-stage', [...ALL]);
      await remote.keys('Enter Enter');
      await shoot.snap('bonus-spinning', ['board'], 900);
    },
  },
  'second-chance': {
    args: ['--game', 'second-chance', '--players', 'Red,The Blue Team,Green'],
    async play(shoot) {
      const { remote } = shoot;
      await shoot.load(
        'quiz.csv',
        'Question,Answer,Wrong 1,Wrong 2\nWhich planet has the shortest day?,Jupiter,Mercury,Mars',
      );
      await remote.keys('Enter Enter');
      await remote.run('question.write', { player: 1, text: 'jupiter' });
      await remote.run('question.write', { player: 2, text: 'Saturn, we think' });
      await shoot.snap('chance-writing', ['board'], 900);
      await remote.keys('Enter');
      await shoot.snap('chance-ruling', ['console'], 500);
      await remote.keys('Enter Enter ArrowDown Enter Enter 7');
      await shoot.snap('chance-choices', ['board', 'console'], 900);
      await remote.keys('8 Enter');
      await shoot.snap('chance-judged', ['board'], 900);
      await remote.keys('Enter');
      await skipQuestions(shoot);
      await remote.keys(', . . / /');
      await shoot.snap('chance-turn', ['board']);
      await remote.keys('Enter Ctrl+W');
      await shoot.snap('chance-devil', ['board', 'scoreboard'], 2400);
      await remote.run('editor');
      await (
        await shoot.app.page('console')
      )
        .getByRole('button', { name: 'Edit a copy of CHANCE1977.DAT' })
        .click();
      await shoot.snap('chance-editor', ['console']);
    },
  },
};
