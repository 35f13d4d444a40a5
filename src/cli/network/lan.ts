import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI, renderUnicodeCompact } from 'uqr';

/** Adapters of containers, virtual machines and VPNs, which a tablet in the room cannot reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale)/i;
const SELF_ASSIGNED = /^169\.254\./;

/** This computer's IPv4 addresses, first the one that a tablet is most likely to reach. */
export function lanAddresses(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(adapters)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          doubt: Number(VIRTUAL_ADAPTER.test(name)) + Number(SELF_ASSIGNED.test(address)),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Painted in black and white where possible: plain blocks come out inverted on a light terminal. */
export function qrCode(url: string, coloured: boolean): string {
  return (coloured ? renderANSI : renderUnicodeCompact)(url, { border: 2 });
}
