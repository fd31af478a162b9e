appId: app.ringside.desktop
productName: Ringside
copyright: Copyright © 2026 the Ringside contributors
icon: resources/icons/icon.png
artifactName: ringside-${version}-${os}-${arch}.${ext}
publish: null
directories:
  output: dist
extraMetadata:
  # Linux desktops match a window to its launcher and icon by this name.
  desktopName: ringside-app.desktop

files:
  - out/**
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}/**'
# esbuild is a program, and no program can be started from inside the archive.
asarUnpack:
  - node_modules/esbuild/**
  - node_modules/@esbuild/**
# Bots and the hosts that run them are read by other programs, which cannot see into the archive.
extraResources:
  - from: resources
    to: resources
# better-sqlite3 ships Node-API builds for every platform.
npmRebuild: false
electronLanguages: [en-US, en]

electronFuses:
  # The command line, JavaScript bots and the reaper run on Electron's own Node.
  runAsNode: true
  # For debugging a JavaScript bot where there is no other Node, and for Playwright.
  enableNodeCliInspectArguments: true
  # There are no cookies, and macOS would ask for the keychain.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: ringside-replay
    name: Ringside replay
    description: Ringside replay
    mimeType: application/x-ringside-replay
    role: Viewer
  - ext: ringside
    name: Ringside tournament
    description: Ringside tournament
    mimeType: application/x-ringside-tournament
    role: Viewer

linux:
  target: [AppImage, deb]
  category: Game
  maintainer: The Ringside contributors
  # `ringside` is the command line.
  executableName: ringside-app
  extraFiles:
    - from: scripts/packaged/linux.sh
      to: ringside
appImage:
  # The default is --no-sandbox. Its launcher still adds that where Chromium's sandbox cannot start.
  executableArgs: []
deb:
  # This list replaces electron-builder's own, so it names Electron's libraries too.
  depends:
    - bubblewrap
    - libasound2t64 | libasound2
    - libatspi2.0-0
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
  fpm:
    - scripts/packaged/deb.sh=/usr/bin/ringside

mac:
  target: dmg
  category: public.app-category.developer-tools
  minimumSystemVersion: '13.0'
  extraResources:
    - from: scripts/packaged/macos.sh
      to: bin/ringside

win:
  target: nsis
  extraFiles:
    - from: scripts/packaged/windows.cmd
      to: bin/ringside.cmd
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # electron-builder registers file types only for a whole machine.
  perMachine: true
