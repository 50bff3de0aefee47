import { encode } from 'uqr';

export function QrCode({ text, size, label }: { text: string; size: number; label: string }) {
  const { data } = encode(text, { border: 3, ecc: 'M' });
  const modules = data
    .flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])))
    .join('');
  return (
    <svg
      width={size}
      height={size}
      viewBox={`0 0 ${data.length} ${data.length}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
      data-link={text}
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={modules} />
    </svg>
  );
}
