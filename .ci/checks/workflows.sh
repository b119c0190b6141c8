workflows=(.github/workflows/*.yml examples/*/workflows/*.yml)
"$TOOLS/bin/actionlint" "${workflows[@]}"
"$TOOLS/bin/zizmor" --offline --strict-collection --quiet --config .github/zizmor.yml \
  action.yml "${workflows[@]}"
