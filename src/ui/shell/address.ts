import { makeLink } from '../../storage/link';
import { href } from './route';

const THIS_DEVICE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The whole address that opens a document, or null if it is too large for one. */
export function addressOf(document: unknown): string | null {
  const payload = makeLink(document);
  return payload && location.origin + location.pathname + href('open', payload);
}

/** Then a link made here leads nowhere on another device. */
export function isLocalAddress(): boolean {
  return THIS_DEVICE.test(location.hostname);
}
