import type { Occasion } from '@shared/games/tik-tak-kno/files/taunts';

const INK = '#12082e';
const SKIN = '#8fe3d0';

interface Expression {
  brows: string;
  /** Where the pupils look. Without it the eyes are shut with laughing. */
  gaze?: [number, number];
  /** How far the lids have come down. */
  lids: number;
  mouth: string;
  /** Degrees that the moustache's tips are raised. */
  curl: number;
}

const EXPRESSIONS = {
  smug: {
    brows: 'M52 100 88 106M110 92q18-16 38-4',
    gaze: [-4, 3],
    lids: 13,
    mouth: 'M82 174q22 8 40-6-14 22-40 6Z',
    curl: 4,
  },
  thinking: {
    brows: 'M52 96q18-12 36-2M112 102l36-4',
    gaze: [-6, -5],
    lids: 3,
    mouth: 'M92 177q9-7 20-1-9 5-20 1Z',
    curl: -3,
  },
  laughing: {
    brows: 'M52 100q18-16 36-6M112 92q18-12 36 4',
    lids: 0,
    mouth: 'M74 164h52q-2 30-26 30t-26-30Z',
    curl: 14,
  },
  cross: {
    brows: 'M54 92 92 110M108 110l38-18',
    gaze: [-3, 2],
    lids: 8,
    mouth: 'M80 184q20-24 40 0-20-6-40 0Z',
    curl: -12,
  },
  beaten: {
    brows: 'M52 104q22-2 34-16M114 86q12 14 34 16',
    gaze: [0, 0],
    lids: 0,
    mouth: 'M100 166c16 0 16 27 0 27s-16-27 0-27Z',
    curl: -30,
  },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;

export const MOODS: Record<Occasion, Mood> = {
  name: 'smug',
  hello: 'smug',
  pick: 'thinking',
  right: 'cross',
  wrong: 'laughing',
  late: 'laughing',
  win: 'laughing',
  lose: 'beaten',
  draw: 'cross',
};

function Eye({ x, expression: { gaze, lids } }: { x: number; expression: Expression }) {
  if (!gaze) return <path d={`M${x - 12} 124q12-16 24 0`} fill="none" strokeWidth={5} />;
  const half = Math.sqrt(14 ** 2 - (14 - lids) ** 2);
  return (
    <g transform={`translate(${x} 120)`} strokeWidth={3}>
      <circle r={14} fill="#fff" />
      <circle cx={gaze[0]} cy={gaze[1]} r={6} fill={INK} stroke="none" />
      <circle cx={gaze[0] + 2} cy={gaze[1] - 1} r={1.8} fill="#fff" stroke="none" />
      {lids > 0 && <path d={`M${-half} ${lids - 14}A14 14 0 0 1 ${half} ${lids - 14}Z`} fill="#4fb9ab" />}
    </g>
  );
}

/** The Master: a bald, mint-green professor with a nought for a monocle. */
export function MasterFace({ mood, size }: { mood: Mood; size: number }) {
  const expression: Expression = EXPRESSIONS[mood];
  const halves = ['', 'matrix(-1 0 0 1 200 0)'];
  return (
    <svg
      width={size}
      height={size * 1.15}
      viewBox="0 0 200 230"
      role="img"
      aria-label={`The Master, ${mood}`}
      data-mood={mood}
    >
      <g stroke={INK} strokeWidth={4} strokeLinejoin="round" strokeLinecap="round">
        <path d="M22 228q4-38 54-42h48q50 4 54 42Z" fill="#5a22c9" />
        {halves.map((transform) => (
          <g key={transform} transform={transform}>
            <path d="M76 200 26 150l8 58 44 18Z" fill="#ffc61a" />
            <path d="M44 78Q18 70 8 84q10 2 12 8-14 4-16 18 10-4 18 0-6 8-4 18 12-8 28-6Z" fill="#fff" />
            <circle cx={42} cy={132} r={11} fill={SKIN} />
          </g>
        ))}
        <path
          d="M100 30c48 0 68 30 64 62-2 22-8 34-10 54-4 36-28 56-54 56s-50-20-54-56c-2-20-8-32-10-54-4-32 16-62 64-62Z"
          fill={SKIN}
        />
        <path d="M152 70q10 26-6 72-4 40-34 55 36-8 40-52 16-54 0-75Z" fill="#4fb9ab" stroke="none" />
        <path d="M76 74q24-7 48 0M84 83q16-4 32 0" fill="none" stroke="#3b9c92" strokeWidth={3} />
        <g transform={mood === 'beaten' ? 'rotate(-14 100 60)' : 'rotate(5 100 50)'}>
          <path d="M58 36v22q42-14 84 0V36Z" fill="#38148a" />
          <path d="m100 6 80 22-80 20-80-20Z" fill="#6d35e8" />
          <path d="m100 26 66 6v24" fill="none" stroke="#ffd23f" />
          <path d="m166 52-7 22h14Z" fill="#ffd23f" strokeWidth={3} />
        </g>
        <Eye x={73} expression={expression} />
        <Eye x={127} expression={expression} />
        <g fill="none" transform={mood === 'beaten' ? 'translate(34 56)' : undefined}>
          <circle cx={127} cy={120} r={20} strokeWidth={9} />
          <circle cx={127} cy={120} r={20} stroke="#ffd23f" />
        </g>
        <path d={expression.brows} fill="none" strokeWidth={13} />
        <path d={expression.brows} fill="none" stroke="#fff" strokeWidth={7} />
        <path d={expression.mouth} fill="#a3123f" />
        {halves.map((side) => (
          <path
            key={side}
            transform={`${side} rotate(${expression.curl} 100 154)`}
            d="M100 148c-18-6-28 12-44 8-8-2-8-10-4-14-18 4-14 28 10 28 16 0 30-4 38-10Z"
            fill="#fff"
          />
        ))}
        <path d="M96 124c-2 10-10 14-8 21 3 9 21 9 24 0 2-7-6-11-8-21" fill="#63ccbb" />
        <path d="m100 214-22-9v21l22-9 22 9v-21Z" fill="#ff2e7e" strokeWidth={3} />
      </g>
    </svg>
  );
}
