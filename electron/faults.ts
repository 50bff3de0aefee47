import { arch, availableParallelism, release, totalmem } from 'node:os';
import { version } from '../package.json';

const KEPT = 20;
const faults: string[] = [];

/** Keeps the latest errors that are printed, since a packaged program has no terminal. */
export function keepFaults(): void {
  const print = console.error;
  console.error = (...parts: unknown[]) => {
    faults.push(
      `${new Date().toISOString()} ${parts.map((part) => (part instanceof Error ? part.stack : String(part))).join(' ')}`,
    );
    faults.splice(0, faults.length - KEPT);
    print(...parts);
  };
}

export function systemFacts(): object {
  const { electron, chrome, node } = process.versions;
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  return {
    version,
    electron,
    chrome,
    node,
    platform: process.platform,
    release: release(),
    arch: arch(),
    cores: availableParallelism(),
    gigabytes,
    faults,
  };
}
