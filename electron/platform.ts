import { missingSwitch } from './systems';

type Execve = (file: string, args: string[], env: NodeJS.ProcessEnv) => never;

/** Chromium chooses its platform before our code runs, so the program starts itself over with the right one. */
export function choosePlatform(headless: boolean): void {
  const wanted = missingSwitch(process.platform, headless, process.argv, process.env);
  if (wanted === undefined) return;
  const { execve } = process as { execve?: Execve };
  execve?.(
    process.execPath,
    [process.execPath, ...process.execArgv, ...process.argv.slice(1), wanted],
    process.env,
  );
}
