import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { at } from '../../shared/lists';
import type { Link } from '../../shared/protocol/link';
import { seededRandom } from '../../shared/random';
import type { App } from '../driver';

/** Timestamps gathered inside a page, on the clock that all processes share. */
interface Marks {
  keys: number[];
  cues: number[];
  paints: number[];
  frames: number[];
}

/** A change to the page within this time of a key's message is the response to that key. A spin's next jump comes later. */
const ANSWER_MS = 100;

declare const marks: Marks;
declare const bigBoardLink: Link;

export function percentile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.min(values.length - 1, Math.floor(values.length * share)),
  );
}

export async function instrument(page: Page): Promise<void> {
  await page.evaluate(() => {
    // tsx wraps named functions in this helper, even those sent to a page, so the page must define it.
    Reflect.set(window, '__name', (value: unknown) => value);
    Reflect.set(window, 'marks', { keys: [], cues: [], paints: [], frames: [] });
    addEventListener(
      'keydown',
      ({ key, timeStamp }) => {
        if (!['Control', 'Shift'].includes(key)) marks.keys.push(performance.timeOrigin + timeStamp);
      },
      { capture: true },
    );
    if (location.href.endsWith('/console')) {
      const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
      AudioBufferSourceNode.prototype.start = function (...args) {
        marks.cues.push(performance.timeOrigin + performance.now());
        start.apply(this, args);
      };
    }
  });
}

/**
 * Adds a speck of text whenever the page changes in response to a key. Element Timing reports when the speck reached
 * the screen, and so when the whole frame did. The speck goes on top of what changed, so nothing extra is repainted.
 */
async function watchPaints(page: Page): Promise<void> {
  await page.evaluate((answerMs) => {
    if (document.getElementById('specks')) return;
    const holder = document.documentElement.appendChild(document.createElement('div'));
    holder.id = 'specks';
    let answersUntil = 0;
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) marks.paints.push(performance.timeOrigin + entry.startTime);
    }).observe({ type: 'element' });
    bigBoardLink.listen((message) => {
      const isJump =
        'isJump' in message ||
        (message.type === 'update' &&
          message.cues.length === 0 &&
          message.changes.every(({ path }) => /(pointer|showing)$|\/presentation\/crowd\//.test(path)));
      if (isJump || !holder.hasAttribute('data-armed')) return;
      answersUntil = performance.now() + answerMs;
      setTimeout(() => holder.replaceChildren(), 3 * answerMs);
    });
    new MutationObserver((changes) => {
      if (performance.now() > answersUntil) return;
      const [box] = changes
        .flatMap(
          ({ target }) =>
            (target instanceof Element ? target : target.parentElement)?.getBoundingClientRect() ?? [],
        )
        .filter(({ width, height }) => width * height > 0)
        .toSorted((a, b) => a.width * a.height - b.width * b.height);
      if (!box) return;
      const speck = holder.appendChild(document.createElement('div'));
      speck.setAttribute('elementtiming', 'speck');
      speck.textContent = '.';
      speck.style.cssText = `position: fixed; z-index: 99; font: 8px serif; will-change: opacity; left: ${box.x + box.width / 2}px; top: ${box.y + box.height / 2}px`;
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  }, ANSWER_MS);
}

const arm = (page: Page, armed: boolean): Promise<void> =>
  page.evaluate((on) => void document.getElementById('specks')?.toggleAttribute('data-armed', on), armed);

/** Presses a key in the console every 0.75 s. Returns the times from each key to its first frame, last frame and cue. */
export async function keyLatency(
  operator: Page,
  target: Page,
  keys: readonly string[],
  count: number,
): Promise<{ paints: number[]; wholes: number[]; cues: number[] }> {
  await watchPaints(target);
  await arm(target, true);
  const random = seededRandom(1);
  for (const page of [operator, target])
    await page.evaluate(() => Object.values(marks).forEach((list: number[]) => list.splice(0)));
  for (let index = 0; index < count; index++) {
    await operator.keyboard.press(at(keys, index % keys.length));
    await pause(700 + random(100));
  }
  await arm(target, false);

  const [pressed, seen] = await Promise.all([operator.evaluate(() => marks), target.evaluate(() => marks)]);
  if (pressed.keys.length !== count) throw new Error(`${pressed.keys.length} of ${count} keys arrived.`);

  // A key with no frame before the next key counts as never answered, and so can't flatter the result.
  const answers = pressed.keys.map((key, index) =>
    seen.paints
      .filter((time) => time > key && time < (pressed.keys[index + 1] ?? Infinity))
      .map((time) => time - key),
  );
  return {
    paints: answers.map((times) => times[0] ?? Infinity),
    wholes: answers.map((times) => times.at(-1) ?? Infinity),
    cues: pressed.cues.map((started) => started - (pressed.keys.findLast((key) => key <= started) ?? NaN)),
  };
}

/** Returns the gaps between a page's frames while `during` runs. */
export async function frameGaps(page: Page, during: () => Promise<void>): Promise<number[]> {
  await page.evaluate(() => {
    const frames: number[] = (marks.frames = []);
    const loop = {
      next: (time: number): unknown =>
        marks.frames === frames && frames.push(time) && requestAnimationFrame(loop.next),
    };
    requestAnimationFrame(loop.next);
  });
  await during();
  const frames = await page.evaluate(() => {
    const gathered = marks.frames;
    marks.frames = [];
    return gathered;
  });
  return frames.slice(1).map((time, index) => time - at(frames, index));
}

/** The proportional set size of all the app's processes, in MB, which counts shared pages once. */
export async function memory(app: App): Promise<number> {
  const family = (pid: string): string[] => [
    pid,
    ...readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).flatMap(family),
  ];
  const listed = await app.electron.evaluate(({ app: inside }) =>
    inside.getAppMetrics().map(({ pid }) => String(pid)),
  );
  const sizes = [...new Set(listed.flatMap(family))].map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]),
  );
  return sizes.reduce((sum, size) => sum + size) / 1024;
}
