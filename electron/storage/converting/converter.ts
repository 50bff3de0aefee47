import path from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { UnreadableFile } from '@shared/formats/problems';
import type { Conversions, Converted } from './conversions';

// A show reads its files in one step, but the libraries for zip files and Word are asynchronous, and all are slow to load.
// So they run on a thread of their own, which the caller waits for. It ends when it is idle, and gives its memory back.

const IDLE_MS = 5000;
const LONGEST_MS = 60_000;
// The tests and the scripts run this file from its source, and use the built worker.
const BUILT = import.meta.filename.endsWith('.ts') ? '../../../out/main' : '.';

let thread: { worker: Worker; port: MessagePort; isDone: Int32Array; timer: NodeJS.Timeout } | undefined;

function stop(): void {
  clearTimeout(thread?.timer);
  void thread?.worker.terminate();
  thread = undefined;
}

function start(): NonNullable<typeof thread> {
  const { port1, port2 } = new MessageChannel();
  const isDone = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const worker = new Worker(path.join(import.meta.dirname, BUILT, 'converter-worker.cjs'), {
    workerData: { port: port2, isDone },
    transferList: [port2],
    execArgv: [],
  });
  // A worker that dies never answers, and the caller reports that.
  worker.on('error', console.error).unref();
  return { worker, port: port1, isDone, timer: setTimeout(stop, IDLE_MS).unref() };
}

/** Throws UnreadableFile. */
export function convert<Name extends keyof Conversions>(
  name: Name,
  ...args: Parameters<Conversions[Name]>
): Awaited<ReturnType<Conversions[Name]>> {
  const { port, isDone, timer } = (thread ??= start());
  Atomics.store(isDone, 0, 0);
  port.postMessage({ name, args });
  Atomics.wait(isDone, 0, 0, LONGEST_MS);
  timer.refresh();
  const result = receiveMessageOnPort(port)?.message as Converted | undefined;
  if (!result) stop();
  if (result && 'value' in result) return result.value as never;
  throw new UnreadableFile(result?.failure ?? 'It takes too long to read. Split it into several files.');
}
