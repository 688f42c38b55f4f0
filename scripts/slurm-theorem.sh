#!/usr/bin/env bash
# A Slurm job array that proves the theorem for one rank, a shard in each task.
#
#   job=$(sbatch --parsable --array=1-16 scripts/slurm-theorem.sh 9 results)
#   sbatch --dependency="afterany:${job%%;*}" --wrap 'ideal-chomp check results'
#
# After the job's id, sbatch may print a semicolon and the cluster's name, which a dependency must not have.
#
# With a Hilbert function such as 1,5,3 in place of the rank, the tasks divide the staircases of that class. Then
# `ideal-chomp theorem --class 1,5,3 --out results` joins them.
#
# All nodes must see the folder. Submit the same array again to resume: finished classes are only checked.
# Further arguments, such as --timeout 3600, go to `theorem`. Without --threads among them, a task has a thread for
# each of its CPUs. IDEAL_CHOMP names the program if it is not on PATH.
#
#SBATCH --job-name=ideal-chomp
#SBATCH --output=ideal-chomp-%A-%a.log
set -euo pipefail

if [ $# -lt 2 ] || [ "${SLURM_ARRAY_TASK_MIN:-}" != 1 ] || [ "$SLURM_ARRAY_TASK_MAX" != "$SLURM_ARRAY_TASK_COUNT" ]; then
    echo "usage: sbatch --array=1-N slurm-theorem.sh RANK|CLASS FOLDER [OPTION...]" >&2
    exit 2
fi
case $1 in
    *,*) extent=--class ;;
    *) extent=--rank ;;
esac
threads=--threads=${SLURM_CPUS_PER_TASK:-1}
for option in "${@:3}"; do
    case $option in
        --threads | --threads=*) threads='' ;;
    esac
done
exec "${IDEAL_CHOMP:-ideal-chomp}" theorem "$extent" "$1" --out "$2" "${@:3}" \
    --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" ${threads:+"$threads"}
