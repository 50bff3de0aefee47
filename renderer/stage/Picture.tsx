interface PictureProps {
  url: string;
  width: number | string;
  height: number | string;
  alt?: string;
}

/** A user's picture, whole, inside a box. */
export function Picture({ url, width, height, alt = '' }: PictureProps) {
  return (
    <img
      src={url}
      alt={alt}
      draggable={false}
      decoding="sync"
      style={{ display: 'block', width, height, objectFit: 'contain' }}
    />
  );
}
