import { SAMPLE_RATE, type Signal } from './dsp/signal';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const FULL_SCALE = 32_767;
const PCM = 1;

function header(channelCount: number, dataBytes: number): Buffer {
  const bytes = Buffer.alloc(HEADER_BYTES);
  bytes.write('RIFF', 0);
  bytes.writeUInt32LE(HEADER_BYTES - 8 + dataBytes, 4);
  bytes.write('WAVEfmt ', 8);
  bytes.writeUInt32LE(16, 16);
  bytes.writeUInt16LE(PCM, 20);
  bytes.writeUInt16LE(channelCount, 22);
  bytes.writeUInt32LE(SAMPLE_RATE, 24);
  bytes.writeUInt32LE(SAMPLE_RATE * channelCount * SAMPLE_BYTES, 28);
  bytes.writeUInt16LE(channelCount * SAMPLE_BYTES, 32);
  bytes.writeUInt16LE(8 * SAMPLE_BYTES, 34);
  bytes.write('data', 36);
  bytes.writeUInt32LE(dataBytes, 40);
  return bytes;
}

export function encodeWav(channels: Signal[]): Buffer {
  const data = Buffer.alloc(channels.reduce((bytes, signal) => bytes + signal.length * SAMPLE_BYTES, 0));
  channels.forEach((signal, channel) => {
    signal.forEach((sample, frame) => {
      data.writeInt16LE(Math.round(sample * FULL_SCALE), (frame * channels.length + channel) * SAMPLE_BYTES);
    });
  });
  return Buffer.concat([header(channels.length, data.length), data]);
}

/** Reads only the layout that `encodeWav` writes. */
export function decodeWav(file: Buffer): Signal[] {
  const channelCount = file.readUInt16LE(22);
  const data = file.subarray(HEADER_BYTES);
  if (!header(channelCount, data.length).equals(file.subarray(0, HEADER_BYTES))) {
    throw new Error('Not a plain 16-bit, 44.1 kHz PCM WAV file');
  }
  return Array.from({ length: channelCount }, (_, channel) =>
    new Float32Array(data.length / channelCount / SAMPLE_BYTES).map(
      (_zero, frame) => data.readInt16LE((frame * channelCount + channel) * SAMPLE_BYTES) / FULL_SCALE,
    ),
  );
}
