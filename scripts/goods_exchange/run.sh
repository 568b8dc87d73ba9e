#!/usr/bin/env bash
# Writes Goods Exchange problems to files.
set -euo pipefail

usage() {
    cat <<'USAGE'
Usage: run.sh [--num_of_data N] [--max_attempts N] [--num_people N] [--operator_num N]

With flags, writes one file; any other flag of `dollar-game exchange generate` works too.
With none, writes a sweep of sizes, from 3 people and 3 operations to 25 and 50.

EXCHANGE_DIR  where the files go (default: data/goods_exchange)
DOLLAR_GAME   the program to run (default: built from this source, without the window)
USAGE
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
out_dir=${EXCHANGE_DIR:-data/goods_exchange}

generate() {
    if [[ -n ${DOLLAR_GAME:-} ]]; then
        "$DOLLAR_GAME" exchange generate "$@"
    else
        # A folder of its own, so as not to replace a build that has the window.
        cargo run --release --no-default-features --manifest-path "$root/Cargo.toml" \
            --target-dir "$root/target/headless" -- exchange generate "$@"
    fi
}

# Passes the flags on, naming the file after the size and recipe unless they name one.
write_file() {
    local people=5 operations=3 recipe='' arguments=("$@") at argument value
    for at in "${!arguments[@]}"; do
        argument=${arguments[at]}
        if [[ $argument == *=* ]]; then value=${argument#*=}; else value=${arguments[at + 1]:-}; fi
        case ${argument%%=*} in
            --out) generate "$@"; return ;;
            --num[_-]people) people=$value ;;
            --operator[_-]num) operations=$value ;;
            --ask) recipe+=-$value ;;
            --flat) recipe+=-flat ;;
            --kinds | --distractions) recipe+=${argument%%=*}-$value ;;
        esac
    done
    mkdir -p "$out_dir"
    generate --out "$out_dir/people-$people-operations-$operations${recipe//--/-}.jsonl" "$@"
}

if [[ $# -eq 0 ]]; then
    for size in 3:3 5:3 5:10 10:10 10:20 15:30 25:50; do
        write_file --num_people "${size%:*}" --operator_num "${size#*:}"
    done
elif [[ $1 == -h || $1 == --help ]]; then
    usage
else
    write_file "$@"
fi
