# shellcheck shell=bash
# Makes and enters a Debian that has no compiler. It needs root.

# Whatever is mounted or started in these namespaces ends with them.
isolated() { unshare --mount --pid --fork --kill-child --mount-proc "$@"; }

# make_debian SUITE FOLDER [PACKAGE...]
make_debian() {
  isolated debootstrap --variant=minbase "$1" "$2" >/dev/null
  cp /etc/hosts "$2/etc/hosts"
  echo force-unsafe-io >"$2/etc/dpkg/dpkg.cfg.d/throwaway"
  in_debian "$2" root DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${@:3}" >/dev/null
  chroot "$2" useradd --create-home newcomer
}

# in_debian FOLDER USER [NAME=VALUE...] COMMAND...
in_debian() {
  # shellcheck disable=SC2016 # The inner shell expands them.
  isolated sh -ec '
    mount --bind "$0" "$0"
    mount -t proc proc "$0/proc"
    mount -t tmpfs shm "$0/dev/shm"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$0/dev/pts"
    user=$1 && shift
    exec chroot --userspec="$user:$user" "$0" env -i HOME="/home/$user" PATH=/usr/bin:/usr/sbin LC_ALL=C.UTF-8 "$@"' "$@"
}
