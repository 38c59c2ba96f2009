import { createCanvas, loadImage } from '@napi-rs/canvas';
import jsQR from 'jsqr';
import { extractText, renderPageAsImage } from 'unpdf';

// Reads a paper with other libraries than those that wrote it.

// PDF.js calls it, and Node 20 lacks it.
Object.assign(ArrayBuffer.prototype, {
  transferToFixedLength(this: ArrayBuffer, length: number) {
    return this.slice(0, length);
  },
});

/** With one plain space for any white space. */
export async function textOf(pdf: Uint8Array) {
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

/** As a telephone would scan the first page. */
export async function qrCodeOf(pdf: Uint8Array) {
  const png = await renderPageAsImage(new Uint8Array(pdf), 1, {
    scale: 3,
    canvasImport: () => import('@napi-rs/canvas'),
  });
  const image = await loadImage(Buffer.from(png as Uint8Array));
  const canvas = createCanvas(image.width, image.height).getContext('2d');
  canvas.drawImage(image, 0, 0);
  const code = jsQR.default(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height);
  return code && Buffer.from(code.binaryData).toString();
}
