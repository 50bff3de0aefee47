import { UnreadableFile } from '@shared/formats/problems';
import { Refusal, refuse } from '@shared/refusal';
import { causeOf } from '../../storage/failures';
import type { Folders } from '../../storage/folders';
import { attachMedia, openDocument, readPasted, saveDocument } from './documents';
import { formatOf } from './media-format';
import { makePack } from './pack-making';
import { unpackEvening } from './packs';
import { planFile } from './plan';
import { planAndShow, planAny } from './preview';
import { keepMedia, saveFile } from './saving';
import { findListed, keepCopies, listFiles } from './shelves';

/** The jobs that are too slow for the main thread. Each takes the folders and plain data, and returns plain data. */
const JOBS = {
  listFiles,
  findListed,
  planFile,
  planAny,
  planAndShow,
  keepCopies,
  keepMedia,
  unpackEvening,
  makePack,
  openDocument,
  saveDocument,
  saveFile,
  attachMedia,
  readPasted,
  formatOf,
};

type Jobs = typeof JOBS;
type ArgumentsOf<Job> = Job extends (folders: Folders, ...rest: infer Rest) => unknown ? Rest : never;

/** May throw a Refusal. */
export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...args: ArgumentsOf<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export interface JobOrder {
  name: keyof Jobs;
  args: unknown[];
  folders: Folders;
}

export type JobResult = { value: unknown } | { refusal: string };

export async function doJob({ name, args, folders }: JobOrder): Promise<JobResult> {
  try {
    return {
      value: await (JOBS[name] as (folders: Folders, ...rest: unknown[]) => unknown)(folders, ...args),
    };
  } catch (failure) {
    if (failure instanceof Refusal || failure instanceof UnreadableFile) return { refusal: failure.message };
    if ('syscall' in (failure as Error)) return { refusal: `That failed: ${causeOf(failure)}.` };
    throw failure;
  }
}

export function jobRunner(folders: Folders, perform: (order: JobOrder) => Promise<JobResult>): RunJob {
  return async (name, ...args) => {
    const result = await perform({ name, args, folders });
    return 'refusal' in result ? refuse(result.refusal) : (result.value as never);
  };
}
