import { parentPort } from 'node:worker_threads';
import { Room } from './room';

if (parentPort) void new Room(parentPort);
