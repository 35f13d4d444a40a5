import { workingSize, type Picture, type Size } from '../../../geometry/picture/raster';

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/**
 * A decoded picture at the working size. A canvas shrinks by blending neighbouring pixels, which would skip thin
 * lines beyond a half, so a large picture goes by way of twice the size.
 */
export function pixelsOf(image: CanvasImageSource, size: Size, makeCanvas: () => Canvas): Picture {
  const drawn = (
    source: CanvasImageSource,
    { width, height }: Size,
    isFar = false,
  ): CanvasRenderingContext2D => {
    const canvas = Object.assign(makeCanvas(), { width, height }) as HTMLCanvasElement;
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    if (isFar && 'imageSmoothingQuality' in context) context.imageSmoothingQuality = 'medium';
    context.drawImage(source, 0, 0, width, height);
    return context;
  };
  const working = workingSize(size);
  const { width, height } = working.width < size.width ? working : size;
  const twice = { width: 2 * width, height: 2 * height };
  const between = size.width > twice.width ? drawn(image, twice, size.width > 2 * twice.width).canvas : null;
  const last = drawn(between ?? image, { width, height });
  const { data } = last.getImageData(0, 0, width, height);
  // iOS keeps a canvas's memory for as long as it has a size.
  for (const canvas of [between, last.canvas]) if (canvas) canvas.width = 0;
  return { width, height, data };
}
