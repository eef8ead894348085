#!/bin/sh
#SBATCH --job-name=grader
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=1G
#SBATCH --time=01:00:00
#SBATCH --output=grader-%A-%a.log
#
# Grades one shard of a class in each task of a job array. In the course's folder:
#
#   sbatch --wait --array=0-3 slurm/grade.sbatch 4 OUT SUBMISSIONS [FLAG...]
#   grader merge OUT/shards/* --out OUT
#
# The flags are those of grader batch. The number of shards is an argument, not
# the array's size, so that --array=2 reruns that task alone.
set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
	echo "usage: sbatch --array=0-3 slurm/grade.sbatch 4 OUT SUBMISSIONS [FLAG...]" >&2
	exit 2
fi
shards=$1 out=$2
shift 2

exec "${GRADER:-grader}" batch --jobs "${SLURM_CPUS_PER_TASK:-1}" \
	--shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out/shards/$SLURM_ARRAY_TASK_ID" "$@"
