import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './driver';
import { startXServer } from '../cli/setup/display.mjs';

const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 256000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 7680 2160
  EndSubSection
EndSection
`;

export interface Monitors {
  display: string;
  plug(index: number): void;
  unplug(index: number): void;
  stop(): void;
}

/** A private X server with several monitors in a row, on Xorg's dummy driver. */
export async function startMonitors(sizes: [width: number, height: number][]): Promise<Monitors> {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'xorg.conf'), CONFIG);
  const server = await startXServer('Xorg', [
    '-config',
    path.join(folder, 'xorg.conf'),
    '-logfile',
    path.join(folder, 'log'),
  ]);
  const xrandr = (command: string): void =>
    void execFileSync('xrandr', ['--display', server.name, ...command.split(' ')]);

  const plug = (index: number): void => {
    const left = sizes.slice(0, index).reduce((sum, [width]) => sum + width, 0);
    xrandr(`--output DUMMY${index} --mode mode${index} --pos ${left}x0${index === 0 ? ' --primary' : ''}`);
    // The driver reports an output as connected only after it is probed again.
    xrandr('--query');
  };
  sizes.forEach(([width, height], index) => {
    const [across, down] = [width + 160, height + 40];
    const megahertz = (across * down * 60) / 1e6;
    xrandr(
      `--newmode mode${index} ${megahertz} ${width} ${width + 48} ${width + 80} ${across} ${height} ${height + 3} ${height + 8} ${down}`,
    );
    xrandr(`--addmode DUMMY${index} mode${index}`);
    plug(index);
  });

  return {
    display: server.name,
    plug,
    unplug: (index) => xrandr(`--output DUMMY${index} --off`),
    stop() {
      server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
