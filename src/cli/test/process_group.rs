//! A process together with all that it starts: a process group, or on Windows a job.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
pub struct ProcessGroup(rustix::process::Pid);

#[cfg(unix)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // Orphans become our children, where `kill_strays` finds them.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let child = in_own_group(command).spawn()?;
        let leader = rustix::process::Pid::from_child(&child);
        Ok((child, Self(leader)))
    }

    pub fn kill(self) {
        // It fails if all have ended already.
        _ = rustix::process::kill_process_group(self.0, rustix::process::Signal::KILL);
    }
}

#[cfg(windows)]
pub struct ProcessGroup(win32job::Job);

#[cfg(windows)]
impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(error.into());
        }
        Ok((child, Self(job)))
    }

    pub fn kill(self) {
        drop(self.0);
    }
}

/// Gives the command a process group of its own, which the terminal's Ctrl+C does not reach. On
/// Windows Ctrl+C may end the supervisor, since that closes its job.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Kills the descendants that left the group, as those of `timeout` and `setsid` do.
#[cfg(target_os = "linux")]
pub fn kill_strays() {
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};
    use std::time::{Duration, Instant};

    let child_at = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // After the name, which is in brackets, come the state and the parent.
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
        (Pid::from_raw(parent)? == getpid()).then_some(pid)
    };
    let deadline = Instant::now() + Duration::from_secs(2);
    // Waiting fails once no child is left.
    while let Ok(ended) = wait(WaitOptions::NOHANG)
        && Instant::now() < deadline
    {
        if ended.is_none() {
            let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
            entries.filter_map(child_at).for_each(|pid| _ = kill_process(pid, Signal::KILL));
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn kill_strays() {}
