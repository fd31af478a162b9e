@echo off
rem The packaged command line, on Electron's own Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Ringside.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
exit /b %errorlevel%
