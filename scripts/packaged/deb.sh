#!/bin/sh
exec /opt/Ringside/ringside "$@"
