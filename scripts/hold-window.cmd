@echo off
rem Called by play.cmd and test.cmd after an error. Waits for a key if cmd.exe was started just to
rem run one of them, as by a double click: its window would close before the error could be read.
setlocal
set "started=%cmdcmdline:"=%"
set "without=%started:play.cmd=%"
set "without=%without:test.cmd=%"
if not "%started%"=="%without%" pause >&2
