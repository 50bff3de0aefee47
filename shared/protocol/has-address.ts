import type { Automation } from './production';

/** An address can hold a secret, so such an automation goes into a pack only if the host says so. */
export function hasAddress({ deed }: Pick<Automation, 'deed'>): boolean {
  return deed.kind === 'http' || deed.kind === 'osc';
}
