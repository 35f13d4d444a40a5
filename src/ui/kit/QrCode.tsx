import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';

/** The bytes that the largest code holds. */
const CAPACITY = 2953;
/** The white margin that scanners need, in squares. */
const QUIET_ZONE = 4;

export function fitsQrCode(text: string): boolean {
  return new TextEncoder().encode(text).length <= CAPACITY;
}

/** Check `fitsQrCode` first. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="white" />
      <path d={path} />
    </svg>
  );
}
