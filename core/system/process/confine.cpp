// Becomes a command that cannot change some files and folders. See ProjectView, which writes its arguments.

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <map>
#include <sched.h>
#include <string>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <vector>

namespace {

namespace fs = std::filesystem;
using Paths = std::vector<std::string>;

void need(bool worked, const std::string& what) {
    if (!worked) {
        std::perror(what.c_str());
        std::exit(126);
    }
}

/// Another name for a path, which outlasts mounts over it and has no comma or colon to upset mount options.
std::string handleOf(const std::string& path) {
    const int file = open(path.c_str(), O_PATH | O_CLOEXEC);
    need(file >= 0, path);
    return "/proc/self/fd/" + std::to_string(file);
}

void enterNamespace() {
    const std::string user = std::to_string(geteuid());
    const std::string group = std::to_string(getegid());
    const auto set = [](const std::string& name, const std::string& text) {
        need((std::ofstream("/proc/self/" + name) << text << std::flush).good(), name);
    };
    // Root does without a user namespace, in which it could not read other users' files.
    if (unshare(CLONE_NEWNS) != 0) {
        need(unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0, "user namespace");
        set("setgroups", "deny");
        set("uid_map", user + ' ' + user + " 1");
        set("gid_map", group + ' ' + group + " 1");
    }
    need(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0, "private mounts");
}

bool hasMountBelow(const std::string& folder) {
    const std::map<char, std::string> escapes{{' ', "\\040"}, {'\t', "\\011"}, {'\n', "\\012"}, {'\\', "\\134"}};
    std::string listed = " ";
    for (const char letter : folder + '/') {
        listed += escapes.contains(letter) ? escapes.at(letter) : std::string{letter};
    }
    std::string mounts;
    std::getline(std::ifstream("/proc/self/mounts"), mounts, '\0');
    return mounts.find(listed) != std::string::npos;
}

void mountOverlays(const std::string& scratch, const Paths& guarded, const Paths& writable) {
    // Without such attributes an overlay mounts, but cannot replace a folder.
    need(setxattr(scratch.c_str(), "user.test", "", 0, 0) == 0, "extended attributes in " + scratch);
    enterNamespace();
    const fs::path here = fs::current_path();
    Paths originals(writable.size());
    std::ranges::transform(writable, originals.begin(), handleOf);
    for (const std::string& path : guarded) {
        if (!fs::is_directory(path)) {
            // A remount must repeat the flags that the namespace inherited.
            struct statvfs disk{};
            need(statvfs(path.c_str(), &disk) == 0 && mount(path.c_str(), path.c_str(), "", MS_BIND, nullptr) == 0,
                 path);
            const unsigned long kept = disk.f_flag & (MS_NOSUID | MS_NODEV | MS_NOEXEC);
            need(mount("", path.c_str(), "", MS_REMOUNT | MS_BIND | MS_RDONLY | kept, nullptr) == 0, path);
            continue;
        }
        errno = EBUSY;
        need(!hasMountBelow(path), "an overlay would hide a mount below " + path);
        const auto layer = [&](const char* name) {
            const fs::path folder = fs::path(scratch) / name / fs::path(path).relative_path();
            fs::create_directories(folder);
            return handleOf(folder);
        };
        const std::string options =
            "userxattr,lowerdir=" + handleOf(path) + ",upperdir=" + layer("view") + ",workdir=" + layer("work");
        need(mount("overlay", path.c_str(), "overlay", 0, options.c_str()) == 0, "overlay on " + path);
        // The kernel settles for a read-only overlay if it cannot use the work folder.
        need(access(path.c_str(), W_OK) == 0, "overlay on " + path);
    }
    for (size_t i = 0; i < writable.size(); ++i) {
        if (std::ranges::any_of(guarded,
                                [&](const std::string& path) { return writable[i].starts_with(path + '/'); })) {
            need(mount(originals[i].c_str(), writable[i].c_str(), "", MS_BIND | MS_REC, nullptr) == 0, writable[i]);
        }
    }
    fs::current_path(here);
}

// From linux/landlock.h, which is younger than the headers that we build against.
constexpr long createRuleset = 444;
constexpr long addRule = 445;
constexpr long restrictSelf = 446;
constexpr uint64_t writeFile = 1U << 1U;
constexpr uint64_t removeAndMake = 0x1ff0;
constexpr uint64_t moveBetweenFolders = 1U << 13U;
struct [[gnu::packed]] PathRule {
    uint64_t rights;
    int32_t file;
};

/// Landlock can only allow, so this allows whatever lies beside the way to a guarded path.
void allowAllBut(const Paths& guarded, const fs::path& path, long ruleset, uint64_t rights) {
    std::error_code unreadable;
    const std::string below = (path / "").string();
    if (std::ranges::any_of(guarded, [&](const std::string& each) { return each.starts_with(below); })) {
        for (const auto& entry : fs::directory_iterator(path, unreadable)) {
            allowAllBut(guarded, entry.path(), ruleset, rights);
        }
    } else if (std::ranges::count(guarded, path.string()) == 0 && !fs::is_symlink(path, unreadable)) {
        const PathRule rule{fs::is_directory(path, unreadable) ? rights : writeFile, open(path.c_str(), O_PATH)};
        syscall(addRule, ruleset, 1, &rule, 0);
        close(rule.file);
    }
}

/// Before Linux 6.2, Landlock misses the two calls that empty a file without opening it for writing.
void refuseTruncation() {
    std::array<sock_filter, 8> steps{{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_truncate, 4, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_openat, 0, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
        BPF_STMT(BPF_ALU | BPF_AND | BPF_K, O_ACCMODE | O_TRUNC),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, O_RDONLY | O_TRUNC, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    }};
    const sock_fprog filter{steps.size(), steps.data()};
    need(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0, "seccomp");
}

void refuseWrites(const Paths& guarded, const Paths& writable) {
    const long version = syscall(createRuleset, nullptr, 0, 1);
    const uint64_t rights = writeFile | removeAndMake | (version >= 2 ? moveBetweenFolders : 0);
    const long ruleset = syscall(createRuleset, &rights, sizeof rights, 0);
    need(ruleset >= 0, "Landlock");
    allowAllBut(guarded, "/", ruleset, rights);
    for (const std::string& path : writable) {
        allowAllBut(guarded, path, ruleset, rights);
    }
    need(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(restrictSelf, ruleset, 0) == 0, "Landlock");
    refuseTruncation();
}

} // namespace

int main(int argc, char** argv) {
    Paths guarded;
    Paths writable;
    int next = 3;
    for (; next + 1 < argc && std::string(argv[next]) != "--"; next += 2) {
        need(access(argv[next + 1], F_OK) == 0, argv[next + 1]);
        (std::string(argv[next]) == "--writable" ? writable : guarded).emplace_back(argv[next + 1]);
    }
    if (next >= argc) {
        std::fputs("Usage: confine overlay|landlock SCRATCH [--guard|--writable PATH]... -- [COMMAND...]\n", stderr);
        return 2;
    }
    try {
        std::string(argv[1]) == "overlay" ? mountOverlays(argv[2], guarded, writable) : refuseWrites(guarded, writable);
    } catch (const fs::filesystem_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 126;
    }
    // Without a command, it only finds out whether this way works here.
    need(next + 1 == argc || execvp(argv[next + 1], argv + next + 1) == 0, argv[std::min(next + 1, argc - 1)]);
    return 0;
}
