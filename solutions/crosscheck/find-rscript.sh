#!/bin/sh
# Prints the path of an Rscript that has the packages ISLR2 and class. If there
# is none, installs one in the folder given, from conda-forge.
set -eu
environment=$1

for rscript in "$(command -v Rscript || true)" "$environment/bin/Rscript"; do
	if [ -x "$rscript" ] && "$rscript" --vanilla -e 'library(ISLR2); library(class)' >/dev/null 2>&1; then
		echo "$rscript"
		exit
	fi
done

if ! command -v micromamba >/dev/null; then
	echo 'crosscheck: found no Rscript on PATH with the packages ISLR2 and class.' >&2
	echo 'Install R and run install.packages(c("ISLR2", "class")), or install micromamba and try again.' >&2
	exit 1
fi
echo "crosscheck: installing R in $environment" >&2
micromamba create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge r-base r-islr2 r-class >&2
echo "$environment/bin/Rscript"
