import { toJS } from 'mobx';
import { common } from '@shared/kit/common-words';
import { locale } from '@shared/kit/locale';
import { formatNumber } from '@shared/kit/money';
import { variablesOf } from '@shared/kit/themes';
import { RESULTS_CARD } from '@shared/protocol/file-refs';
import type { TablesView } from '@shared/protocol/tables';
import { store } from '../../link/store';
import { ownPicture } from '../../stage/own-media';
import { reporting, upload } from '../transfer';

const [WIDTH, HEIGHT] = [1080, 1350];
const MOST_ROWS = 10;
const MARGIN = 70;
const TABLE = { top: 420, height: 850, tallestRow: 170, gap: 14 };
const MEDALS = ['#ffd75e', '#dfe5ee', '#eaa56b'];

/** Text is narrowed a little, and then made smaller, to fit its width. */
function write(
  pen: CanvasRenderingContext2D,
  family: string,
  text: string,
  [x, y]: [number, number],
  size: number,
  width: number,
): void {
  pen.font = `${size}px ${family}`;
  pen.font = `${Math.min(size, (1.25 * size * width) / pen.measureText(text).width)}px ${family}`;
  pen.fillText(text, x, y, width);
}

async function drawCard({ standings: { of, rows }, date }: TablesView): Promise<HTMLCanvasElement> {
  const { title, theme, brand } = toJS(store.host.preferences);
  const { set = '#4a19c8', trim = '#ffd23f' } = variablesOf({ theme, brand, colors: {} });
  const family = getComputedStyle(document.documentElement).getPropertyValue('--font-display');
  const shown = rows.filter(({ hasResult }) => hasResult).slice(0, MOST_ROWS);
  await document.fonts.load(`60px ${family}`, title + shown.map(({ name }) => name).join(''));
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const shade = (lightness: number): string =>
    `oklch(from ${set} ${lightness} calc(c * ${lightness * 2.2}) h)`;
  const gold = `oklch(from ${trim} 0.87 min(c, 0.17) h)`;

  const rays = pen.createConicGradient(0, WIDTH / 2, 170);
  for (let stop = 0; stop < 96; stop++)
    rays.addColorStop(Math.ceil(stop / 2) / 48, shade(stop % 4 < 2 ? 0.36 : 0.29));
  const dusk = pen.createRadialGradient(WIDTH / 2, 170, 200, WIDTH / 2, 170, HEIGHT);
  dusk.addColorStop(0, '#0000');
  dusk.addColorStop(1, '#000d');
  for (const fill of [rays, dusk]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
  }

  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', fillStyle: gold });
  const logo = ownPicture('logo');
  if (logo) {
    const image = Object.assign(new Image(), { src: logo });
    await image.decode();
    const scale = Math.min(600 / image.width, 130 / image.height);
    pen.drawImage(image, (WIDTH - image.width * scale) / 2, 30, image.width * scale, image.height * scale);
  }
  write(pen, family, title, [WIDTH / 2, logo ? 225 : 165], logo ? 96 : 140, WIDTH - 2 * MARGIN);
  pen.fillStyle = '#fff';
  write(
    pen,
    family,
    new Date(date).toLocaleDateString(locale().language, { dateStyle: 'full' }),
    [WIDTH / 2, 300],
    38,
    900,
  );
  write(pen, family, common(of === 'teams' ? 'teamStandings' : 'standings'), [WIDTH / 2, 365], 50, 900);

  const pitch = Math.min(TABLE.tallestRow, TABLE.height / shown.length);
  const height = pitch - TABLE.gap;
  shown.forEach(({ place, name, points }, index) => {
    const middle = TABLE.top + (TABLE.height - pitch * shown.length) / 2 + (index + 0.5) * pitch;
    const medal = points > 0 ? MEDALS[place - 1] : undefined;
    const size = Math.min(72, height * 0.66);
    Object.assign(pen, { fillStyle: medal ?? shade(0.2), strokeStyle: '#fff6', lineWidth: 3 });
    pen.beginPath();
    pen.roundRect(MARGIN, middle - height / 2, WIDTH - 2 * MARGIN, height, 26);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: medal ? '#1d1405' : '#fff', textAlign: 'center' });
    write(pen, family, String(place), [MARGIN + 62, middle], size, 90);
    pen.textAlign = 'left';
    write(pen, family, name, [MARGIN + 130, middle], size, 570);
    Object.assign(pen, { fillStyle: medal ? '#1d1405' : gold, textAlign: 'right' });
    write(pen, family, formatNumber(points), [WIDTH - MARGIN - 34, middle], size, 180);
  });
  return canvas;
}

/** Draws the top of tonight's standings as a picture to share, and asks the main process to save it. */
export function saveResultsCard(tables: TablesView): Promise<void> {
  return reporting('The results card', async () => {
    const canvas = await drawCard(tables);
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error('It could not be drawn.');
    await upload('card', new File([picture], RESULTS_CARD));
    await store.run('evening.card');
  });
}
