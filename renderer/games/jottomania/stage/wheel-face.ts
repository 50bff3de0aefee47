import { type Wedge, WEDGE_DEGREES, wedgeInWords } from '@shared/games/jottomania/rules/constants';
import { formatMoney } from '@shared/kit/money';
import { at } from '@shared/lists';

const RADIUS = 420;
const OUTER = RADIUS - 28;
const INNER = 190;
const WEDGE = (WEDGE_DEGREES * Math.PI) / 180;
const UP = -Math.PI / 2;
const COLORS = ['pop-6', 'seat-2', 'seat-4', 'seat-5', 'neon-6', 'wrong-6'];

type Pen = CanvasRenderingContext2D;

/** The theme's variables for a wedge and its lettering. */
function paintOf(wedge: Wedge, index: number): [fill: string, ink: string] {
  if (wedge === 'Bankrupt') return ['night', 'lettering'];
  if (wedge === 'Lose a Turn') return ['steel-9', 'ink'];
  if (wedge === 'Extra Spin') return ['right-6', 'lettering'];
  return wedge >= 1000 ? ['trim-8', 'ink'] : [at(COLORS, index % COLORS.length), 'lettering'];
}

/** The characters on a cash wedge. A currency sign longer than one character is dropped, to keep the figures large. */
function figuresOf(amount: number): string[] {
  const written = formatMoney(amount).replace(/[\s,.'’]/g, '');
  return (written.length > String(amount).length + 1 ? String(amount) : written).split('');
}

/** Cash reads downwards under the pointer, each figure smaller than the last. Words run along the spoke. */
function letter(pen: Pen, wedge: Wedge, family: string): void {
  const write = (text: string, size: number, x: number, y: number): void => {
    pen.font = `${size}px ${family}`;
    pen.strokeText(text, x, y, OUTER - INNER - 10);
    pen.fillText(text, x, y, OUTER - INNER - 10);
  };
  if (typeof wedge !== 'number') {
    pen.rotate(Math.PI / 2);
    return write(wedgeInWords(wedge).toUpperCase(), 43, -(OUTER + INNER) / 2, 15);
  }
  const figures = figuresOf(wedge);
  const shrink = Math.max(0.82, (INNER / OUTER) ** (1 / figures.length));
  figures.forEach((figure, place) => {
    const top = OUTER * shrink ** place;
    write(figure, top * (1 - shrink) * 1.16, 0, -top * shrink - 3);
  });
}

/** Draws the whole wheel, with its first wedge at the top, at the size that it is seen. */
export function drawWheel(canvas: HTMLCanvasElement, wedges: readonly Wedge[]): void {
  const scale = canvas.currentCSSZoom * devicePixelRatio;
  canvas.width = canvas.height = Math.ceil(2 * RADIUS * scale);
  const style = getComputedStyle(canvas);
  const token = (name: string): string => style.getPropertyValue(`--${name}`);
  const pen = canvas.getContext('2d') as Pen;
  Object.assign(pen, { textAlign: 'center', lineJoin: 'round' });
  pen.scale(scale, scale);
  pen.translate(RADIUS, RADIUS);
  wedges.forEach((wedge, index) => {
    const [fill, ink] = paintOf(wedge, index);
    pen.save();
    pen.rotate(index * WEDGE);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, RADIUS - 7, UP - WEDGE / 2, UP + WEDGE / 2);
    pen.closePath();
    Object.assign(pen, { fillStyle: token(fill), strokeStyle: '#fff', lineWidth: 3 });
    pen.fill();
    pen.stroke();
    Object.assign(pen, {
      fillStyle: token(ink),
      strokeStyle: ink === 'ink' ? 'transparent' : token('ink'),
      lineWidth: 7,
    });
    letter(pen, wedge, token('font-display'));
    pen.restore();
  });
}
