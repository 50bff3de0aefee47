import { execFileSync, spawn, spawnSync } from 'node:child_process';
import path from 'node:path';
import { until } from '../../../scripts/driver';

const RATE = 8000;

/** A private PulseAudio server, whose devices can be plugged, unplugged and listened to. */
export async function startSpeakers(folder: string) {
  const socket = path.join(folder, 'socket');
  const own = { PULSE_SERVER: `unix:${socket}` };
  const env = { ...process.env, ...own, HOME: folder, XDG_RUNTIME_DIR: folder };
  const load = `module-native-protocol-unix auth-anonymous=1 socket=${socket}`;
  const children = [
    spawn('pulseaudio', ['-n', '--exit-idle-time=-1', '--use-pid-file=no', '-L', load], {
      env,
      stdio: 'ignore',
    }),
  ];
  await until('the sound server', () => spawnSync('pactl', ['info'], { env }).status === 0);
  const pactl = (...args: string[]) => execFileSync('pactl', args, { env, encoding: 'utf8' }).trim();

  const plug = (name: string) => {
    const module = pactl(
      'load-module',
      'module-null-sink',
      `sink_name=${name}`,
      `sink_properties=device.description=${name}`,
    );
    const recorder = spawn(
      'parec',
      ['-d', `${name}.monitor`, '--format=s16le', '--channels=1', `--rate=${RATE}`, '--latency-msec=20'],
      { env },
    );
    children.push(recorder);
    let heard = Buffer.alloc(0);
    recorder.stdout.on('data', (chunk) => (heard = Buffer.concat([heard, chunk])));
    /** Returns the last quarter of a second of samples, each from -1 to 1. */
    const latest = () => {
      const count = Math.floor(heard.length / 2);
      return Array.from(
        { length: Math.min(count, RATE / 4) },
        (_, back) => heard.readInt16LE((count - 1 - back) * 2) / 32_768,
      );
    };
    return {
      level: () => Math.max(0, ...latest().map(Math.abs)),
      /** The pitch of a plain tone, to the nearest 20 Hz. */
      pitch: () =>
        Math.round(latest().filter((sample, index, all) => sample > 0 && all[index - 1]! <= 0).length / 5) *
        20,
      unplug() {
        recorder.kill();
        pactl('unload-module', module);
      },
    };
  };
  return { env: own, plug, stop: () => children.forEach((child) => child.kill()) };
}

/** A tone as a sound card of the 1990s saved it: 8 bits at 11,025 Hz. */
export function oldWav(hertz: number, seconds: number) {
  const samples = Buffer.from(
    Array.from(
      { length: 11_025 * seconds },
      (_, index) => 128 + 60 * Math.sin((2 * Math.PI * hertz * index) / 11_025),
    ),
  );
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  for (const [offset, value] of [
    [4, 36 + samples.length],
    [16, 16],
    [20, 0x1_0001],
    [24, 11_025],
    [28, 11_025],
    [32, 0x8_0001],
    [40, samples.length],
  ]) {
    header.writeUInt32LE(value!, offset);
  }
  return Buffer.concat([header, samples]);
}
