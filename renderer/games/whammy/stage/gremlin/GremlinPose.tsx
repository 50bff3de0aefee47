import type { ReactNode } from 'react';
import { Gremlin } from './character/Gremlin';
import { Tongue } from './character/Mouth';
import { Portrait } from './character/Portrait';
import { Art } from './drawing';
import styles from './gremlin.module.css';
import { leadCoat } from './lead';
import { wobble } from './motion/curve';
import { Joint, Playback } from './motion/Joint';

function Sneering(): ReactNode {
  return (
    <Joint x={100} y={195} scale={0.5}>
      <Gremlin
        face="sneer"
        headScale={1.1}
        headTurn={{ 0: 5, 0.9: 5, 1.15: -5, 2.1: -5, 2.4: 5 }}
        leftArm="akimbo"
        rightArm="akimbo"
        tail={wobble(0, 1.2, -10, 2, 0.6)}
        onHead={
          <Joint opacity={{ 0: 0, 0.9: [1, 'cut'], 2.1: [0, 'cut'], 2.4: 0 }}>
            <Portrait expression="glance" coat={leadCoat()} />
          </Joint>
        }
      />
    </Joint>
  );
}

function Dancing(): ReactNode {
  return (
    <Joint x={100} y={104} turn={wobble(0, 0.8, -12, 8, 0.4)} scale={0.49}>
      <Joint y={176} squash={wobble(0, 0.4, -0.02, 0.07, 0.2)}>
        <Gremlin
          face="laugh"
          leftArm={{ turn: -20 }}
          rightArm={{ turn: -16 }}
          leftLeg={6}
          rightLeg={wobble(0, 0.8, -46, 4, 0.4)}
          tail={-4}
        />
      </Joint>
    </Joint>
  );
}

function Taunting(): ReactNode {
  return (
    <Joint x={100} y={195} scale={0.46}>
      <Gremlin
        face="raspberry"
        headScale={1.26}
        headTurn={wobble(0, 0.9, -4, 5, 0.45)}
        leftArm={{ turn: -10 }}
        rightArm={{ turn: -10 }}
        leftLeg={-8}
        rightLeg={-8}
        tail={-12}
        onHead={
          <Joint x={-2} y={42} turn={wobble(0, 0.36, 12, -10, 0.18)}>
            <Art>
              <Tongue />
            </Art>
          </Joint>
        }
      />
    </Joint>
  );
}

const POSES = { 1: Sneering, 2: Dancing, 3: Taunting };

/** The gremlin as it appears on a board slide, in a 200 px square. */
export function GremlinPose({ pose, animated }: { pose: 1 | 2 | 3; animated: boolean }): ReactNode {
  const Pose = POSES[pose];
  return (
    <div className={styles.pose} aria-hidden>
      <Playback value={animated ? 'loop' : 'still'}>
        <Pose />
      </Playback>
    </div>
  );
}
