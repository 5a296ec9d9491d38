# Where the rig is installed. A folder's name holds a hash of what it is made from, so a stale one is never used.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${FILLIP_BENCH_TOOLS:-$HOME/.cache/fillip-bench}/android

hash_of() { (cd "$here" && find "$@" -type f | LC_ALL=C sort | xargs -d '\n' cat | sha256sum | cut -c 1-12); }

downloads=$cache/downloads-$(hash_of download host/pom.xml)
runtime=$cache/runtime-${downloads##*-}
translator=$cache/translator-$(hash_of translator)
host=$cache/host-$(hash_of download host translator)
test_app=$cache/test-app-$(hash_of test-app)

# Runs a command in a new folder, which gets its name only once it is whole.
make_once() (
  folder=$1
  [ -d "$folder" ] && return
  mkdir -p "$cache"
  draft=$(mktemp -d "$folder.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  (cd "$draft" && "${@:2}")
  # Apps run as another user.
  chmod -R a+rX "$draft"
  mv --no-target-directory "$draft" "$folder" 2>/dev/null || [ -d "$folder" ]
)

# A repository of its own, since Maven does not lock one against another Maven that is running.
copy_dependencies() {
  mvn --quiet --batch-mode --file "$1" org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
    -Dmaven.repo.local="$cache/maven" -DoutputDirectory="$2" >&2
}
