import cyrillic from '@fontsource/caveat/files/caveat-cyrillic-600-normal.woff2?url';
import latin from '@fontsource/caveat/files/caveat-latin-600-normal.woff2?url';
import latinExtended from '@fontsource/caveat/files/caveat-latin-ext-600-normal.woff2?url';
import { HANDWRITING, INK } from '../../kit/pencils';
import { loadHandwriting } from './handwriting';

/** Pixels along the longer side: enough to print on A4. */
const PICTURE_SIZE = 3000;

const WRITING = 'text, .crossing';

const FONTS = [
  { url: latin, range: 'U+0-FF,U+2000-206F', neededFor: /./ },
  { url: latinExtended, range: 'U+100-2FF,U+1E00-1EFF', neededFor: /[\u0100-\u02ff\u1e00-\u1eff]/ },
  { url: cyrillic, range: 'U+400-4FF', neededFor: /[\u0400-\u04ff]/ },
];

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function fontRules(text: string): Promise<string> {
  const rules = FONTS.filter(({ neededFor }) => neededFor.test(text)).map(async ({ url, range }) => {
    const source = await dataUrl(await (await fetch(url)).blob());
    return `@font-face{font-family:Caveat;font-weight:600;unicode-range:${range};src:url(${source})}`;
  });
  return (await Promise.all(rules)).join('');
}

/** The size of the file, in pixels. */
function sizeOf(picture: SVGSVGElement): { width: number; height: number } {
  const { width, height } = picture.viewBox.baseVal;
  const scale = PICTURE_SIZE / Math.max(width, height);
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** A copy at the size of the file. */
function enlarged(picture: SVGSVGElement): SVGSVGElement {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  for (const [side, length] of Object.entries(sizeOf(picture))) copy.setAttribute(side, String(length));
  return copy;
}

function fileOf(picture: SVGSVGElement): Blob {
  // XML cannot hold control characters, which an imported name may.
  const text = new XMLSerializer().serializeToString(picture).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');
  return new Blob([text], { type: 'image/svg+xml' });
}

/** The picture as a file that stands alone, with its handwriting inside it. */
export async function svgFile(picture: SVGSVGElement): Promise<Blob> {
  const copy = enlarged(picture);
  const style = document.createElementNS(picture.namespaceURI, 'style');
  style.textContent = await fontRules(picture.textContent ?? '');
  copy.prepend(style);
  return fileOf(copy);
}

/** Copies a picture's writing, and the crosses over it, to a canvas, at `scale` pixels to its unit. */
function write(
  context: CanvasRenderingContext2D,
  texts: readonly Element[],
  { x, y }: DOMRect,
  scale: number,
): void {
  for (const text of texts) {
    const numberOf = (attribute: string): number => Number(text.getAttribute(attribute));
    const pen = {
      globalAlpha: Number(text.closest('[opacity]')?.getAttribute('opacity') ?? 1),
      lineJoin: 'round',
      lineWidth: numberOf('stroke-width') * scale,
      strokeStyle: text.getAttribute('stroke'),
    };
    if (text.matches('path')) {
      const cross = new Path2D();
      cross.addPath(new Path2D(text.getAttribute('d')!), new DOMMatrix().scale(scale).translate(-x, -y));
      Object.assign(context, { ...pen, lineCap: 'round' }).stroke(cross);
      continue;
    }
    Object.assign(context, pen, {
      font: `600 ${numberOf('font-size') * scale}px ${HANDWRITING}`,
      textAlign: text.getAttribute('text-anchor') === 'start' ? 'left' : 'center',
      fillStyle: text.getAttribute('fill'),
    });
    const line = [text.textContent ?? '', (numberOf('x') - x) * scale, (numberOf('y') - y) * scale] as const;
    context.strokeText(...line);
    context.fillText(...line);
  }
}

/**
 * Paints a picture `width` pixels wide, from the canvas's origin. An SVG image counts as decoded before the fonts inside
 * it are, and nothing tells when they are. So only its shapes are used.
 */
export async function paintPicture(
  context: CanvasRenderingContext2D,
  picture: SVGSVGElement,
  width: number,
): Promise<void> {
  const shapes = enlarged(picture);
  for (const mark of shapes.querySelectorAll(WRITING)) mark.remove();
  const image = Object.assign(new Image(), { src: await dataUrl(fileOf(shapes)) });
  await Promise.all([image.decode(), loadHandwriting(picture.textContent ?? '')]);
  const box = shapes.viewBox.baseVal;
  context.drawImage(image, 0, 0, width, (width * box.height) / box.width);
  write(context, [...picture.querySelectorAll(WRITING)], box, width / box.width);
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No PNG.')))),
  );
}

export async function pngFile(picture: SVGSVGElement): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), sizeOf(picture));
  const context = canvas.getContext('2d')!;
  context.fillStyle = INK.land;
  context.fillRect(0, 0, canvas.width, canvas.height);
  await paintPicture(context, picture, canvas.width);
  return pngOf(canvas);
}
