#!/bin/bash
# Written by Repro Wizard: one run as a Slurm job. Over several nodes, srun starts this file again on each.
# Names and quoted words here are meant as plain text:
# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2100,SC2209
run=@RUN@
gpus=@GPUS@
launcher=(@LAUNCHER@)
command=(@COMMAND@)
has_torch_launcher=@HAS_TORCH_LAUNCHER@

# The command gets these signals too, and its status is still to be written.
trap : INT TERM

if [ "${1-}" = node ]; then
    read -r -a hosts <<<"$REPRO_WIZARD_HOSTS"
    rank=$SLURM_NODEID
    port=$((20000 + SLURM_JOB_ID % 100 * 100))
    export MASTER_ADDR=${hosts[0]} MASTER_PORT=$port NODE_RANK=$rank RANK=$rank WORLD_SIZE=${#hosts[@]} LOCAL_RANK=0
    # torchrun reads these, also from inside a script.
    export PET_NNODES=${#hosts[@]} PET_NODE_RANK=$rank PET_MASTER_ADDR=${hosts[0]} PET_MASTER_PORT=$port
    export PET_NPROC_PER_NODE=$((gpus > 0 ? gpus : 1))
    workers=
    for ((node = 1; node < ${#hosts[@]}; node++)); do
        workers+=${workers:+,}\"${hosts[node]}:$((port + node))\"
    done
    task='"type":"chief","index":0'
    ((rank == 0)) || task="\"type\":\"worker\",\"index\":$((rank - 1))"
    export TF_CONFIG="{\"cluster\":{\"chief\":[\"${hosts[0]}:$port\"],\"worker\":[$workers]},\"task\":{$task}}"
    if $has_torch_launcher; then
        launcher+=("--nnodes=${#hosts[@]}" "--node_rank=$rank" "--master_addr=${hosts[0]}" "--master_port=$port"
            "--nproc_per_node=$PET_NPROC_PER_NODE")
    fi
    exec ${launcher[@]+"${launcher[@]}"} "${command[@]}"
fi

if ((gpus > 0)); then
    while nvidia-smi --query-gpu=memory.used --format=csv,noheader,nounits >"$run/gpu-memory.part"; do
        mv "$run/gpu-memory.part" "$run/gpu-memory"
        sleep 10
    done 2>/dev/null &
fi
if ((SLURM_JOB_NUM_NODES > 1)); then
    REPRO_WIZARD_HOSTS=$(for name in $(scontrol show hostnames); do
        sinfo --noheader --Node --nodes "$name" --format %o | head -n 1
    done | xargs)
    export REPRO_WIZARD_HOSTS SRUN_CPUS_PER_TASK=${SLURM_CPUS_PER_TASK-1}
    touch "$run/has-step"
    srun --ntasks-per-node=1 --kill-on-bad-exit=1 /bin/bash "$run/batch.sh" node
else
    ${launcher[@]+"${launcher[@]}"} "${command[@]}"
fi
echo $? >"$run/status.part"
mv "$run/status.part" "$run/status"
