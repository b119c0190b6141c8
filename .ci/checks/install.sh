# Both commands must work where people install them: far from this checkout and its node_modules.
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
version=$(node -p 'require("./package.json").version')

expect() {
  local wanted=$1 got
  shift
  got=$("$@")
  if [[ $got != *"$wanted"* ]]; then
    echo "$* printed \"$got\", which lacks \"$wanted\"." >&2
    exit 1
  fi
}

# Takes the arguments of `npm install`.
check() {
  cd "$(mktemp -d -p "$scratch")"
  echo '{}' >package.json
  npm install --loglevel error --no-audit --no-fund "$@"

  # It has no remote here, so it reaches for no GitHub.
  expect 'Left to do' env -u GITHUB_REPOSITORY node_modules/.bin/loop-router init \
    --action YOUR_ORG/loop-router@v2 --runner routine
  expect valid node_modules/.bin/loop-router validate
  echo '{"routes": [{"event": "issues.labeled", "label": "needs-ai", "loop": "ops-issue-loop"}]}' \
    >.github/ops-routing.json

  expect "$version" node_modules/.bin/loop-router --version
  expect needs-ai node_modules/.bin/loop-router routes
  expect 'loop=ops-issue-loop repo=acme/app number=7' node_modules/.bin/route-event \
    --event issues --action labeled --label needs-ai --repo acme/app --number 7
  # Each command is a file of its own, which only its use or the list of commands loads.
  expect 'ticket' node_modules/.bin/loop-router --help
  for file in action.yml dist/action.mjs dist/licenses.txt schemas/ops-routing.schema.json \
    docs/reference/commands.md CHANGELOG.md LICENSE; do
    test -s "node_modules/loop-router/$file" || { echo "The package lacks $file." >&2 && exit 1; }
  done
  diff -r "$checkout/dist" node_modules/loop-router/dist
  test "$(ls node_modules)" = loop-router || { echo 'It installed other packages.' >&2 && exit 1; }

  # As the README has it: on the PATH, for every repo.
  npm install --loglevel error --no-audit --no-fund --global --prefix "$PWD/global" "$@"
  expect "$version" global/bin/loop-router --version
  expect "$version" global/bin/route-event --version
  echo "Both commands work after npm $(npm --version) install $*"
}

pack() {
  echo "$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch")"
}

# The machine's own npm may be any, so each is installed here.
use_npm() {
  npm install --loglevel error --no-audit --no-fund --prefix "$scratch/npm-$1" "npm@$1"
  PATH="$scratch/npm-$1/node_modules/.bin:$PATH"
  expect "$1" npm --version
}

use_npm 10.9.11
check "$(pack)"
check "git+file://$checkout"

# npm 12 runs no install script and takes no git URL unless it is told to. It needs a newer Node.
PATH="$TOOLS/bin:$PATH"
use_npm 12.2.3
check "$(pack)"
check --allow-git=root "git+file://$checkout"
