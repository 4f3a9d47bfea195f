#!/bin/sh
# Makes the current folder, which a separate Redis may have written, a data folder for the server's
# own Redis. That one may be older, so the files are rewritten as plain commands, which any version
# reads. If this is interrupted, it can be run again.
# Usage: convert-volume.sh NEW_OWNER COMMAND_THAT_STARTS_REDIS...
set -eu
owner=$1
shift

# The server has used this folder, and may be running on it.
if [ -n "$(find . -maxdepth 1 -name server.lock -user "$owner")" ]; then exit 0; fi

ask() { redis-cli -s convert.sock "$@" 2>/dev/null; }

await() {
    until ask info persistence | grep -q "^$1"; do
        kill -0 "$redis"
        sleep 0.2
    done
}

if [ -d appendonlydir ]; then
    "$@" --port 0 --unixsocket convert.sock --save '' --appendonly yes --aof-use-rdb-preamble no &
    redis=$!
    trap 'kill "$redis" 2>/dev/null' EXIT
    await loading:0
    ask bgrewriteaof
    await aof_rewrites:1
    await aof_rewrite_in_progress:0
    ask info persistence | grep -q ^aof_last_bgrewrite_status:ok
    trap - EXIT
    ask shutdown
    wait "$redis"
    # Nothing would renew this snapshot, so deleted players would stay in it.
    rm -f dump.rdb temp-*.rdb
fi
chown -R "$owner" .
