/** A tick or a cross that fills its parent. */
export function Mark({ right }: { right: boolean }) {
  const path = right ? 'M-22 2-7 17 23-17' : 'M-18-18 18 18M18-18-18 18';
  return (
    <svg
      viewBox="-50 -50 100 100"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      role="img"
      aria-label={right ? 'Right' : 'Wrong'}
    >
      <path d={path} stroke="#12082e" strokeWidth={20} />
      <path d={path} stroke="#fff" strokeWidth={14} />
    </svg>
  );
}
