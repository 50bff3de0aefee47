/** A strike's cross. When it isn't lit, it is drawn as an empty socket. */
export function Cross({ size, isLit = true }: { size: number; isLit?: boolean }) {
  const arms = 'M37 37 63 63M63 37 37 63';
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" fill="none" strokeLinecap="round" aria-hidden>
      <path
        d="M50 3 97 50 50 97 3 50Z"
        strokeLinejoin="round"
        fill={isLit ? 'var(--wrong-5)' : 'var(--set-1)'}
        stroke={isLit ? '#fff' : 'var(--steel-4)'}
        strokeWidth={5}
      />
      {isLit && (
        <>
          <path d="M50 9 84 43H16Z" fill="#fff" opacity={0.2} />
          <path d={arms} stroke="var(--wrong-2)" strokeWidth={17} />
          <path d={arms} stroke="#fff" strokeWidth={11} />
        </>
      )}
    </svg>
  );
}
