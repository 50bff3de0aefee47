import { OUTLINE } from '../../../../stage/prize-art';

export function Arrow({ heading, size }: { heading: number; size: number }) {
  return (
    <svg width={size} height={size} viewBox="-50 -50 100 100" aria-hidden>
      <path
        d="M-40-15H2v-24L44 0 2 39V15h-42Z"
        fill="#fff04d"
        transform={`rotate(${heading})`}
        {...OUTLINE}
        strokeWidth={11}
      />
    </svg>
  );
}

export function MoneyBag({ size }: { size: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 100 100" aria-hidden>
      <g {...OUTLINE}>
        <path
          d="M38 28 27 7l15 5 8-7 8 7 15-5-11 21C80 40 93 60 90 78c-2 14-18 17-40 17S12 92 10 78C7 60 20 40 38 28Z"
          fill="#ffd23f"
        />
        <path d="M35 26h30v8H35Z" fill="#c9640a" strokeWidth={4} />
      </g>
      <path d="M20 66c1-10 6-18 13-24" fill="none" stroke="#fff6c4" strokeWidth={5} strokeLinecap="round" />
      <path d="M50 44l6 14 15 2-11 10 3 15-13-8-13 8 3-15-11-10 15-2Z" fill="#0b6b3a" />
    </svg>
  );
}
