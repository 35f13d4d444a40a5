/** In characters: numbers after one command that are worth breaking up. */
const LONG_RUN = 2000;
const NUMBER = /[\s,]*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy;
/** An arc's two flags need nothing between them and the next number. */
const FLAG = /[\s,]*[01]/y;
/** A multiple of how many numbers each command takes. */
const NUMBERS_IN_PIECE = 84;

function inPieces(command: string, numbers: string): string {
  const isArc = /a/i.test(command);
  const pieces: string[] = [];
  let [from, at] = [0, 0];
  for (let count = 0; ; count++) {
    const token = isArc && (count % 7 === 3 || count % 7 === 4) ? FLAG : NUMBER;
    token.lastIndex = at;
    if (!token.test(numbers)) break;
    if (count > 0 && count % NUMBERS_IN_PIECE === 0) {
      pieces.push(numbers.slice(from, at));
      from = at;
    }
    at = token.lastIndex;
  }
  const again = { M: 'L', m: 'l' }[command] ?? command;
  return command + [...pieces, numbers.slice(from)].map((piece) => piece.replace(/^[\s,]+/, '')).join(again);
}

/** The same path, with its letter repeated in every long run of numbers. svgpath takes the square of a run's length. */
export const withShortRuns = (path: string): string =>
  path.replace(/([a-df-z])([^a-df-z]*)/gi, (run, command: string, numbers: string) =>
    numbers.length < LONG_RUN ? run : inPieces(command, numbers),
  );
