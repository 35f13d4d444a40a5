import cyrillic from '@fontsource/caveat/files/caveat-cyrillic-600-normal.woff2?url';
import latin from '@fontsource/caveat/files/caveat-latin-600-normal.woff2?url';
import latinExtended from '@fontsource/caveat/files/caveat-latin-ext-600-normal.woff2?url';
import { HANDWRITING, INK } from '../../kit/pencils';
import { loadHandwriting } from '../board/handwriting';

/** Pixels along the longer side: enough to print on A4. */
const PICTURE_SIZE = 3000;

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

/** A copy at the size of the file. */
function enlarged(picture: SVGSVGElement): SVGSVGElement {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const { width, height } = copy.viewBox.baseVal;
  const scale = PICTURE_SIZE / Math.max(width, height);
  copy.setAttribute('width', String(Math.round(width * scale)));
  copy.setAttribute('height', String(Math.round(height * scale)));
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

/** Copies a picture's writing to a canvas that it fills. */
function write(context: CanvasRenderingContext2D, texts: readonly Element[], { x, y, width }: DOMRect): void {
  const scale = context.canvas.width / width;
  for (const text of texts) {
    const numberOf = (attribute: string): number => Number(text.getAttribute(attribute));
    Object.assign(context, {
      font: `600 ${numberOf('font-size') * scale}px ${HANDWRITING}`,
      textAlign: text.getAttribute('text-anchor') === 'start' ? 'left' : 'center',
      lineJoin: 'round',
      lineWidth: numberOf('stroke-width') * scale,
      strokeStyle: text.getAttribute('stroke'),
      fillStyle: text.getAttribute('fill'),
    });
    const line = [text.textContent ?? '', (numberOf('x') - x) * scale, (numberOf('y') - y) * scale] as const;
    context.strokeText(...line);
    context.fillText(...line);
  }
}

/** An SVG image counts as decoded before the fonts inside it are, and nothing tells when they are. So only its shapes are used. */
export async function pngFile(picture: SVGSVGElement): Promise<Blob> {
  const shapes = enlarged(picture);
  const texts = [...shapes.querySelectorAll('text')];
  for (const text of texts) text.remove();
  const image = Object.assign(new Image(), { src: await dataUrl(fileOf(shapes)) });
  await Promise.all([image.decode(), loadHandwriting(picture.textContent ?? '')]);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  const context = canvas.getContext('2d')!;
  context.fillStyle = INK.land;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  write(context, texts, shapes.viewBox.baseVal);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No PNG.')))),
  );
}
