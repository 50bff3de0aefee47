import type { ReactNode } from 'react';
import { Art } from '../drawing';
import { leadCoat } from '../lead';
import { inTimeOrder, shown, shownUntil, wobble, type Channel, type Curve } from '../motion/curve';
import { Joint } from '../motion/Joint';
import type { Coat } from '../palette';
import { Arm, ARM_LENGTH, ArmAkimbo, Leg, Tail, Torso } from './body';
import type { Expression } from './Face';
import { Portrait } from './Portrait';

interface ArmPose {
  /** Degrees down from pointing straight out to its own side. */
  turn: Channel;
  /** A prop for the hand to hold, which hangs from the middle of the fist. `true` draws an empty fist. */
  holds?: ReactNode;
}

/** Left and right are the viewer's. */
interface GremlinProps {
  coat?: Coat;
  /** One expression, or several keyed by the second at which each begins. */
  face: Expression | Readonly<Record<number, Expression>>;
  headTurn?: Channel;
  headScale?: Channel;
  bellyScale?: Channel;
  leftArm?: ArmPose | 'akimbo';
  rightArm?: ArmPose | 'akimbo';
  /** Degrees that each leg is tucked in; less than zero kicks it out. */
  leftLeg?: Channel;
  rightLeg?: Channel;
  tail?: Channel;
  /** Worn on the head and on the belly, and placed from the middle of each. */
  onHead?: ReactNode;
  onBelly?: ReactNode;
}

/** Seconds for which consecutive faces overlap, so that rounding never leaves a frame with no face. */
const FACE_OVERLAP = 0.003;

const HANGING: ArmPose = { turn: 42 };

/** A leg's curve for a run between two times. Using it for both legs gives a scissoring motion. */
export function scurry(from: number, to: number): Curve {
  return { ...wobble(from, to, 12, -30, 0.09), [from - 0.06]: 0, [to + 0.08]: 0 };
}

function Portraits({ face, coat }: { face: GremlinProps['face']; coat: Coat }): ReactNode {
  if (typeof face === 'string') return <Portrait expression={face} coat={coat} />;
  return inTimeOrder(face).map(([time, expression], index, changes) => {
    const next = changes[index + 1];
    const end = next && next[0] + FACE_OVERLAP;
    return (
      <Joint key={time} opacity={index === 0 && end ? shownUntil(end) : shown(time, end)}>
        <Portrait expression={expression} coat={coat} />
      </Joint>
    );
  });
}

function RiggedArm({ pose, coat, side }: { pose: ArmPose | 'akimbo'; coat: Coat; side: -1 | 1 }): ReactNode {
  const shoulder = { x: side * 48, y: -112, mirrored: side < 0 };
  if (pose === 'akimbo') {
    return (
      <Joint {...shoulder}>
        <Art>
          <ArmAkimbo coat={coat} />
        </Art>
      </Joint>
    );
  }
  return (
    <Joint {...shoulder} turn={pose.turn}>
      {pose.holds && <Joint x={ARM_LENGTH}>{pose.holds}</Joint>}
      <Art>
        <Arm coat={coat} hand={pose.holds ? 'fist' : 'open'} />
      </Art>
    </Joint>
  );
}

/** The whole puppet, standing on its origin: about 350 high and 330 from ear to ear. */
export function Gremlin(props: GremlinProps): ReactNode {
  const { coat = leadCoat(), leftArm = HANGING, rightArm = HANGING } = props;
  const leg = (
    <Art>
      <Leg coat={coat} />
    </Art>
  );
  return (
    <>
      <Joint x={-44} y={-52} turn={props.tail}>
        <Art>
          <Tail coat={coat} />
        </Art>
      </Joint>
      <Joint x={-22} y={-80} mirrored turn={props.leftLeg}>
        {leg}
      </Joint>
      <Joint x={22} y={-80} turn={props.rightLeg}>
        {leg}
      </Joint>
      <Joint y={-82} scale={props.bellyScale}>
        <Art>
          <Torso coat={coat} />
        </Art>
        {props.onBelly}
      </Joint>
      <RiggedArm pose={leftArm} coat={coat} side={-1} />
      <RiggedArm pose={rightArm} coat={coat} side={1} />
      <Joint y={-136} turn={props.headTurn} scale={props.headScale}>
        <Joint y={-72}>
          <Portraits face={props.face} coat={coat} />
          {props.onHead}
        </Joint>
      </Joint>
    </>
  );
}
