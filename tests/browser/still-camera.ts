import { encode } from 'uqr';

export const squaresOf = (text) => encode(text, { border: 4 }).data;

/** In the page: stands in for a camera, in any engine, with a canvas that shows the squares of one QR code. */
export function showToCamera(squares) {
  const getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d');
    const stream = canvas.captureStream();
    const paint = () => {
      for (const [y, row] of squares.entries())
        for (const [x, isDark] of row.entries())
          Object.assign(context, { fillStyle: isDark ? 'black' : 'white' }).fillRect(
            140 + 6 * x,
            40 + 6 * y,
            6,
            6,
          );
      if (stream.active) setTimeout(paint, 500);
    };
    paint();
    return stream;
  };
  const value = { getUserMedia, enumerateDevices: async () => [] };
  Object.defineProperty(navigator, 'mediaDevices', { value, configurable: true });
}
