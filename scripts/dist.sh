#!/usr/bin/env bash
# Writes an archive of the grader for each platform, and their checksums.
# Usage: dist.sh FOLDER VERSION "OS/CPU ..." GO-BUILD-FLAG...
set -euo pipefail
out=$1 version=$2 platforms=$3
shift 3

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# The archives carry exercises/ as it is now, and init refuses a stub that is filled in.
go build "$@" -o "$stage/" ./grader
(cd "$stage" && ./grader init starter >/dev/null)

mkdir "$stage/archives"
for platform in $platforms; do
	system=${platform%/*} cpu=${platform#*/}
	name=islr-grader_${version}_${system}_$cpu
	echo "Building $name"
	mkdir -p "$stage/$name/datasets"
	GOOS=$system GOARCH=$cpu go build "$@" -o "$stage/$name/" ./grader
	cp docs/install.md "$stage/$name/INSTALL.md"
	cp datasets/README.md datasets/GPL-2.txt "$stage/$name/datasets/"
	if [ "$system" = windows ]; then
		(cd "$stage" && zip -qrX "archives/$name.zip" "$name")
	else
		tar -czf "$stage/archives/$name.tar.gz" -C "$stage" "$name"
	fi
done
(cd "$stage/archives" && shasum -a 256 islr-grader_* >SHA256SUMS)

mkdir -p "$out"
rm -f "$out"/islr-grader_*.tar.gz "$out"/islr-grader_*.zip
mv "$stage"/archives/* "$out/"
echo "Wrote the archives and SHA256SUMS to $out"
