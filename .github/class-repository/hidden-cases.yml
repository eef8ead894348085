# For a class whose students fork one repository. Copy this file into that
# repository's .github/workflows/: see docs/github.md in the course.
#
# GitHub runs the default branch's copy, whatever a pull request does to it.
# Nothing of the pull request is checked out, and no cache or artifact is read
# or written. The whole class can read the log.
name: Hidden cases

on:
  workflow_run:
    workflows: [Public cases]
    types: [completed]
  # By hand, it brings every pull request up to date.
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency: hidden-cases-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  grade:
    if: vars.COURSE_REPOSITORY != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - name: Check out the private course
        uses: actions/checkout@v7
        with:
          repository: ${{ vars.COURSE_REPOSITORY }}
          ssh-key: ${{ secrets.COURSE_DEPLOY_KEY }}
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          # A fork's run could restore the cache, with the compiled solutions in it.
          cache: false
      - name: Build the grader
        run: CGO_ENABLED=0 go build -trimpath -gcflags=all=-dwarf=false -o "$RUNNER_TEMP/grader" ./grader
      - name: Grade the pull request
        env:
          GITHUB_TOKEN: ${{ github.token }}
          GRADER_KEY: ${{ secrets.GRADER_KEY }}
          COMMIT: ${{ github.event.workflow_run.head_sha }}
        run: |
          "$RUNNER_TEMP/grader" pr "$GITHUB_REPOSITORY" ${COMMIT:+--commit "$COMMIT"}
