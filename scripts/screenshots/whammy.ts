import { range } from 'es-toolkit';
import { MESS_AFTER_MS, MESSES, ROUTINE_MS, ROUTINES } from '../../shared/games/whammy/rules/routines';
import type { ScreenName } from '../../shared/protocol/outputs';
import type { Scene, Shoot } from './shoot';

const AUDIENCE: ScreenName[] = ['board', 'scoreboard', 'monitor'];
const PAGES = [
  'files.choose',
  'slide.edit',
  'tournament.open',
  'key-sheet',
  'keys.edit',
  'log',
  'shows',
  'games',
  'pre-show',
  'displays',
  'settings',
];

async function seatPlayers({ remote }: Shoot): Promise<void> {
  await remote.run('players.name', { name1: 'Red', name2: 'Blue', name3: 'Green' });
  await remote.keys("[ ] '");
}

const rounds: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    await shoot.snap('first-run', [...AUDIENCE, 'console']);
    await seatPlayers(shoot);
    await remote.keys('Enter');
    await shoot.snap('spinning', ['board', 'console']);
    await remote.keys('Ctrl+P N ] 2 Alt+5 Alt+1');
    await shoot.snap('hit', ['board'], 100);
    await shoot.snap('prize', AUDIENCE);
    await remote.keys('` B F4');
    await shoot.snap('clock', ['board', 'scoreboard'], 300);
    await remote.keys("F11 , . . L F9 W A [ [ ' Z X X Alt+N ; ; Ctrl+P");
    await remote.run('settings.change', { allActions: true });
    await shoot.snap('round-3', [...AUDIENCE, 'console']);
    await remote.keys('Ctrl+D Ctrl+1 Ctrl+C Ctrl+B');
    await shoot.snap('toggles', AUDIENCE);
    await remote.keys('Ctrl+D Alt+8 Ctrl+W');
    await remote.run('winner.declare', { player: 2 });
    await shoot.snap('winner', ['board', 'scoreboard']);
    await remote.keys('Ctrl+O');
    await shoot.snap('holding', ['board']);
  },
};

const animations: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    await seatPlayers(shoot);
    await remote.keys('Ctrl+F1 Alt+F2 C M');
    await shoot.snap('zeroing', ['scoreboard', 'monitor'], 450);
    for (const routine of [...ROUTINES, ...MESSES]) {
      await remote.run('routine.play', { routine, player: 2 });
      await shoot.snap(`routine-${routine}`, ['board'], ROUTINE_MS / 2);
      if (MESSES.some((mess) => mess === routine))
        await shoot.snap(`mess-${routine}`, ['scoreboard'], MESS_AFTER_MS + 1500);
      else await shoot.snap('', []);
    }
  },
};

const hardCases: Scene = {
  async play(shoot) {
    const { app, remote } = shoot;
    const prizes = range(30).map(
      (index) => `A WEEK FOR TWO/AT THE SEASIDE/NUMBER ${index + 1},${9000 + index}`,
    );
    await shoot.load('long-prizes.dat', prizes.join('\n'));
    await remote.run('players.name', {
      name1: 'The Wednesday Night Quiz and Supper Club',
      name2: 'Équipe Ærø',
      name3: '東京チーム Команда',
    });
    await remote.keys('A');
    await remote.run('slide.edit', { caption: '$1,000,000', value: 1_000_000 });
    await remote.keys('R Enter Ctrl+P');
    await remote.keys([...range(30).map(() => '2 P'), 'N Ctrl+W ] F2 M Shift+F2'].join(' '));
    await remote.run('score.set', { player: 1, amount: 999_999_999 });
    await shoot.snap('hard', [...AUDIENCE, 'console'], 2500);
    for (const screen of AUDIENCE) await app.resize(screen, 1024, 768);
    await shoot.snap('hard-1024', AUDIENCE);
    await app.resize('monitor', 1080, 1920);
    await shoot.snap('hard-portrait', ['monitor']);
  },
};

const pages: Scene = {
  async play(shoot) {
    await seatPlayers(shoot);
    for (const id of PAGES) {
      await shoot.remote.run(id);
      await shoot.snap(id, ['console'], 500);
    }
  },
};

export const WHAMMY_SCENES = { rounds, animations, 'hard-cases': hardCases, pages };
