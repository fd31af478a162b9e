appId: app.ringside.desktop
productName: Ringside
directories:
  output: dist
files:
  - out/**
  - package.json
# Bots and the hosts that run them are read by other programs, which cannot see into the archive.
extraResources:
  - from: resources
    to: resources
# better-sqlite3 ships Node-API builds for every platform.
npmRebuild: false
electronFuses:
  # The command line and JavaScript bots run on Electron's own Node.
  runAsNode: true
linux:
  category: Game
  target: dir
