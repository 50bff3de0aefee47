import { observer } from 'mobx-react-lite';
import type { WhammyPose } from '@shared/games/whammy/rules/slides';
import { Picture } from '../../../stage/Picture';
import { ownPicture } from '../../../stage/own-media';
import { GremlinHead, GremlinPose } from './gremlin';

const POSE_SIZE = 200;

/** The whammy on a slide: the host's picture if there is one, or else our gremlin. */
export const WhammyFigure = observer(function WhammyFigure({
  pose,
  animated,
}: {
  pose: WhammyPose;
  animated: boolean;
}) {
  const picture = ownPicture(`whammy-${pose}`, 'whammy-1');
  return picture ? (
    <Picture url={picture} width={POSE_SIZE} height={POSE_SIZE * 0.88} />
  ) : (
    <GremlinPose pose={pose} animated={animated} />
  );
});

/** The whammy as a marker that fills its parent: the host's picture if there is one, or else our gremlin's head. */
export const WhammyMarker = observer(function WhammyMarker() {
  const picture = ownPicture('whammy-marker', 'whammy-1', 'whammy-2', 'whammy-3');
  return picture ? <Picture url={picture} width="100%" height="100%" /> : <GremlinHead />;
});
