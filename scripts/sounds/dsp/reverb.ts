import { highPass, lowPass } from './filters';
import { SAMPLE_RATE, type Signal } from './signal';

// Prime lengths, in samples, keep echoes from piling up. The sides differ to give the room width.
const ROOM = {
  left: { diffusers: [149, 211, 397], echoes: [1087, 1327, 1559, 1801, 2087, 2381, 2689, 3011] },
  right: { diffusers: [137, 233, 373], echoes: [1151, 1279, 1613, 1873, 2027, 2459, 2753, 2927] },
};
const DIFFUSION = 0.6;
const TREBLE_KEPT = 0.7;

function diffuse(signal: Signal, length: number): Signal {
  const memory = new Float32Array(length);
  return signal.map((sample, index) => {
    const delayed = memory[index % length] ?? 0;
    const stored = sample + DIFFUSION * delayed;
    memory[index % length] = stored;
    return delayed - DIFFUSION * stored;
  });
}

/** One side of a feedback delay network's echoes, which fall by 60 dB in `decay` seconds. */
export function reverb(signal: Signal, side: keyof typeof ROOM, decay: number): Signal {
  const { diffusers, echoes } = ROOM[side];
  const lines = echoes.map((length, index) => ({
    memory: new Float32Array(length),
    feedback: 0.001 ** (length / SAMPLE_RATE / decay),
    polarity: index % 2 === 0 ? 1 : -1,
    echo: 0,
  }));
  // Bass stays out of the room, where it would only muddy the beat.
  const input = diffusers.reduce(diffuse, lowPass(highPass(signal, 250), 8000));
  return input.map((sample, index) => {
    let total = 0;
    let output = 0;
    for (const line of lines) {
      const delayed = (line.memory[index % line.memory.length] ?? 0) * line.feedback;
      line.echo += TREBLE_KEPT * (delayed - line.echo);
      total += line.echo;
      output += line.echo * line.polarity;
    }
    const reflected = (2 * total) / lines.length;
    for (const line of lines) line.memory[index % line.memory.length] = sample + line.echo - reflected;
    return output / Math.sqrt(lines.length);
  });
}
