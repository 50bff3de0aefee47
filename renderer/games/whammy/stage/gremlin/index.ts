export { GremlinHead } from './GremlinHead';
export { GremlinPose } from './GremlinPose';
export { PodiumMess } from './PodiumMess';
export { Routine } from './Routine';
