import { range } from 'es-toolkit';
import { copyFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Answer } from '../../shared/kit/answer-forms';
import { PAPERS } from '../../shared/kit/papers';
import type { PhonePoll } from '../../shared/protocol/phone';
import { seededRandom, shuffled } from '../../shared/random';
import { launchBrowser, PHONE } from '../clients';
import { TOKEN } from '../driver';
import { fillRoom } from '../phones';
import { FOLDER, type Scene } from './shoot';

const TEAMS =
  'Owls,Foxes,Les Quizérables,Table Manners,The Wednesday Night Supper Club,Otters,Know It Ales,Wrens,Hares,Stoats,Rooks'.split(
    ',',
  );
const TYPED: Record<string, string[]> = {
  Australia: ['Canberra', 'canberra', 'Canbera', 'Sydney', 'Melbourne'],
  Pride: ['Jane Austen', 'Austen', 'Jane Austin', 'Charlotte Brontë'],
  symbol: ['iron', 'Iron', 'Lead'],
  shuttlecock: ['Badminton', 'Badmington', 'Tennis'],
};
const random = seededRandom(5);

function answerTo({ form, text, choices }: PhonePoll): Answer {
  const typed = Object.entries(TYPED).find(([word]) => text.includes(word))?.[1] ?? ['No idea'];
  if (form === 'typed') return { text: typed[random(typed.length)] };
  if (form === 'nearest') return { text: String(80 + random(12)) };
  return {
    choices: shuffled(random, range(1, choices.length + 1)).slice(
      0,
      form === 'order' ? undefined : form ? 2 : 1,
    ),
  };
}

export const PUB_QUIZ_SCENE: Scene = {
  async play(shoot) {
    const { remote } = shoot;
    const go = async (times = 1): Promise<void> => {
      for (const _time of range(times)) await pause(750).then(() => remote.run('go'));
    };
    await remote.run('order.template', { name: 'pub' });
    await remote.run('people.add', { names: ['Moles', 'The Old Guard'], team: true });
    await remote.run('network.public', { url: 'https://quiz.example.org' });
    await go(2);
    const guests = await fillRoom(
      remote.address,
      TEAMS.map((name) => ({ name })),
    );
    const browser = await launchBrowser();
    const phone = await browser.newPage({ ...PHONE, viewport: { width: 320, height: 568 } });
    const savePhone = (name: string): Promise<void> =>
      pause(500).then(() => shoot.save(`quiz-phone-${name}`, phone));
    await phone.goto(`${remote.address}/join`);
    await phone.getByLabel('Team name').fill('Badgers');
    await phone.getByRole('button').tap();
    await shoot.snap('quiz-lobby', ['board', 'console'], 800);
    const operator = await browser.newPage({ viewport: { width: 1024, height: 700 } });
    await operator.goto(`${remote.address}/console?token=${TOKEN}`);
    for (const name of Object.values(PAPERS)) {
      const download = operator.waitForEvent('download');
      await operator.getByLabel(`Save as PDF: ${name}`).click();
      copyFileSync(await (await download).path(), path.join(FOLDER, `${name}.pdf`));
    }
    await operator.goto(`${remote.address}/marker`);

    await go();
    await savePhone('joker');
    await phone.getByRole('button').tap();
    await shoot.snap('quiz-title', ['board', 'console'], 900);
    for (const number of range(1, 9)) {
      await go();
      await pause(400);
      for (const guest of guests.slice(1))
        if (guest.keypad?.poll) await guest.answer(answerTo(guest.keypad.poll));
      if (number === 1) await phone.getByLabel('Your answer').fill('Canbera');
      if (number === 1) await phone.getByRole('button', { name: 'Send' }).tap();
      if (number === 8) for (const choice of [2, 0]) await phone.locator('[aria-pressed]').nth(choice).tap();
      if (![1, 4, 6, 8].includes(number)) continue;
      await savePhone(`question-${number}`);
      await shoot.snap(`quiz-question-${number}`, number === 4 ? ['board', 'console'] : ['board'], 0);
    }
    await go();
    await savePhone('sheet');
    await shoot.snap('quiz-last-call', ['board', 'console'], 300);
    await go();
    await remote.keys('Y');
    await shoot.snap('quiz-marking', ['console'], 500);
    await shoot.save('quiz-marker', operator);
    await remote.run('paper');
    const grid = await shoot.app.page('console');
    await grid.getByLabel('Moles, round 1').click();
    await grid.keyboard.type('5\n12\n');
    await shoot.snap('quiz-paper', ['console'], 500);
    await remote.run('close');
    for (const number of range(1, 9)) {
      await go();
      if ([1, 4, 6, 8].includes(number)) await shoot.snap(`quiz-answer-${number}`, ['board'], 900);
    }
    await savePhone('marked');
    await go();
    await shoot.snap('quiz-table-hidden', ['board', 'console'], 3000);
    while ((await remote.state<{ table: { rows: unknown[] } }>()).table.rows.includes(null)) await go();
    await shoot.snap('quiz-table', ['board'], 800);
    await go(11);
    await remote.run('round.next');
    await go();
    await savePhone('picture');
    await shoot.snap('quiz-picture', ['board', 'scoreboard'], 500);
    await phone.getByLabel('Your answer').focus();
    await phone.setViewportSize({ width: 320, height: 260 });
    await savePhone('keyboard');
    await browser.close();
  },
};
