import type { ReactNode } from 'react';
import { Cel, Tube } from '../drawing';
import { WHITE, type Coat } from '../palette';

interface PartProps {
  coat: Coat;
}

/** Centred on the belly. */
export function Torso({ coat: { skin, belly } }: PartProps): ReactNode {
  return (
    <>
      <Cel
        d="M-34-62C-52-40-68-16-66 10C-64 40-34 52 0 52C34 52 64 40 66 10C68-16 52-40 34-62Z"
        paint={skin}
        shade="M-34-62L-50-38Q0-14 40-32C66 6 50 44-20 51C30 56 64 40 66 10C68-16 52-40 34-62Z"
      />
      <ellipse cy={12} rx={42} ry={34} fill={belly.shade} stroke="none" />
      <ellipse cx={-4} cy={9} rx={37} ry={30} fill={belly.base} stroke="none" />
      <path d="M-6 24Q0 31 6 24" strokeWidth={4} />
    </>
  );
}

/** From the shoulder to the middle of the hand. */
export const ARM_LENGTH = 92;

type Hand = 'open' | 'fist';

/** Points right from the shoulder. */
export function Arm({ coat: { skin }, hand }: PartProps & { hand: Hand }): ReactNode {
  return (
    <>
      <Tube d="M0 0Q38 16 76 2" width={17} color={skin.base} />
      <path d="M6 7Q38 19 68 10" stroke={skin.shade} strokeWidth={6} />
      {hand === 'open' ? (
        <Cel
          d="M70-7Q68-28 80-37Q91-34 89-18Q104-32 119-27Q119-15 105-8Q122-8 129 2Q120 12 104 10Q116 18 115 29Q100 31 90 21Q76 22 70 12"
          paint={skin}
          shade="M70 8Q92 18 104 10Q116 18 115 29Q100 31 90 21Q76 22 70 12Z"
        />
      ) : (
        <>
          <Cel
            d="M72-6Q74-24 94-22Q114-22 114 0Q114 22 94 22Q76 22 72 12"
            paint={skin}
            shade="M72 8Q98 18 114 0Q114 22 94 22Q76 22 72 12Z"
          />
          <path d="M99-7H112M99 7H112" strokeWidth={4} />
        </>
      )}
    </>
  );
}

/** Elbow out to the right, and fist on hip. */
export function ArmAkimbo({ coat: { skin } }: PartProps): ReactNode {
  return (
    <>
      <Tube d="M0 0Q36 2 56 22Q46 42 26 46" width={17} color={skin.base} />
      <Cel d="M34 35Q24 22 8 28Q-6 36 0 54Q10 70 28 62Q34 58 36 54" paint={skin} />
      <path d="M2 42H12M5 55L15 52" strokeWidth={4} />
    </>
  );
}

/** Hangs from inside the belly, so that a kick clears it. Toes point right. */
export function Leg({ coat: { skin } }: PartProps): ReactNode {
  return (
    <g transform="translate(4 32)">
      <Tube d="M-4-20Q14 12 4 34" width={20} color={skin.shade} />
      <Cel d="M-10 46Q-16 26 6 26Q26 18 44 28Q54 36 52 46Z" paint={skin} />
      <path d="M46 33Q60 36 63 47H45ZM29 35Q42 37 44 47H28Z" fill={WHITE} strokeWidth={4} />
    </g>
  );
}

/** Curls up to the left of its root. */
export function Tail({ coat: { skin, hair, isDevil } }: PartProps): ReactNode {
  if (isDevil)
    return (
      <>
        <Tube d="M0 0C-40 26-96 22-92-18Q-90-36-100-50" width={11} color={skin.base} />
        <Cel d="M-100-50L-128-40L-126-102L-74-70Z" paint={skin} />
      </>
    );
  return (
    <>
      <Tube d="M0 0C-40 26-96 22-92-18Q-90-36-100-50" width={15} color={skin.base} stripe={hair.base} />
      <Cel
        d="M-94-42Q-130-40-134-74L-120-68Q-128-86-122-102Q-110-86-98-84L-94-94Q-70-64-94-42Z"
        paint={hair}
        shade="M-94-42Q-120-40-129-58Q-96-48-94-94Q-70-64-94-42Z"
      />
    </>
  );
}
