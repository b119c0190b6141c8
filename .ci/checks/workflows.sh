# Beside the examples, what `init` makes of overlays that no example has.
variants=$(mktemp -d)
trap 'rm -rf "$variants"' EXIT
node --import tsx scripts/act/write-variants.ts "$variants"
mkdir -p "$variants/report/workflows"
sed -n '/^```yaml$/,/^```$/{//!p}' docs/report.md >"$variants/report/workflows/report.yml"

# Each gets a repo of its own, where one workflow can find another that it calls.
for folder in examples/* "$variants"/*; do
  repo="$variants/.repos/$(basename "$(dirname "$folder")")-$(basename "$folder")"
  mkdir -p "$repo/.git" "$repo/.github"
  cp -R "$folder/workflows" "$repo/.github"
done
workflows=(.github/workflows/*.yml "$variants"/.repos/*/.github/workflows/*.yml)
"$TOOLS/bin/actionlint" -config-file .github/actionlint.yaml "${workflows[@]}"
"$TOOLS/bin/zizmor" --offline --strict-collection --quiet --config .github/zizmor.yml \
  action.yml "${workflows[@]}"
