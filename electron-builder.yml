appId: show.bigboard.app
directories:
  output: release
icon: scripts/packaging/icon.png
# Everything is bundled, so there is no module to rebuild or to copy.
npmRebuild: false
files: [out, '!out/.stamp', '!node_modules']
extraResources:
  - data
  - sounds
  - docs
  - README.md
  - CHANGELOG.md
  - LICENSE
  - { from: out/main/LICENSES.md, to: LICENSES-main.md }
  - { from: out/renderer/LICENSES.md, to: LICENSES-screens.md }
  - { from: out/renderer/LICENSES-fonts.md, to: LICENSES-fonts.md }
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The windows keep no cookies, and this would ask for the keychain's password at a show.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

artifactName: big-board-${version}-${os}-${arch}.${ext}

fileAssociations:
  - { ext: bigboard, name: Big Board show pack }

win:
  target: [nsis, portable]
nsis:
  artifactName: big-board-${version}-setup.${ext}
portable:
  # Only `true` gives each launch a folder of its own. In a shared one, a second launch deletes the running show's files.
  unpackDirName: true
  artifactName: big-board-${version}-portable.${ext}

mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  category: public.app-category.trivia-games
  extendInfo:
    NSLocalNetworkUsageDescription: Phones and screens on your network join the show.

linux:
  target: [AppImage]
  executableName: big-board
  category: Game
