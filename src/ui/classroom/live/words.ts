import i18next from 'i18next';

/** The sentence for a refusal by the server, or for a line that is down. */
export function problemText(code: string): string {
  const keys = [`live:problem.${code}`, `rooms:problem.${code}`, 'rooms:problem.failed'];
  return i18next.t(keys as 'rooms:problem.failed'[]);
}
