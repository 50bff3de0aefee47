import { sortBy } from 'es-toolkit';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** This address is reserved for documentation, so it is reached only by the default route. */
const FAR_AWAY = '203.0.113.1';
const VPN = /^(tun|tap|utun|ppp|ipsec|wg|zt)|vpn|wireguard|tailscale|zerotier|nordlynx|hamachi|warp/i;
const VIRTUAL = /^(docker|br-|bridge|veth|virbr)|vmnet|vmware|vboxnet|virtualbox|parallels/i;
/** Windows may call VirtualBox's, VMware's or Hyper-V's adapter "Ethernet 2", and only its hardware address tells. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56|00:15:5d)/;
const NO_HARDWARE = '00:00:00:00:00:00';

/** This computer's address on its default route. Connecting a UDP socket looks the route up, and sends nothing. */
export async function routedAddress(): Promise<string | undefined> {
  const socket = createSocket('udp4');
  try {
    socket.connect(9, FAR_AWAY);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    // A router with no internet may give no default route.
    return undefined;
  } finally {
    socket.close();
  }
}

/** Lower is likelier. A VPN takes the default route, but no phone in the room is on it. */
function rankOf(adapter: string, { address, mac }: NetworkInterfaceInfo, routed: string | undefined): number {
  if (VPN.test(adapter) || mac === NO_HARDWARE) return 3;
  if (address === routed) return 0;
  return VIRTUAL.test(adapter) || VIRTUAL_HARDWARE.test(mac) ? 2 : 1;
}

/** The addresses at which others on the network may reach us, the likeliest first. */
export function networkAddresses(
  port: number,
  routed: string | undefined,
  adapters = networkInterfaces(),
): { adapter: string; address: string }[] {
  const usable = Object.entries(adapters).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map((info) => ({
        adapter,
        address: `http://${info.address}:${port}`,
        rank: rankOf(adapter, info, routed),
      })),
  );
  return sortBy(usable, ['rank']).map(({ adapter, address }) => ({ adapter, address }));
}
