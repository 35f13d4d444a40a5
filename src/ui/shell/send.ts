import { addressOf } from './address';
import type { Outgoing } from './outgoing';

/** Offers a game to the device's share sheet, as a link or else as a file. False if there is no sheet that takes it. */
export async function shareBySheet({ name, document }: Outgoing): Promise<boolean> {
  if (!('share' in navigator)) return false;
  const url = addressOf(document);
  // Share sheets take only a few kinds of file, and JSON is not among them.
  const file = (): File => new File([JSON.stringify(document)], `${name}.txt`, { type: 'text/plain' });
  try {
    await navigator.share(url ? { title: name, url } : { title: name, files: [file()] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
