#!/usr/bin/env bash
# Double-click to play on a Mac. It runs scripts/play, and keeps an error on the screen.
bash "$(dirname "$0")/scripts/play" "$@"
status=$?
if [ $status -ne 0 ] && [ $status -ne 130 ]; then
    echo
    echo "Desktop Stampede stopped with code $status. Any message above gives the cause."
    read -r -p "Press Return to close. "
fi
exit $status
