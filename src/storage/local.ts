/** A small JSON value in localStorage, or null if there is none or the browser forbids reading it. */
export function readLocal(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Says whether the device took it. */
export function writeLocal(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` when another tab has written `key`, or when `announceLocal` says that anything may have changed. */
export function onLocalChange(key: string, listener: () => void): void {
  window.addEventListener('storage', (event) => (event.key ?? key) === key && listener());
}

export function announceLocal(): void {
  window.dispatchEvent(new StorageEvent('storage'));
}
