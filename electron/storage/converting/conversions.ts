import type { Content, Markup } from '@shared/formats/content';
import type { Encoding } from '@shared/formats/encodings';

/** Each loads its libraries when it is first called. */
export const CONVERSIONS = {
  decode: async (bytes: Uint8Array, encoding?: Encoding) =>
    (await import('./decoding')).decode(bytes, encoding),
  unzip: async (file: string) => (await import('./unzipping')).unzip(file),
  extract: async (file: string, wanted: readonly string[], folder: string) =>
    (await import('./unzipping')).extract(file, wanted, folder),
  async unmark(text: string, markup: Markup): Promise<Content> {
    if (markup === 'moodle') return (await import('@shared/formats/converters/moodle')).readMoodle(text);
    if (markup === 'html') return (await import('@shared/formats/converters/page')).readPage(text);
    return (await import('@shared/formats/converters/markdown')).readMarkdown(text);
  },
};

export type Conversions = typeof CONVERSIONS;
export type Converted = { value: unknown } | { failure: string };
