#!/bin/sh
# The packaged command line, on Electron's own Node. It may be reached through a link.
contents=$(cd "$(dirname "$(readlink -f "$0")")/../.." && pwd)
ELECTRON_RUN_AS_NODE=1 exec "$contents/MacOS/Ringside" "$contents/Resources/app.asar/out/main/cli.js" "$@"
