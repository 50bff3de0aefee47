const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A file name that no system takes for a path, a device or a hidden file. */
export function isPlainName(name: string): boolean {
  return (
    /^[^./\\:*?"<>|\p{Cc}][^/\\:*?"<>|\p{Cc}]{0,120}$/u.test(name) &&
    !/[. ]$/.test(name) &&
    !DEVICE.test(name)
  );
}
