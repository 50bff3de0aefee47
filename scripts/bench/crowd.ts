import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS } from '../../shared/limits';
import { range, sum } from '../../shared/lists';
import type { AudienceView } from '../../shared/protocol/views';
import { seededRandom } from '../../shared/random';
import { crowdsAddress, fillRoom, GuestClient } from '../guests';
import { frameGaps, keyLatency, percentile } from './probes';
import { ratioRow, row } from './report';
import { BOARD_KEYS, withRig, type Rig } from './rig';
import { KEYS, lateRow, SETTLE_MS } from './show';

const PHONES = 1000;
const ANSWER_MS = 2000;
const QUESTIONS = 5;
const QUIZ = { args: ['--game', 'crowd-quiz'] };

const guestsOf = (count: number): { name: string; team: string }[] =>
  range(count).map((index) => ({ name: `Guest ${index + 1}`, team: `Table ${index % 40}` }));

/** Has each phone answer every poll, at some moment in its first two seconds. Gives how long each yes took. */
function keepAnswering(guests: readonly GuestClient[]): number[] {
  const random = seededRandom(1);
  const accepted: number[] = [];
  for (const guest of guests) {
    let seen = 0;
    guest.onView = ({ poll }) => {
      if (!poll || poll.id === seen) return;
      seen = poll.id;
      setTimeout(() => {
        const sentAt = performance.now();
        void guest
          .answer(1 + random(poll.choices.length))
          .then(({ ok }) => ok && accepted.push(performance.now() - sentAt));
      }, random(ANSWER_MS));
    };
    if (guest.view) guest.onView(guest.view);
  }
  return accepted;
}

const usage = ({ app }: Rig): Promise<{ ms: number; megabytes: number }> =>
  app.electron.evaluate(() => ({
    ms: (process.cpuUsage().user + process.cpuUsage().system) / 1000,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
  }));

/** From the console's key to the frame after the one in which the board has the shares. */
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
    await crowdsAddress(remote.address);
    await pause(SETTLE_MS);
    const empty = await usage(rig);
    const guests = await fillRoom(remote.address, guestsOf(count));
    const accepted = keepAnswering(guests);
    const [before, tallies] = [await usage(rig), [] as number[]];
    let counted = 0;
    for (const _question of range(QUESTIONS)) {
      await remote.keys('Enter');
      await pause(ANSWER_MS + 700);
      tallies.push(await timeTally(rig));
      const { presentation } = await remote.state<AudienceView>();
      counted += sum(presentation.crowd?.tally?.choices.map((choice) => choice.count) ?? []);
      await pause(1000);
    }
    const after = await usage(rig);
    for (const { socket } of guests) socket.terminate();
    return {
      counted,
      tallies,
      accepted,
      ms: (after.ms - before.ms) / QUESTIONS,
      megabytes: after.megabytes - empty.megabytes,
    };
  });
}

async function benchScale(): Promise<void> {
  const [few, usual, most] = [await playQuiz(200), await playQuiz(PHONES), await playQuiz(LIMITS.crowd)];
  const [sent, slowest] = [PHONES * QUESTIONS, Math.max(...usual.tallies)];
  row(
    'Answers counted, from 1,000 phones within two seconds',
    `${usual.counted} of ${sent}`,
    '',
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
    "The main process's work for a question with 2,000 phones, against 200",
    most.ms,
    few.ms,
    'ms',
    10,
  );
  ratioRow(
    'The growth of its memory with 2,000 phones, against 200',
    most.megabytes,
    few.megabytes,
    'MB',
    10,
  );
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
    // In turns, so that warming up favours neither.
    for (const _turn of range(2)) {
      alone.push(...(await measure()));
      const guests = await fillRoom(remote.address, guestsOf(PHONES));
      const accepted = keepAnswering(guests);
      full.push(...(await measure()));
      for (const _spin of range(3)) {
        await remote.keys('Enter Space Enter');
        gaps.push(...(await frameGaps(board, () => pause(3000))));
        await remote.keys('Space');
      }
      if (accepted.length < 5 * PHONES) throw new Error(`Only ${accepted.length} calls were accepted.`);
      for (const { socket } of guests) socket.terminate();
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
    const direct = await crowdsAddress(remote.address);
    const accepted = keepAnswering(await fillRoom(remote.address, guestsOf(200)));
    const ask = async (): Promise<number> => {
      await remote.keys('Enter');
      await pause(ANSWER_MS + 700);
      await remote.keys('R');
      return percentile(accepted.splice(0), 0.95);
    };
    await ask();
    const calm = await ask();
    const flood = new AbortController();
    // It comes straight back each time that it is thrown out.
    const flooding = (async () => {
      while (!flood.signal.aborted) {
        const guest = await GuestClient.open(direct);
        await Promise.all(range(200).map(() => guest.answer(1)));
      }
    })();
    const flooded = await ask();
    flood.abort();
    await flooding;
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
