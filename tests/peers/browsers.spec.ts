import { writeFileSync } from 'node:fs';
import { TOKEN } from '../../scripts/driver';
import { expect } from '../e2e/support/fixtures';
import { test } from '../e2e/support/headless';
import { firefox, webKit } from './engines';

for (const [name, open] of Object.entries({ WebKit: webKit, Firefox: firefox }))
  test(`${name} draws the screens, and plays on the card, a seat and the crowd's page`, async ({
    serve,
    folderWith,
  }, info) => {
    const { address, remote, seatToken } = await serve({
      args: ['--game', 'whammy', '--mode', 'referee', '--players', 'Red,Blue,Green'],
    });
    const browser = await open(folderWith());
    const shows = async (text: string) => {
      await expect.poll(() => browser.value('document.body.innerText')).toContain(text);
      expect(await browser.value('document.body.innerText')).not.toContain('too old');
    };
    const visit = async (route: string, text: string) => {
      await browser.go(address + route);
      await shows(text);
      writeFileSync(info.outputPath(`${/\w+/.exec(route)![0]}.png`), await browser.picture(), 'base64');
    };
    const tap = async (label: string) => {
      const find = `[...document.querySelectorAll('button:not([aria-disabled="true"])')].find((each) => each.innerText.includes('${label}'))?.getBoundingClientRect().toJSON()`;
      await expect.poll(() => browser.value(find)).toBeTruthy();
      const { x, y, width, height } = await browser.value(find);
      await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
    };
    const spinning = async () => (await remote.state()).spinning;
    try {
      await visit('/board', 'BIG BANK');
      await visit('/scoreboard', 'Green');
      await visit('/monitor', '$3,000');

      await visit(`/play#${await seatToken(1)}`, 'Freeze');
      await tap('Spin');
      await expect.poll(spinning).toBe(true);
      await tap('STOP');
      await expect.poll(spinning).toBe(false);

      await remote.run('show.new', { game: 'crowd-quiz' });
      await remote.run('crowd.change', { madeUp: true });
      await visit(`/host?token=${TOKEN}`, 'First question');
      await tap('First question');
      await expect.poll(async () => (await remote.state()).phase).toBe('asking');
      await remote.keys('P');
      await visit('/join', 'You will be given a name');
      await tap('Join');
      // The season's fourth participant gets the fourth made-up name.
      await shows('Tiger 1');
      await tap((await remote.state()).question.choices[0].replace(/'.*/, ''));
      await shows('Your answer is in');
    } finally {
      browser.stop();
    }
  });
