import { makeLink } from '../../storage/link';
import { roomsInfo } from './rooms';
import { href } from './route';

const THIS_DEVICE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Where other devices find the site. A page on the server's own computer has been told the network's address for it. */
export function siteAddress(): string {
  const told = THIS_DEVICE.test(location.hostname) ? roomsInfo()?.address : undefined;
  return told ?? location.origin + location.pathname;
}

/** As somebody would type it. */
export const shortAddress = (): string => siteAddress().replace(/^https?:\/\/|\/$/g, '');

/** The whole address that opens a document, or null if it is too large for one. */
export function addressOf(document: unknown): string | null {
  const payload = makeLink(document);
  return payload && siteAddress() + href('open', payload);
}

/** Then a link made here leads nowhere on another device. */
export function isLocalAddress(): boolean {
  return THIS_DEVICE.test(new URL(siteAddress()).hostname);
}
