import type { Mark as Kind } from '@shared/games/tik-tak-kno/rules/grid';

const PATHS = { X: 'M24 24 76 76M76 24 24 76', O: 'M50 19a31 31 0 1 0 .01 0Z' };
const TINTS = { X: '#ffb3d1', O: '#a8dcff' };

/** A cross or a nought, as a fat lit tube. */
export function Mark({ mark, size }: { mark: Kind; size: number }) {
  const d = PATHS[mark];
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 100 100"
      fill="none"
      strokeLinecap="round"
      role="img"
      aria-label={mark}
    >
      <title>{mark}</title>
      <path d={d} stroke="#12082e" strokeWidth={27} transform="translate(0 3.5)" />
      <path d={d} stroke="#12082e" strokeWidth={27} />
      <path d={d} stroke={TINTS[mark]} strokeWidth={20} />
      <path d={d} stroke="#fff" strokeWidth={12} transform="translate(-.8 -2)" />
    </svg>
  );
}
