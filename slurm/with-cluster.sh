#!/bin/sh
# Runs a command beside a two-node Slurm cluster that lives in a temporary folder.
# It needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2.
set -eu
PATH=$PATH:/usr/sbin

# In a network of its own the cluster has only loopback, and its ports are free.
if [ "${1:-}" != --inside ]; then
	exec unshare --net --uts "$0" --inside "$@"
fi
shift
ip link set lo up
ip address add 127.0.0.2/8 dev lo # glibc resolves nothing for Slurm while 127.0.0.1 is the only address
hostname localhost

dir=$(mktemp -d)
daemons=
stop() {
	status=$?
	timeout 10 scancel --me 2>/dev/null || true
	[ "$status" = 0 ] || tail -n 15 "$dir"/*.log >&2
	for pid in $daemons; do
		kill "$pid" 2>/dev/null && wait "$pid" || true
	done
	rm -rf "$dir"
}
trap stop EXIT
trap 'exit 1' INT TERM

start() {
	log=$dir/$1.log
	shift
	"$@" >"$log" 2>&1 &
	daemons="$! $daemons"
}

await() {
	deadline=$(($(date +%s) + 30))
	while [ "$(date +%s)" -lt "$deadline" ]; do
		eval "$1" && return
		sleep 0.2
	done
	echo "gave up waiting for: $1" >&2
	exit 1
}

chmod 755 "$dir" # munged wants everybody to reach its socket
mkdir "$dir/state" "$dir/node1" "$dir/node2"
export SLURM_CONF="$dir/slurm.conf"
cat >"$SLURM_CONF" <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$dir/munge.socket
StateSaveLocation=$dir/state
SlurmctldPidFile=$dir/slurmctld.pid
SlurmdPidFile=$dir/%n.pid
SlurmdSpoolDir=$dir/%n
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=node1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17001 CPUs=2 RealMemory=4096
NodeName=node2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17002 CPUs=2 RealMemory=4096
PartitionName=all Nodes=ALL Default=YES State=UP
CONF

mungekey --create --keyfile "$dir/munge.key"
start munge munged --foreground --socket "$dir/munge.socket" --key-file "$dir/munge.key" \
	--pid-file "$dir/munge.pid" --seed-file "$dir/munge.seed"
await '[ -S "$dir/munge.socket" ]'
start slurmctld slurmctld -D
start node1 slurmd -D -N node1
start node2 slurmd -D -N node2
await '[ "$(sinfo --noheader --states=idle --format=%D 2>/dev/null)" = 2 ]'

"$@"
