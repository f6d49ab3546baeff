//! Finds out how much memory the program could take without pushing other programs out.

use sysinfo::{CGroupLimits, ProcessRefreshKind, ProcessesToUpdate, System};

/// Returns the bytes that are free under the tightest limit, or `None` if the system does not say.
pub(crate) fn free_bytes() -> Option<u64> {
    let mut system = System::new().ok()?;
    let mut limits = vec![free_in_computer(&mut system)];
    if cfg!(target_os = "linux") {
        // A container or a service may have less, by the limit of a control group.
        limits.push(system.cgroup_limits().map(free_in_group));
        limits.push(own_group(&mut system).map(free_in_group));
    }
    #[cfg(target_os = "linux")]
    limits.push(address_space_limit());
    limits.into_iter().flatten().min()
}

fn free_in_computer(system: &mut System) -> Option<u64> {
    system.refresh_memory();
    // On macOS, `available_memory` includes what other programs are using. Elsewhere it equals this.
    match system.total_memory() {
        0 => None,
        total => Some(total.saturating_sub(system.used_memory())),
    }
}

/// Counts cached files as free, since the kernel drops them on demand. `free_memory` does not, and
/// is close to zero in any container that has read enough files.
fn free_in_group(group: CGroupLimits) -> u64 {
    group.total_memory.saturating_sub(group.rss)
}

/// Returns the limits of this process's control group, which include those of the groups above it.
fn own_group(system: &mut System) -> Option<CGroupLimits> {
    let pid = sysinfo::get_current_pid().ok()?;
    let this_process = ProcessesToUpdate::Some(&[pid]);
    system.refresh_processes_specifics(this_process, false, ProcessRefreshKind::nothing());
    system.process(pid)?.cgroup_limits()
}

/// Returns the limit that `ulimit -v` sets, which sysinfo does not report.
#[cfg(target_os = "linux")]
fn address_space_limit() -> Option<u64> {
    rustix::process::getrlimit(rustix::process::Resource::As).current
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_says_how_much_is_free() {
        assert!(free_bytes().is_some_and(|bytes| bytes > 0));
    }

    #[test]
    fn a_container_full_of_cached_files_still_has_room() {
        let group =
            CGroupLimits { total_memory: 8 << 30, free_memory: 0, free_swap: 0, rss: 1 << 30 };
        assert_eq!(free_in_group(group), 7 << 30);
    }
}
