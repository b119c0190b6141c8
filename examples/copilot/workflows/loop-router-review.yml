# Made by `loop-router init --runner copilot --action YOUR_ORG/loop-router@v2`. Checksum: 10347e9187e3
name: loop-router review
permissions: {}
on:
  pull_request_review: { types: [submitted, dismissed] }
jobs:
  reviewed: # only ends, which wakes the router. A pull request can change this job, so give it no secret
    if: >-
      (github.event.review.state != 'commented' && contains(github.event.pull_request.labels.*.name, 'ops/auto-merge'))
    runs-on: ubuntu-slim
    steps: [{ run: 'true' }]
