import { readFile } from '../../shared/formats/files';
import { QUESTION_FORMATS } from '../../shared/formats/questions';
import type { QuestionTimeView } from '../../shared/games/question-time/views';
import type { Question } from '../../shared/kit/quiz';
import { DISK } from '../../electron/storage/disk';
import { root } from '../../cli/setup/run.mjs';
import type { Scene, Shoot } from './shoot';

const LONG_NAME = 'Wilhelmina Featherstonehaugh-Cholmondely';
const LONG_QUESTION = [
  '#A train leaves the coast at noon and climbs for three hours at forty miles an hour, waits an hour at the summit,',
  'and then comes down the far side twice as fast for ninety minutes. How far has it gone by the time that it stops?',
  'Two hundred and forty miles, which is the same distance on each side of the summit',
  'Two hundred miles',
  'It depends on whether the driver stopped for lunch at the little station halfway up, as he usually does on a Friday',
  'a',
].join('\n');

/** Answers correctly for each `+` and wrongly for each `-`, and leaves the next question or card on screen. */
async function play({ remote }: Shoot, answers: string, lastKey = ' Enter'): Promise<void> {
  const shipped = [1, 2].flatMap(
    (round) => readFile(`${root}/data/round${round}.dat`, DISK, QUESTION_FORMATS).items as Question[],
  );
  for (const [index, sign] of Array.from(answers).entries()) {
    const { question } = await remote.state<QuestionTimeView>();
    const answer = shipped.find(({ text }) => text === question?.text)?.answer ?? '';
    const right = Math.max(0, question?.choices.indexOf(answer) ?? 0);
    const key = 1 + ((right + (sign === '+' ? 0 : 1)) % 3);
    await remote.keys(`${key}${index === answers.length - 1 ? lastKey : ' Enter'}`);
  }
}

export const QUESTION_TIME_SCENE: Scene = {
  args: ['--game', 'question-time'],
  async play(shoot) {
    const { remote } = shoot;
    const snap: Shoot['snap'] = (name, screens, afterMs = 1300) =>
      shoot.snap(`question-time-${name}`, screens, afterMs);
    await remote.run('player.name', { name: 'Priya' });
    await snap('ready', ['board', 'console']);
    await remote.keys('Enter');
    await play(shoot, '+++++-++-+++--');
    await snap('bonus', ['board', 'monitor', 'scoreboard', 'console']);
    await play(shoot, '+', ' P');
    await snap('right', ['board']);
    await remote.keys('Enter');
    await play(shoot, '----', ' P');
    await snap('wrong', ['board', 'console']);
    await remote.keys('Enter');
    await play(shoot, '+'.repeat(13));
    await snap('code', ['board']);
    await remote.keys('Enter');
    await play(shoot, '+'.repeat(25));
    await snap('won', ['board']);

    await remote.keys('Enter I');
    await snap('instructions', ['board'], 200);
    await remote.run('player.name', { name: LONG_NAME });
    await shoot.load('long.dat', LONG_QUESTION);
    await remote.keys('Enter');
    await play(shoot, '++---');
    await remote.keys('P');
    await snap('long', ['board', 'console']);
    await play(shoot, '-'.repeat(9));
    await snap('over', ['board']);
    await remote.keys('B Ctrl+G');
    await snap('records', ['board', 'console'], 300);
  },
};
