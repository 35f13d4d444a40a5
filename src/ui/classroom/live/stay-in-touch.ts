import { openLine, type Line } from '../../shell/line';

/** Milliseconds between looks at whether anything was missed. */
const CHECK_EVERY = 5000;

interface End {
  readonly notices: Record<string, (notice: never) => void>;
  check(): Promise<void>;
  lose(): void;
  close(): void;
}

/** Gives a teacher's or a pupil's end of a class its line, and keeps it in step until the returned function is called. */
export function stayInTouch<Made extends End>(make: (request: Line['request']) => Made): [Made, () => void] {
  const end = make(((name: never, body: never) => line.request(name, body)) as Line['request']);
  const check = (): void => void end.check();
  const line: Line = openLine({ onOpen: check, onLost: () => end.lose(), notices: end.notices });
  const timer = setInterval(check, CHECK_EVERY);
  document.addEventListener('visibilitychange', check);
  return [
    end,
    () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
      end.close();
      line.close();
    },
  ];
}
