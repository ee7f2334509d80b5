// Runs one command and leaves none of its descendants alive: not when it ends, and not when standard input
// closes, which is how the wizard cancels and also what happens when the wizard is killed. A byte on standard input
// interrupts the command as Ctrl+C would. With --keep, the command is a run that outlives the wizard.

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <dirent.h>
#include <fcntl.h>
#include <fstream>
#include <optional>
#include <poll.h>
#include <sstream>
#include <string>
#include <string_view>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;

pid_t parentOf(const std::string& process) {
    std::string stat;
    std::getline(std::ifstream("/proc/" + process + "/stat"), stat, '\0');
    // The name before the last ')' can hold anything, spaces included.
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    fields >> state >> parent;
    return parent;
}

/// Qt can do this too, but tries every number up to the limit on open files, which may be a million.
void closeInheritedFiles() {
    DIR* files = opendir("/proc/self/fd");
    if (files == nullptr) {
        return;
    }
    while (const dirent* entry = readdir(files)) {
        const auto file = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
        if (file > STDERR_FILENO && file != dirfd(files)) {
            close(file);
        }
    }
    closedir(files);
}

void killChildren() {
    DIR* processes = opendir("/proc");
    if (processes == nullptr) {
        return;
    }
    while (const dirent* entry = readdir(processes)) {
        const auto process = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (process > 0 && parentOf(entry->d_name) == getpid()) {
            kill(process, SIGKILL);
        }
    }
    closedir(processes);
}

/// As a subreaper we inherit every orphan, so killing children until none is left reaches the whole tree.
void killDescendants() {
    // A process stuck in a GPU driver cannot be killed, and must not keep the wizard waiting.
    const auto deadline = std::chrono::steady_clock::now() + 3s;
    while (std::chrono::steady_clock::now() < deadline) {
        const pid_t reaped = waitpid(-1, nullptr, WNOHANG);
        if (reaped < 0) {
            return;
        }
        if (reaped == 0) {
            killChildren();
            std::this_thread::sleep_for(2ms);
        }
    }
}

/// Commands that name the same file in this variable run one at a time, whichever wizard started them.
/// The descriptor stays open, so the lock lasts as long as the command.
void waitForTurn() {
    const char* path = std::getenv("REPRO_WIZARD_TURN_FILE");
    if (const int file = path == nullptr ? -1 : open(path, O_RDWR | O_CREAT, 0666); file >= 0) {
        flock(file, LOCK_EX);
    }
}

[[noreturn]] void becomeCommand(char** command, const sigset_t& blocked) {
    sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
    setpgid(0, 0);
    waitForTurn();
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    if (nothing >= 0 && dup2(nothing, STDIN_FILENO) >= 0) {
        execvp(command[0], command);
    }
    std::perror(command[0]);
    _exit(127);
}

/// The command's wait status; a kill by SIGKILL if we were told to stop first.
int waitForEnd(pid_t command, const sigset_t& blocked) {
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {signalfd(-1, &blocked, SFD_CLOEXEC), POLLIN, 0}}};
    for (;;) {
        if (poll(watched.data(), watched.size(), -1) < 0) {
            continue;
        }
        if (char request = 0; (watched[0].revents & POLLIN) != 0 && read(STDIN_FILENO, &request, 1) == 1) {
            kill(-command, SIGINT);
            continue;
        }
        signalfd_siginfo received{};
        if (watched[0].revents != 0 || read(watched[1].fd, &received, sizeof received) < 0 ||
            received.ssi_signo != SIGCHLD) {
            kill(-command, SIGKILL);
            return SIGKILL;
        }
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == command) {
                return status;
            }
        }
    }
}

/// Waits for a run, and stops it once `folder` has a file called "stop". Returns its status as a shell gives it.
int keepRun(pid_t command, const std::string& folder, const sigset_t& blocked) {
    // A program may save a checkpoint when it is interrupted.
    constexpr std::array<std::pair<std::chrono::seconds, int>, 3> stages{
        {{0s, SIGINT}, {20s, SIGTERM}, {25s, SIGKILL}}};
    std::optional<std::chrono::steady_clock::time_point> stopped;
    std::optional<int> result;
    for (size_t sent = 0;;) {
        int status = 0;
        pid_t ended = 0;
        while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
            if (ended == command) {
                result = WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
            }
        }
        // A script that succeeds may have left its training in the background.
        if (ended < 0 || sent == stages.size() || (result.value_or(0) != 0 && !stopped)) {
            return result.value_or(128 + SIGKILL);
        }
        const timespec pause{0, 200'000'000};
        const bool isTerminated = sigtimedwait(&blocked, nullptr, &pause) == SIGTERM;
        const auto now = std::chrono::steady_clock::now();
        if (!stopped && (isTerminated || access((folder + "/stop").c_str(), F_OK) == 0)) {
            stopped = now;
        }
        if (stopped && now >= *stopped + stages.at(sent).first) {
            kill(-command, stages.at(sent++).second);
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const bool keeps = argc > 3 && std::string_view(argv[1]) == "--keep";
    if (argc < 2) {
        std::fputs("Usage: supervisor [--keep FOLDER] COMMAND [ARGUMENT...]\n", stderr);
        return 2;
    }
    closeInheritedFiles();
    // Our own session, so that a signal to the wizard's process group leaves us alive to clean up.
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGCHLD, SIGTERM, SIGINT, SIGHUP}) {
        sigaddset(&blocked, signal);
    }
    sigprocmask(SIG_BLOCK, &blocked, nullptr);

    const std::string folder = keeps ? argv[2] : "";
    // The run inherits the lock, so the kernel says whether it lives, even after a restart or our own death.
    if (const int alive = keeps ? open((folder + "/alive").c_str(), O_RDWR | O_CREAT, 0600) : -1; alive >= 0) {
        flock(alive, LOCK_EX);
    }
    const pid_t command = fork();
    if (command < 0) {
        std::perror("fork");
        return 127;
    }
    if (command == 0) {
        becomeCommand(argv + (keeps ? 3 : 1), blocked);
    }
    if (keeps) {
        const int status = keepRun(command, folder, blocked);
        killDescendants();
        std::ofstream(folder + "/status") << status << '\n';
        return 0;
    }
    const int status = waitForEnd(command, blocked);
    killDescendants();

    if (WIFSIGNALED(status)) {
        // End as the command did, without a core file of our own.
        const rlimit none{0, 0};
        setrlimit(RLIMIT_CORE, &none);
        prctl(PR_SET_DUMPABLE, 0);
        std::signal(WTERMSIG(status), SIG_DFL);
        sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
        std::raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}
