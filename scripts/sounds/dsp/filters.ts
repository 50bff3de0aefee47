import { SAMPLE_RATE, toCurve, type Control, type Signal } from './signal';

type Response = (low: number, band: number, high: number) => number;

/** A state-variable filter, chosen because it stays stable while its cutoff sweeps. */
function filter(signal: Signal, cutoff: Control, resonance: number, response: Response): Signal {
  const cutoffAt = toCurve(cutoff);
  const damping = 1 / resonance;
  let bandState = 0;
  let lowState = 0;
  return signal.map((sample, index) => {
    const gain = Math.tan(Math.PI * Math.min(0.45, cutoffAt(index / SAMPLE_RATE) / SAMPLE_RATE));
    const high = (sample - (damping + gain) * bandState - lowState) / (1 + gain * (damping + gain));
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = band + gain * high;
    lowState = low + gain * band;
    return response(low, band * damping, high);
  });
}

export function lowPass(signal: Signal, cutoff: Control, resonance = Math.SQRT1_2): Signal {
  return filter(signal, cutoff, resonance, (low) => low);
}

export function bandPass(signal: Signal, centre: Control, resonance: number): Signal {
  return filter(signal, centre, resonance, (_low, band) => band);
}

export function highPass(signal: Signal, cutoff: Control, resonance = Math.SQRT1_2): Signal {
  return filter(signal, cutoff, resonance, (_low, _band, high) => high);
}
