# Grades the pull requests in each student's private repository. It does nothing
# until the variable STUDENT_REPOSITORIES is set: see docs/github.md.
name: Grade the class

on:
  schedule:
    - cron: "23 */2 * * *"
  workflow_dispatch:
    inputs:
      force:
        description: Grade commits that are already graded
        type: boolean
        default: false

permissions:
  contents: read

# Two runs at once could each write a first comment.
concurrency: grade-class

jobs:
  grade:
    if: vars.STUDENT_REPOSITORIES != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          # A cache would hold compiled solutions.
          cache: false
      - name: Build the grader
        run: CGO_ENABLED=0 go build -trimpath -gcflags=all=-dwarf=false -o "$RUNNER_TEMP/grader" ./grader
      - name: Grade the pull requests
        env:
          GITHUB_TOKEN: ${{ secrets.CLASS_TOKEN }}
          GRADER_KEY: ${{ secrets.GRADER_KEY }}
          STUDENTS: ${{ vars.STUDENT_REPOSITORIES }}
          FORCE: ${{ inputs.force }}
        run: |
          "$RUNNER_TEMP/grader" pr --students "$STUDENTS" --force="${FORCE:-false}"
