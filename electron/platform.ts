type Execve = (file: string, args: string[], env: NodeJS.ProcessEnv) => never;

/** With no display X11 would end the program, and Wayland doesn't let it place its windows. */
export function missingSwitch(headless: boolean, argv: string[], env: NodeJS.ProcessEnv): string | undefined {
  if (argv.some((arg) => /^--(headless|ozone-platform)/.test(arg))) return undefined;
  if (headless) return '--headless';
  return env.WAYLAND_DISPLAY || env.XDG_SESSION_TYPE === 'wayland' ? '--ozone-platform=x11' : undefined;
}

/** Chromium chooses its platform before our code runs, so the program starts itself over with the right one. */
export function choosePlatform(headless: boolean): void {
  const wanted = missingSwitch(headless, process.argv, process.env);
  if (wanted === undefined) return;
  const { execve } = process as { execve?: Execve };
  execve?.(
    process.execPath,
    [process.execPath, ...process.execArgv, ...process.argv.slice(1), wanted],
    process.env,
  );
}
