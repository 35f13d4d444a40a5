export const LOG_LEVELS = ['info', 'warn', 'off'] as const;

/** Fields must never hold a name, a key, a room's code or an address. */
export type Log = (level: 'info' | 'warn', event: string, fields?: Record<string, unknown>) => void;

/** One line of JSON for each event of at least this level. */
export function logTo(write: (line: string) => void, least: (typeof LOG_LEVELS)[number]): Log {
  return (level, event, fields) => {
    if (LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(least))
      write(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
  };
}

/** A driver's message says what is wrong, and unlike its details quotes no row. */
export function causeOf(error: unknown): { cause: string; code?: unknown } {
  const { message = String(error), code } = (error ?? {}) as { message?: string; code?: unknown };
  return { cause: message, code };
}
