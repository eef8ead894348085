# Pushing a tag such as v1.2.0 drafts a release with the archives of make dist.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
          # Solutions are compiled here, and others can restore a cache.
          cache: false
      - name: Check the course, and that the grader holds no solution
        run: |
          make verify KEYS=20
          go test ./grader -run TestNothingPrivateIsHandedOut
      - name: Check both ways of installing
        run: make check-install
      - name: Build the archives
        run: make dist VERSION="$GITHUB_REF_NAME"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
