import type { ReactNode } from 'react';
import { BothSides, Cel } from '../drawing';
import { LINEN, type Coat } from '../palette';

function DevilsHead({ coat: { skin, hair } }: { coat: Coat }): ReactNode {
  return (
    <>
      <BothSides>
        <Cel d="M80-14L140-48Q134 6 86 36Z" paint={skin} shade="M92 0L126-28Q118 4 92 20Z" />
        <Cel
          d="M30-72Q70-92 66-152Q122-100 78-40Z"
          paint={LINEN}
          shade="M60-54Q98-96 66-152Q122-100 78-40Z"
        />
      </BothSides>
      <Cel d="M-26 88Q-20 118 6 132Q4 112 26 88Z" paint={hair} />
      <Cel
        d="M0-84C56-84 94-52 94 0C94 50 46 98 0 102C-46 98-94 50-94 0C-94-52-56-84 0-84Z"
        paint={skin}
        shade="M60-68C130-10 70 96 0 102C60 70 100 0 60-68Z"
      />
      <Cel
        d="M-88-34C-76-100 76-100 88-34Q66-70 34-66Q12-64 0-44Q-12-64-34-66Q-66-70-88-34Z"
        paint={hair}
        shine="M-40-76Q-20-82-4-80"
      />
    </>
  );
}

/** The head without its face, centred on the nose. */
export function Head({ coat }: { coat: Coat }): ReactNode {
  const { skin, hair, ear } = coat;
  if (coat.isDevil) return <DevilsHead coat={coat} />;
  return (
    <>
      <BothSides>
        <Cel
          d="M52-54C72-104 116-134 166-142Q152-112 164-82Q140-70 144-42Q118-36 112-8L76 4Z"
          paint={skin}
          shine="M76-78Q96-108 126-122"
        />
        <path
          d="M76-42C92-82 116-108 146-122Q139-102 146-88Q128-74 129-53Q108-46 101-22Z"
          fill={ear.base}
          stroke="none"
        />
        <path
          d="M76-42C92-82 116-108 146-122Q108-86 100-54L126-56Q106-44 101-22Z"
          fill={ear.shade}
          stroke="none"
        />
        <path d="M98-52Q116-76 140-87" stroke={ear.shade} strokeWidth={5} />
      </BothSides>
      <Cel
        d="M0-78C48-78 82-54 91-14L110-6L99 6L116 22L96 30C84 70 46 90 0 90C-46 90-84 70-96 30L-116 22L-99 6L-110-6L-91-14C-82-54-48-78 0-78Z"
        paint={skin}
        shade="M56-66Q84-48 91-14L110-6L99 6L116 22L96 30C84 70 46 90 0 90C-40 90-70 76-87 50C-40 90 62 84 79 18Q86-30 56-66Z"
        shine="M-78-30Q-70-52-50-62"
      />
      <Cel
        d="M-28-68Q-46-86-44-108Q-30-98-19-96Q-22-130 10-148Q4-126 15-110Q30-128 56-122Q38-112 35-96L50-94Q34-84 28-68L14-72L2-58L-10-72Z"
        paint={hair}
        shade="M56-122Q38-112 35-96L50-94Q34-84 28-68L14-72L2-58L-10-72L-28-68Q10-80 22-100Q34-118 56-122Z"
        shine="M-8-98Q-9-112-4-122"
      />
    </>
  );
}
