import { isHeldOpen } from '../systems';

const CAUSES: Record<string, string> = {
  ENOENT: 'the file or its folder is missing',
  ENOTDIR: 'a file stands where its folder should be',
  EEXIST: 'a file stands where its folder should be',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has reached the largest size allowed',
  EROFS: 'the disk is read-only',

  EIO: 'the disk reported an error',
};

/** Why the disk said no, in words for a host. */
export function causeOf(failure: unknown): string {
  const { code, message } = failure as NodeJS.ErrnoException;
  if (isHeldOpen(process.platform, failure as NodeJS.ErrnoException))
    return 'another program, such as Excel, has it open';
  return CAUSES[code ?? ''] ?? message;
}
