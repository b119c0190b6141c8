# Moves the major tag, such as v1, to a release that has just been published.
name: Release

on:
  release:
    # Unlike `published`, this leaves out a prerelease, and takes one that is promoted.
    types: [released]

permissions: {}

jobs:
  # It runs the build's code, so it has no write token.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Require the package's own version
        run: |
          version=$(node -p 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag must be v$version, as in package.json."
            exit 1
          fi
      - run: npm ci
      - name: Require a current dist/
        run: bash -euo pipefail .ci/checks/dist.sh

  tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write # the major tag
    steps:
      - name: Move the major tag, and never backwards
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        shell: bash
        run: |
          major=${GITHUB_REF_NAME%%.*}
          releases=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1000 --json tagName --jq '.[].tagName')
          newest=$(printf '%s\n' "$releases" "$GITHUB_REF_NAME" | grep -E "^$major\.[0-9]+\.[0-9]+$" | sort -V | tail -n 1 || true)
          if [ "$GITHUB_REF_NAME" != "$newest" ]; then
            echo "::notice::$GITHUB_REF_NAME is not the newest release of $major, so $major stays."
          elif gh api --silent "repos/$GH_REPO/git/ref/tags/$major" 2>/dev/null; then
            gh api --silent -X PATCH "repos/$GH_REPO/git/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "repos/$GH_REPO/git/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
