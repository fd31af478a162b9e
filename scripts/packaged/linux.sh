#!/bin/sh
# The packaged command line, on Electron's own Node. It may be reached through a link.
app=$(dirname "$(readlink -f "$0")")
ELECTRON_RUN_AS_NODE=1 exec "$app/ringside-app" "$app/resources/app.asar/out/main/cli.js" "$@"
