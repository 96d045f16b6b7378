#include "solver/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>

namespace connect4::search {
namespace {

/// A cgroup of version 2 has "QUOTA PERIOD" or "max PERIOD" in one file. Version 1 has two files,
/// and writes -1 for no quota.
std::optional<int> quotaOfGroup(const std::filesystem::path& group) {
    long long quota = 0;
    long long period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> quota;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? std::optional(static_cast<int>((quota + period - 1) / period))
                                   : std::nullopt;
}

}  // namespace

std::optional<int> coreQuota(const std::filesystem::path& root) {
    std::optional<int> least;
    std::ifstream groups(root / "proc/self/cgroup");
    // "0::/PATH" for version 2, and "4:cpu,cpuacct:/PATH" for version 1. A parent's quota binds
    // too.
    for (std::string number, controllers, path; std::getline(groups, number, ':') &&
                                                std::getline(groups, controllers, ':') &&
                                                std::getline(groups, path);) {
        for (auto group = std::filesystem::path(path).relative_path();;
             group = group.parent_path()) {
            if (const std::optional<int> quota =
                    quotaOfGroup(root / "sys/fs/cgroup" / controllers / group)) {
                least = std::min(*quota, least.value_or(*quota));
            }
            if (group.empty()) {
                break;
            }
        }
    }
    return least;
}

int usableCores() {
    int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    return std::min(cores, coreQuota("/").value_or(cores));
}

}  // namespace connect4::search
