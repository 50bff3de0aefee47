import { range, sum } from 'es-toolkit';
import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../../shared/limits';
import type { AudienceView } from '../../shared/protocol/views';
import { ANSWER_MS, startPhones, usage } from './hall';
import { frameGaps, keyLatency, percentile } from './probes';
import { ratioRow, row } from './report';
import { BOARD_KEYS, type Rig, withRig } from './rig';
import { KEYS, lateRow, SETTLE_MS } from './show';

const PHONES = 1000;
const QUESTIONS = 5;
const STRAGGLERS_MS = 5000;
/** Each table is a team, which counts towards the limit on participants. */
const TABLES = 40;
const QUIZ = { args: ['--game', 'crowd-quiz'] };

/** Times from the reveal key to the frame after the board first shows how the crowd's answers were split. */
async function timeTally({ operator, board }: Rig): Promise<number> {
  const shown = board.waitForFunction(
    () =>
      document.querySelector('[data-share]') &&
      new Promise((resolve) =>
        requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now())),
      ),
  );
  await operator.keyboard.press('r');
  return Number(await (await shown).jsonValue()) - Number(await operator.evaluate('marks.keys.at(-1)'));
}

function playQuiz(count: number) {
  return withRig(QUIZ, async (rig) => {
    const remote = await rig.app.remote();
    await remote.run('options.set', { options: { leaders: false } });

    await pause(SETTLE_MS);

    const phones = await startPhones(remote.address, count);
    const [before, tallies] = [await usage(rig), [] as number[]];
    let [counted, late] = [0, 0];
    for (const _question of range(QUESTIONS)) {
      await remote.keys('Enter');
      await pause(ANSWER_MS + 1000);
      // The phones' process has the lowest priority and can fall behind. Waiting for it tells a late answer from a lost one.
      let accepted = (await phones.accepted()).length;
      late += count - accepted;
      for (let waited = 0; accepted < count && waited < STRAGGLERS_MS; waited += 100) {
        await pause(100);
        accepted += (await phones.accepted()).length;
      }
      tallies.push(await timeTally(rig));
      const { presentation } = await remote.state<AudienceView>();
      counted += sum(presentation.crowd?.tally?.choices.map((choice) => choice.count) ?? []);
      await pause(1000);
    }
    const after = await usage(rig);
    phones.stop();
    return {
      counted,
      late,
      tallies,
      ms: (after.ms - before.ms) / QUESTIONS,
      megabytes: after.megabytes,
    };
  });
}

async function benchScale(): Promise<void> {
  const [few, usual, most] = [
    await playQuiz(200),
    await playQuiz(PHONES),
    await playQuiz(LIMITS.people - TABLES),
  ];
  const [sent, slowest] = [PHONES * QUESTIONS, Math.max(...usual.tallies)];
  row(
    'Answers counted, from 1,000 phones within two seconds',
    `${usual.counted} of ${sent}`,
    `${usual.late} took over 3 s`,
    'all',
    usual.counted === sent,
  );
  row(
    `Their tally is on the board after the close, slowest of ${QUESTIONS}`,
    `${slowest.toFixed(0)} ms`,
    '',
    'within 250 ms',
    slowest <= 250,
  );
  ratioRow(
    "The main process's work for a question with 1,960 phones, against 200",
    most.ms,
    few.ms,
    'ms',
    10,
  );
  ratioRow('Its memory with 1,960 phones, against 200', most.megabytes, few.megabytes, 'MB', 10);
}

function benchBoard(): Promise<void> {
  return withRig({}, async ({ app, operator, board }) => {
    const remote = await app.remote();
    const [alone, full, gaps]: [number[], number[], number[]] = [[], [], []];
    const measure = async (): Promise<number[]> => {
      await pause(SETTLE_MS);
      return (await keyLatency(operator, board, BOARD_KEYS, (KEYS * 2) / 3)).paints;
    };
    await remote.run('crowd.open');
    await keyLatency(operator, board, BOARD_KEYS, 8);
    // Alternate the two cases, so that warming up favours neither.
    for (const _turn of range(2)) {
      alone.push(...(await measure()));
      const phones = await startPhones(remote.address, PHONES);
      full.push(...(await measure()));
      for (const _spin of range(3)) {
        await remote.keys('Enter Space Enter');
        gaps.push(...(await frameGaps(board, () => pause(3000))));
        await remote.keys('Space');
      }
      const accepted = await phones.accepted();
      if (accepted.length < 5 * PHONES) throw new Error(`Only ${accepted.length} calls were accepted.`);
      phones.stop();
      await remote.run('crowd.clear', { confirm: true });
    }
    for (const [share, title] of [
      [0.95, 'Key to painted frame, board, as 1,000 phones call each spin, against none: 95th percentile'],
      [0.5, 'The same, median'],
    ] as const)
      ratioRow(title, percentile(full, share), percentile(alone, share), 'ms', 1.2);
    lateRow('Late frames on the board, spinning, as 1,000 phones call it', gaps);
  });
}

function benchFlood(): Promise<void> {
  return withRig(QUIZ, async ({ app }) => {
    const remote = await app.remote();
    await remote.run('options.set', { options: { leaders: false } });
    const phones = await startPhones(remote.address, 200);
    const ask = async (): Promise<number> => {
      await remote.keys('Enter');
      await pause(ANSWER_MS + 1000);
      await remote.keys('R');
      return percentile(await phones.accepted(), 0.95);
    };
    await ask();
    const calm = await ask();
    const flood = await startPhones(remote.address, 'flood');
    const flooded = await ask();
    flood.stop();
    phones.stop();
    ratioRow(
      'An answer is accepted while another phone floods, against calm: 95th percentile',
      flooded,
      calm,
      'ms',
      1.2,
    );
  });
}

export async function benchCrowd(): Promise<void> {
  await benchScale();
  await benchBoard();
  await benchFlood();
}
