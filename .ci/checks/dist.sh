# What is generated and committed must be what the source gives. The build runs in a copy, so that
# the other checks still test the committed files.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git clone --quiet . "$copy"
# A link would change the paths that esbuild writes into the bundle.
cp -al node_modules "$copy" 2>/dev/null || cp -a node_modules "$copy"
cd "$copy"
npm run --silent bundle

# Unlike `git diff`, this sees new files.
changes=$(git status --porcelain --untracked-files=all)
if [ -n "$changes" ]; then
  printf '%s\nThese differ from a fresh build. Run "npm run bundle" and commit them.\n' "$changes" >&2
  exit 1
fi
