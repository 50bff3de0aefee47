import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { root, run } from '../../cli/setup/run.mjs';

const MIME = 'application/x-big-board-pack';

const LAUNCHER = `#!/bin/sh
# Chromium's sandbox refuses to run as root.
[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec /opt/big-board/big-board "$@"
`;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=Big Board
Comment=Run a live game show
Exec=big-board %f
Icon=big-board
Categories=Game;
MimeType=${MIME};
StartupWMClass=big-board
`;

const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${MIME}">
    <comment>Big Board show pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.bigboard"/>
  </mime-type>
</mime-info>
`;

/**
 * Makes a Debian package of the plain folder. electron-builder's own way has to download a tool, and dpkg-deb is on every Debian.
 * @param {string} out The folder that has `linux-unpacked`.
 */
export function buildDeb(out) {
  const { version, description, author } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const arch = process.arch === 'x64' ? 'amd64' : process.arch;
  const stage = mkdtempSync(path.join(tmpdir(), 'big-board-deb-'));
  const place = (/** @type {string} */ name) => {
    mkdirSync(path.dirname(path.join(stage, name)), { recursive: true });
    return path.join(stage, name);
  };
  const control = {
    Package: 'big-board',
    Version: version,
    Architecture: arch,
    Section: 'games',
    Priority: 'optional',
    Maintainer: author,
    Depends: 'libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2 | libasound2t64, libgbm1',
    Description: description,
  };
  try {
    cpSync(
      path.join(out, process.arch === 'x64' ? 'linux-unpacked' : `linux-${arch}-unpacked`),
      place('opt/big-board'),
      { recursive: true },
    );
    writeFileSync(place('usr/bin/big-board'), LAUNCHER, { mode: 0o755 });
    writeFileSync(place('usr/share/applications/big-board.desktop'), DESKTOP_ENTRY);
    writeFileSync(place('usr/share/mime/packages/big-board.xml'), MIME_INFO);
    copyFileSync(
      path.join(root, 'renderer/icon.svg'),
      place('usr/share/icons/hicolor/scalable/apps/big-board.svg'),
    );
    writeFileSync(
      place('DEBIAN/control'),
      Object.entries(control)
        .map(([name, value]) => `${name}: ${value}\n`)
        .join(''),
    );
    run('chmod', ['-R', 'u+w,go=rX', stage]);
    // On Ubuntu, only the setuid sandbox is allowed to start.
    chmodSync(place('opt/big-board/chrome-sandbox'), 0o4755);
    run('dpkg-deb', [
      '--root-owner-group',
      '-Zgzip',
      '--build',
      stage,
      path.join(out, `big-board-${version}-linux-${arch}.deb`),
    ]);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
