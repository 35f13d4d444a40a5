/** Milliseconds that a browser gets to start reading the file. */
const GRACE = 60_000;

/** Without what a file's name may not hold. */
export const safeName = (name: string): string => name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim();

export function download(name: string, content: Blob): void {
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href: url, download: safeName(name) }).click();
  setTimeout(() => URL.revokeObjectURL(url), GRACE);
}

export function downloadJson(name: string, content: unknown): void {
  download(`${name}.json`, new Blob([JSON.stringify(content)], { type: 'application/json' }));
}
