import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { whyForeign } from '../../electron/network/access';
import { networkAddresses } from '../../electron/network/listen';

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

test('the addresses offered are those that a phone could use, real adapters first', () => {
  const adapter = (address: string, internal = false, family = 'IPv4') => [{ address, internal, family }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    docker0: adapter('172.17.0.1'),
    eth1: adapter('169.254.3.4'),
    eth2: adapter('fe80::1', false, 'IPv6'),
    wlan0: adapter('192.168.1.20'),
  };
  expect(networkAddresses(7373, adapters as never).map(({ address }) => address)).toEqual([
    'http://192.168.1.20:7373',
    'http://172.17.0.1:7373',
  ]);
});
