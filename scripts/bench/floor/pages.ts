import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type LaunchOptions, scratchFolder } from '../../driver';
import { type Rig, withRig } from '../rig';

/** Returns the board's light as plain HTML, and the positions of the squares that it moves between. */
function copyLight({ board }: Rig): Promise<{ html: string; places: string[] }> {
  return board.evaluate(() => {
    const light = document.querySelector('[data-light]') as HTMLElement;
    const copy = light.cloneNode(true) as HTMLElement;
    const [originals, copies] = [light, copy].map((each) => [
      each,
      ...each.querySelectorAll<SVGElement>('*'),
    ]);
    for (const [index, original] of originals?.entries() ?? [])
      for (const name of 'position top left width height border-radius background box-shadow will-change overflow stroke'.split(
        ' ',
      ))
        copies?.[index]?.style.setProperty(name, getComputedStyle(original).getPropertyValue(name));
    light.style.visibility = 'hidden';
    const places = [...document.querySelectorAll('[data-square]')]
      .map((square) => square.getBoundingClientRect())
      .map(
        ({ x, y, width, height }) =>
          `translate(${x - (light.offsetWidth - width) / 2}px, ${y - (light.offsetHeight - height) / 2}px)`,
      );
    return { html: copy.outerHTML, places };
  });
}

const SOUND = `
  const context = new AudioContext();
  const buffer = new AudioBuffer({ length: 14400, sampleRate: 48000 });
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.sin(index / 9) / 4));
  addEventListener('keydown', ({ key }) => bigBoardLink.send(key));
  bigBoardLink.listen(() => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  });`;

const moving = (places: string[]): string =>
  `bigBoardLink.listen(({ square }) => (document.querySelector('[data-light]').style.transform = ${JSON.stringify(places)}[square]));`;

let floor: Promise<LaunchOptions> | undefined;

/** Returns the options that launch the floor (see `main.cjs`). The first call takes its screenshots from the real app. */
export function floorOptions(): Promise<LaunchOptions> {
  return (floor ??= withRig({}, async (rig) => {
    const folder = scratchFolder();
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    const { html, places } = await copyLight(rig);
    const lit = `${html}<script>${moving(places)}</script>`;
    const extras = { board: lit, scoreboard: lit, monitor: '', console: `<script>${SOUND}</script>` };
    for (const name of ['board', 'scoreboard', 'monitor', 'console'] as const) {
      await (await rig.app.page(name)).screenshot({ path: path.join(folder, `${name}.png`) });
      writeFileSync(
        path.join(folder, name),
        `<!doctype html><body style="margin: 0; overflow: hidden; background: #07061a"><img data-screen src="${name}.png">${extras[name]}`,
      );
    }
    return { entry: path.join(import.meta.dirname, 'main.cjs'), env: { FLOOR_PICTURES: folder } };
  }));
}
