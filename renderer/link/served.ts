import { IN_WINDOW } from './store';

/** The address of something that main serves. Under `npm run dev` a window's page comes from elsewhere. */
export function served(path: string): string {
  return IN_WINDOW && location.protocol !== 'big-board:' ? `big-board://app${path}` : path;
}
