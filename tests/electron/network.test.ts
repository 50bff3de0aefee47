import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { appOn } from '../support/app';
import { ROOT } from '../support/files';
import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { whyForeign } from '../../electron/network/access';
import { networkAddresses } from '../../electron/network/addresses';

test.each([
  ['localhost:7373', false, true],
  ['192.168.1.20:7373', false, false],
  ['192.168.1.20:7373', true, true],
  [`${hostname()}:7373`, true, true],
  ['example.com:7373', true, false],
  ['127.0.0.1.example.com', true, false],
  [undefined, true, false],
])('Host %s with the network open (%s) is let in: %s', (host, lan, allowed) => {
  expect(whyForeign(host, undefined, lan) === undefined).toBe(allowed);
});

const adapter = (address: string, more = {}) => [
  { address, internal: false, family: 'IPv4', mac: '3c:22:fb:00:00:01', ...more },
];
const WIFI = adapter('192.168.1.20');
const offered = (routed, adapters) =>
  networkAddresses(80, routed, adapters).map(({ address }) => new URL(address).hostname);

test('only addresses that a phone could use are offered', () => {
  const adapters = {
    lo: adapter('127.0.0.1', { internal: true }),
    eth1: adapter('169.254.3.4'),
    eth2: adapter('fe80::1', { family: 'IPv6' }),
    wlan0: WIFI,
  };
  expect(offered(undefined, adapters)).toEqual(['192.168.1.20']);
});

test.each([
  ['Linux, with Docker and no default route', undefined, { docker0: adapter('172.17.0.1'), wlan0: WIFI }],
  ['Linux, with a cable to the lighting desk', '192.168.1.20', { eth0: adapter('2.0.0.1'), wlan0: WIFI }],
  [
    'Windows, with VMware',
    undefined,
    { 'VMware Network Adapter VMnet8': adapter('192.168.40.1'), 'Wi-Fi': WIFI },
  ],
  [
    'Windows, with VirtualBox',
    undefined,
    { 'Ethernet 2': adapter('192.168.56.1', { mac: '0a:00:27:00:00:0c' }), WLAN: WIFI },
  ],
  [
    'Windows, on a switch of Hyper-V',
    '192.168.1.20',
    { Ethernet: adapter('10.1.1.1'), 'vEthernet (External)': WIFI },
  ],
  ['Windows, on a VPN', '10.5.0.2', { NordLynx: adapter('10.5.0.2'), 'Wi-Fi': WIFI }],
  [
    'a Mac, on a VPN and with a bridge',
    '10.8.0.2',
    { utun4: adapter('10.8.0.2'), bridge100: adapter('192.168.64.1'), en0: WIFI },
  ],
])("the room's network comes first on %s", (_name, routed, adapters) => {
  expect(offered(routed, adapters)[0]).toBe('192.168.1.20');
});

test.each([
  ['bytes=0-1', 206, 0, 2],
  ['bytes=100-', 206, 100, undefined],
  ['bytes=-10', 206, -10, undefined],
  ['lines=1-2', 200, 0, undefined],
  ['bytes=99999999-', 416, 0, 0],
])('a sound is served in the range %s', async (range, status, from, to) => {
  const name = readdirSync(path.join(ROOT, 'sounds')).find((each) => /\.(ogg|wav|mp3)$/.test(each));
  const response = await appOn().fetch(`/sounds/${name}`, { Range: range });
  const wanted = readFileSync(path.join(ROOT, 'sounds', name)).subarray(from, to);
  expect([response.status, wanted.equals(Buffer.from(await response.arrayBuffer()))]).toEqual([status, true]);
});
