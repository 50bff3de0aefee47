import { captionOf, WEDGE_DEGREES, wedgeInWords, type Wedge } from '@shared/games/jottomania/rules/constants';
import { at } from '@shared/lists';
import { formatMoney } from '@shared/kit/money';

const RADIUS = 420;
const OUTER = RADIUS - 22;
const INNER = 190;
const HALF_WIDTH = RADIUS * Math.tan((WEDGE_DEGREES * Math.PI) / 360);
const COLORS = ['pop-6', 'seat-2', 'seat-4', 'seat-5', 'neon-6', 'wrong-6'].map((name) => `var(--${name})`);
const INK = 'var(--ink)';

function paintOf(wedge: Wedge, index: number): { fill: string; ink: string } {
  if (wedge === 'Bankrupt') return { fill: '#0b0b14', ink: '#fff' };
  if (wedge === 'Lose a Turn') return { fill: '#f4f6ff', ink: INK };
  if (wedge === 'Extra Spin') return { fill: 'var(--right-6)', ink: '#fff' };
  return wedge >= 1000
    ? { fill: 'var(--trim-8)', ink: INK }
    : { fill: at(COLORS, index % COLORS.length), ink: '#fff' };
}

/** A sign of more than one letter would leave the figures too small. */
function figuresOf(amount: number): string[] {
  const written = formatMoney(amount).replace(/[\s,.'’]/g, '');
  return (written.length > String(amount).length + 1 ? String(amount) : written).split('');
}

/** Cash reads downwards under the pointer, each figure smaller than the last. Words run along the spoke. */
function Lettering({ wedge }: { wedge: Wedge }) {
  if (typeof wedge !== 'number')
    return (
      <text
        transform="rotate(90)"
        x={-OUTER + 6}
        y={15}
        fontSize={43}
        textLength={OUTER - INNER - 10}
        lengthAdjust="spacingAndGlyphs"
      >
        {wedgeInWords(wedge).toUpperCase()}
      </text>
    );
  const figures = figuresOf(wedge);
  const shrink = Math.max(0.82, (INNER / OUTER) ** (1 / figures.length));
  return figures.map((figure, place) => {
    const top = OUTER * shrink ** place;
    return (
      <text key={place} y={-top * shrink - 3} fontSize={top * (1 - shrink) * 1.16} textAnchor="middle">
        {figure}
      </text>
    );
  });
}

/** The whole wheel, with its first wedge at the top. */
export function WheelFace({ wedges }: { wedges: readonly Wedge[] }) {
  return (
    <svg width={2 * RADIUS} height={2 * RADIUS} viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`}>
      {wedges.map((wedge, index) => {
        const { fill, ink } = paintOf(wedge, index);
        return (
          <g key={index} transform={`rotate(${index * WEDGE_DEGREES})`} aria-label={captionOf(wedge)}>
            <path
              d={`M0 0 ${-HALF_WIDTH} ${-RADIUS}H${HALF_WIDTH}Z`}
              fill={fill}
              stroke="#fff"
              strokeWidth={3}
            />
            <path d={`M0 0 ${-HALF_WIDTH} ${-RADIUS}H0Z`} fill="#fff" opacity={0.13} />
            <g
              fill={ink}
              stroke={ink === INK ? 'none' : INK}
              strokeWidth={7}
              strokeLinejoin="round"
              paintOrder="stroke"
            >
              <Lettering wedge={wedge} />
            </g>
          </g>
        );
      })}
      {wedges.map((_, index) => (
        <circle
          key={index}
          transform={`rotate(${(index + 0.5) * WEDGE_DEGREES})`}
          cy={18 - RADIUS}
          r={8}
          fill="#fff"
          stroke={INK}
          strokeWidth={3}
        />
      ))}
    </svg>
  );
}
