import { LINK_GLOBAL } from '@shared/protocol/link';

/** One of the app's own windows, as against a browser. */
export const IN_WINDOW = LINK_GLOBAL in window;

/** The address of something that main serves. Under `npm run dev` a window's page comes from elsewhere. */
export function served(path: string): string {
  return IN_WINDOW && location.protocol !== 'big-board:' ? `big-board://app${path}` : path;
}
