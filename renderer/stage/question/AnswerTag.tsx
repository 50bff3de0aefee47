const SHAPES = [
  'M0-44 48 40H-48Z',
  'M0-49 49 0 0 49-49 0Z',
  'M0-43a43 43 0 1 0 .01 0Z',
  'M-38-38H38V38H-38Z',
  'M-24-42H24L48 0 24 42H-24L-48 0Z',
  'M0-46 47-12 29 42H-29L-47-12Z',
];
const MARKS = { right: 'M-24 2-8 19 25-19', wrong: 'M-20-20 20 20M20-20-20 20' };

export function answerColor(index: number): string {
  return `var(--answer-${(index % SHAPES.length) + 1})`;
}

/** An answer's letter or number, on the shape that it has on every screen and phone. A verdict takes its place. */
export function AnswerTag({ index, tag, mark }: { index: number; tag: string; mark?: keyof typeof MARKS }) {
  return (
    <svg
      viewBox="-54 -54 108 108"
      role="img"
      aria-label={mark ?? tag}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <path
        d={SHAPES[mark ? 2 : index % SHAPES.length]}
        fill="var(--lettering)"
        stroke="var(--lettering)"
        strokeWidth={8}
      />
      {mark ? (
        <path d={MARKS[mark]} fill="none" stroke={`var(--${mark})`} strokeWidth={15} />
      ) : (
        <text
          y={index % SHAPES.length === 0 ? 32 : 20}
          textAnchor="middle"
          fill={answerColor(index)}
          style={{ font: '400 56px var(--font-display)' }}
        >
          {tag}
        </text>
      )}
    </svg>
  );
}
