import { spawn } from 'node:child_process';
import { once } from 'node:events';

const SANDBOX_ADVICE = `
Electron could not start its sandbox, as happens on Ubuntu 24.04. Give its helper the rights that it needs:
  sudo chown root HELPER && sudo chmod 4755 HELPER`;

/** Chromium's own log lines, about D-Bus and graphics drivers, would only alarm a host. */
const CHROMIUM_CHATTER = /^(\[\d+:[\d/.]+:(ERROR|WARNING):|\(electron:\d+\): |$).*\n?/gm;

/** Runs Electron until it ends, and returns its exit code. */
export async function launch(runtime: string, args: string[]): Promise<number> {
  // Editors built on Electron leave this set in their terminals, and it would turn the app into plain Node.
  const { ELECTRON_RUN_AS_NODE: _unwanted, ...env } = process.env;
  const child = spawn(runtime, args, { env, stdio: ['ignore', 'inherit', 'pipe'] });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    process.stderr.write(text.replace(CHROMIUM_CHATTER, ''));
    if (/SUID sandbox helper|No usable sandbox/.test(text)) {
      console.error(
        SANDBOX_ADVICE.replaceAll('HELPER', `"${runtime.replace(/electron$/, 'chrome-sandbox')}"`),
      );
    }
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
