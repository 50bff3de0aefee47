import { BrowserWindow } from 'electron';
import { dataUrlOf, type Picture } from '../library/tickets';

/** It runs in a page, and tries ever smaller sizes. */
const SHRINK = `async (address, mostBytes) => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const [width, height] = [image.naturalWidth || 1000, image.naturalHeight || 750];
  for (let side = Math.min(1100, Math.max(width, height)); ; side *= 0.8) {
    const scale = side / Math.max(width, height);
    const canvas = Object.assign(document.createElement('canvas'), { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const pen = Object.assign(canvas.getContext('2d'), { fillStyle: '#fff', imageSmoothingQuality: 'high' });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const base64 = canvas.toDataURL('image/jpeg', 0.72).split(',')[1];
    if (base64.length * 0.75 < mostBytes) return base64;
  }
}`;

/** Chromium reads every kind of picture that the screens can show, and does it off the main thread. */
export async function shrink(picture: Picture, mostBytes: number): Promise<Picture> {
  const window = new BrowserWindow({ show: false, webPreferences: { sandbox: true } });
  try {
    await window.loadURL('about:blank');
    const base64 = (await window.webContents.executeJavaScript(
      `(${SHRINK})(${JSON.stringify(dataUrlOf(picture))}, ${mostBytes})`,
    )) as string;
    return { bytes: Buffer.from(base64, 'base64'), type: 'image/jpeg' };
  } finally {
    window.destroy();
  }
}
