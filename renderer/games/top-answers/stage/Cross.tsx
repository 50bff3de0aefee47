/** A strike. One that is not lit is an empty socket. */
export function Cross({ size, isLit = true }: { size: number; isLit?: boolean }) {
  const arms = 'M29 29 71 71M71 29 29 71';
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" fill="none" strokeLinecap="round" aria-hidden>
      <circle
        cx={50}
        cy={50}
        r={46}
        fill={isLit ? 'var(--wrong-5)' : 'var(--set-1)'}
        stroke={isLit ? '#fff' : 'var(--steel-4)'}
        strokeWidth={5}
      />
      {isLit && (
        <>
          <path d="M13 44A38 38 0 0 1 87 44Q50 30 13 44Z" fill="#fff" opacity={0.2} />
          <path d={arms} stroke="var(--wrong-2)" strokeWidth={21} />
          <path d={arms} stroke="#fff" strokeWidth={14} />
        </>
      )}
    </svg>
  );
}
