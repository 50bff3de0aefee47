export const MEDIA_KINDS = ['sounds', 'pictures'] as const;

export type MediaKind = (typeof MEDIA_KINDS)[number];

export const MEDIA_EXTENSIONS: Record<MediaKind, readonly string[]> = {
  sounds: ['wav', 'mp3', 'ogg', 'm4a', 'flac', 'opus'],
  pictures: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'svg'],
};

export interface MediaFile {
  name: string;
  /** Changes when the file does, so that screens fetch it again. */
  url: string;
}

/** The user's own files, by slot. */
export type MediaFiles = Record<string, MediaFile>;

/** The slot that a name fills: `Big Win`, `big_win` and `BIG-WIN` are the same. */
export function slotOf(name: string): string {
  return name
    .normalize('NFC')
    .toLowerCase()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .join('-');
}

export function isOfKind(name: string, kind: MediaKind): boolean {
  return MEDIA_EXTENSIONS[kind].includes(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}
