import { type MessagePort, workerData } from 'node:worker_threads';
import { UnreadableFile } from '@shared/formats/problems';
import { CONVERSIONS, type Conversions, type Converted } from './conversions';

const { port, isDone } = workerData as { port: MessagePort; isDone: Int32Array };

async function perform(name: keyof Conversions, args: never[]): Promise<Converted> {
  try {
    return { value: await (CONVERSIONS[name] as (...all: never[]) => Promise<unknown>)(...args) };
  } catch (failure) {
    const { message } = failure as Error;
    return { failure: failure instanceof UnreadableFile ? message : `It can't be read: ${message}` };
  }
}

port.on('message', ({ name, args }: { name: keyof Conversions; args: never[] }) => {
  void perform(name, args).then((result) => {
    port.postMessage(result);
    Atomics.store(isDone, 0, 1);
    return Atomics.notify(isDone, 0);
  });
});
