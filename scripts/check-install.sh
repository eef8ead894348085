#!/usr/bin/env bash
# Installs the last commit in both ways, deletes the source, and works as a student.
set -euo pipefail
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export GRADER_CACHE=$scratch/cache
unset GRADER_KEY GITHUB_ACTIONS

git -c advice.detachedHead=false clone --quiet "file://$project" "$scratch/clone"
make -C "$scratch/clone" install BINDIR="$scratch/installed"
make -C "$scratch/clone" dist PLATFORMS="$(go env GOOS)/$(go env GOARCH)" DIST="$scratch/dist"
rm -rf "$scratch/clone"

(cd "$scratch/dist" && shasum -a 256 --check SHA256SUMS)
mkdir "$scratch/unpacked"
tar -xzf "$scratch"/dist/*.tar.gz -C "$scratch/unpacked" --strip-components 1

for way in installed unpacked; do
	echo "== The $way grader"
	(
		PATH=$scratch/$way:$PATH
		cd "$(mktemp -d "$scratch/student.XXXXXX")"
		grader --version
		grader init work
		cd work
		status=0
		grader run ex7 || status=$?
		if [ $status -ne 1 ]; then
			echo "The stub gave exit code $status, not 1." >&2
			exit 1
		fi
		cp "$project/solutions/ex7/ex7.go" exercises/ex7/
		grader run ex7
	)
done
echo "Both ways of installing work."
