export const MEDIA_KINDS = ['sounds', 'pictures', 'fonts', 'clips'] as const;

export type MediaKind = (typeof MEDIA_KINDS)[number];

export const MEDIA_EXTENSIONS: Record<MediaKind, readonly string[]> = {
  sounds: ['wav', 'mp3', 'ogg', 'm4a', 'flac', 'opus'],
  pictures: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'svg'],
  fonts: ['ttf', 'otf', 'woff', 'woff2'],
  clips: ['webm', 'mp4', 'gif', 'webp'],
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

/** The slots of a cue's sounds: `whammy`, `whammy-2` and so on, whichever the host has. */
export function takesOf(cue: string, sounds: MediaFiles): string[] {
  return Object.keys(sounds).filter((slot) => slot === cue || slot.replace(/-\d+$/, '') === cue);
}

/** Returns the first unused slot out of `name-2`, `name-3` and so on. */
export function freeSlot(name: string, files: MediaFiles): string {
  let number = 2;
  while (`${name}-${number}` in files) number++;
  return `${name}-${number}`;
}
