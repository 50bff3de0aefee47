export const OUTLINE = {
  stroke: '#12082e',
  strokeWidth: 7,
  strokeLinejoin: 'round',
  paintOrder: 'stroke',
} as const;

export function Gift({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden>
      <g {...OUTLINE}>
        <path
          d="M50 32C36 2 10 10 22 26c4 5 16 6 28 6Zm0 0C64 2 90 10 78 26c-4 5-16 6-28 6Z"
          fill="#ffd23f"
        />
        <path d="M16 50h68v43H16Z" fill="#e8236f" />
        <path d="M9 33h82v19H9Z" fill="#ff4f93" />
      </g>
      <path d="M42 33h16v60H42Z" fill="#ffd23f" />
      <path d="M16 52h68v5H16Z" fill="#12082e" opacity={0.35} />
    </svg>
  );
}

export function Trophy({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden>
      <g {...OUTLINE} strokeWidth={5}>
        <path
          d="M27 13H6c-2 22 8 35 27 38l-2-8C20 40 14 33 14 21h13Zm46 0h21c2 22-8 35-27 38l2-8c11-3 17-10 17-22H73Z"
          fill="#e9a90b"
        />
        <path d="M44 58h12c0 10 2 16 9 20H35c7-4 9-10 9-20Z" fill="#e9a90b" />
        <path d="M24 5h52c1 34-7 56-26 56S23 39 24 5Z" fill="#ffd23f" />
        <path d="M29 78h42l4 18H25Z" fill="#5a2d0c" />
      </g>
      <path d="M66 7h8c1 30-6 51-22 53 11-9 15-28 14-53Z" fill="#e9a90b" />
      <path d="M30 10h5c0 14 1 25 5 35-8-7-10-21-10-35Z" fill="#fff" opacity={0.75} />
      <path d="m51 17 3.7 8.2 9 1-6.7 6 1.8 8.8-7.8-4.5-7.8 4.5L45 32.2l-6.7-6 9-1Z" fill="#fff" />
      <path d="M38 83h24v8H38Z" fill="#ffd23f" />
    </svg>
  );
}
