//! How much memory a program could take without pushing others out.

#[cfg(target_os = "linux")]
pub(crate) fn free_bytes() -> Option<u64> {
    use std::path::Path;

    let read = |path: &Path| std::fs::read_to_string(path).unwrap_or_default();
    let system =
        figure(&read(Path::new("/proc/meminfo")), "MemAvailable:").map(|kibibytes| kibibytes << 10);
    // A container or a service may have less, by the limit of its group or of any above it.
    let in_group = |folder: &Path, [limit, used]: [&str; 2]| {
        let [limit, used] = [limit, used].map(|name| figure(&read(&folder.join(name)), ""));
        let cached = figure(&read(&folder.join("memory.stat")), "inactive_file ").unwrap_or(0);
        Some(limit?.saturating_sub(used?.saturating_sub(cached)))
    };
    let groups = read(Path::new("/proc/self/cgroup"));
    let own = groups.lines().find_map(|line| line.strip_prefix("0::/")).unwrap_or_default();
    let own = Path::new("/sys/fs/cgroup").join(own);
    let limits = own.ancestors().map(|folder| in_group(folder, ["memory.max", "memory.current"]));
    let older = in_group(
        Path::new("/sys/fs/cgroup/memory"),
        ["memory.limit_in_bytes", "memory.usage_in_bytes"],
    );
    let addresses = rustix::process::getrlimit(rustix::process::Resource::As).current;
    limits.chain([system, older, addresses]).flatten().min()
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub(crate) fn free_bytes() -> Option<u64> {
    use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};

    let mut status =
        MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: it writes to the structure that it is given, whose size it has been told.
    (unsafe { GlobalMemoryStatusEx(&raw mut status) } != 0).then_some(status.ullAvailPhys)
}

/// As macOS tells it.
#[cfg(not(any(target_os = "linux", windows)))]
pub(crate) fn free_bytes() -> Option<u64> {
    let report =
        String::from_utf8(std::process::Command::new("vm_stat").output().ok()?.stdout).ok()?;
    let pages = figure(&report, "Pages free:")? + figure(&report, "Pages inactive:")?;
    Some(pages * figure(&report, "page size of")?)
}

/// The number after `name`.
#[cfg(not(windows))]
fn figure(text: &str, name: &str) -> Option<u64> {
    text.split_once(name)?.1.split_whitespace().next()?.trim_end_matches('.').parse().ok()
}
