#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <map>
#include <set>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <tuple>

#include "storage/descriptor.hpp"
#include "storage/storage.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

namespace fs = std::filesystem;
using FileStatus = struct stat;

[[noreturn]] void fail(std::string_view action, const fs::path& path, std::string_view reason) {
    throw std::runtime_error(
        fmt::format("can't {} {}: {}", action, printable(path.native()), reason));
}

[[noreturn]] void failWithErrno(std::string_view action, const fs::path& path) {
    fail(action, path, std::generic_category().message(errno));
}

void checkSize(std::string_view action, const fs::path& path, std::size_t bytes) {
    if (bytes > maxFileBytes) {
        fail(action, path,
             fmt::format("a saved-games file has a limit of {} MB", maxFileBytes >> 20));
    }
}

/// Unlike fs::canonical, it follows a link to a file that isn't there yet.
fs::path followLinks(fs::path path) {
    constexpr int maxLinks = 40;
    std::error_code ignored;
    for (int followed = 0; fs::is_symlink(path, ignored); ++followed) {
        if (followed == maxLinks) {
            fail("write", path, "its symbolic links form a loop");
        }
        path = path.parent_path() / fs::read_symlink(path);
    }
    return path;
}

fs::path hiddenBeside(const fs::path& path, std::string_view suffix) {
    return path.parent_path() / fmt::format(".{}.connect4-{}", path.filename().native(), suffix);
}

// The lock has a file of its own: saving replaces the archive, and a lock on it would go too.
fs::path lockPathFor(const fs::path& path) {
    return hiddenBeside(path, "lock");
}

bool isSameFile(const Descriptor& descriptor, const fs::path& path) {
    FileStatus opened{};
    FileStatus named{};
    return fstat(descriptor.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool writeAndSync(const Descriptor& file, std::string_view content) {
    while (!content.empty()) {
        const ssize_t written = write(file.number(), content.data(), content.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        content.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return fsync(file.number()) == 0;
}

/// Failures are ignored, because the file system or our rights may not allow this.
void copyOwnerAndMode(const FileStatus& from, const Descriptor& to) {
    if (fchown(to.number(), from.st_uid, from.st_gid) != 0) {
        std::ignore = fchown(to.number(), static_cast<uid_t>(-1), from.st_gid);
    }
    fchmod(to.number(), from.st_mode & 07777);
}

class FileLock final : public Storage::Lock {
public:
    FileLock(fs::path path, Descriptor lock) : path_(std::move(path)), lock_(std::move(lock)) {}
    ~FileLock() override { unlink(lockPathFor(path_).c_str()); }

    /// Keeps the file's mode, and its owner if it may. Refuses a read-only file, even for root.
    void replace(std::string_view content) override {
        checkSize("write", path_, content.size());
        FileStatus old{};
        const bool existed = stat(path_.c_str(), &old) == 0;
        if (existed && ((old.st_mode & 0222) == 0 || access(path_.c_str(), W_OK) != 0)) {
            fail("write", path_, "it is read-only");
        }

        // The temporary file has a fixed name, so that crashes leave at most one behind.
        const fs::path temporary = hiddenBeside(path_, "new");
        unlink(temporary.c_str());
        Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                             existed ? 0600 : 0666));
        if (file.isOpen() && existed) {
            copyOwnerAndMode(old, file);
        }
        // The file is closed first, because a Windows share can't rename an open file.
        if (!file.isOpen() || !writeAndSync(file, content) || !file.close() ||
            rename(temporary.c_str(), path_.c_str()) != 0) {
            const std::string reason = std::generic_category().message(errno);
            unlink(temporary.c_str());
            fail("write", path_, reason);
        }
        // Failure is ignored: the new file is in place, and not every system can sync a folder.
        const Descriptor folder(open((path_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
        if (folder.isOpen()) {
            fsync(folder.number());
        }
    }

    void remove() override { unlink(path_.c_str()); }

private:
    fs::path path_;
    Descriptor lock_;
};

class FileStorage final : public Storage {
public:
    explicit FileStorage(Patience patience) : patience_(std::move(patience)) {}

    std::optional<std::string> read(const Path& path) override {
        const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
        if (!file.isOpen() && errno == ENOENT) {
            return std::nullopt;
        }
        FileStatus status{};
        if (!file.isOpen() || fstat(file.number(), &status) != 0) {
            failWithErrno("read", path);
        }
        const auto size = static_cast<std::size_t>(status.st_size);
        checkSize("read", path, size);

        std::array<char, 65536> buffer{};
        std::string content;
        // With room to add a game, which would otherwise double the memory.
        content.reserve(size + buffer.size());
        while (const ssize_t count = ::read(file.number(), buffer.data(), buffer.size())) {
            if (count < 0) {
                failWithErrno("read", path);
            }
            checkSize("read", path, content.size() + static_cast<std::size_t>(count));
            content.append(buffer.data(), static_cast<std::size_t>(count));
        }
        return content;
    }

    std::unique_ptr<Lock> lock(const Path& path) override {
        constexpr std::chrono::milliseconds pause(5);
        for (std::chrono::milliseconds waited(0);; waited += pause) {
            if (std::unique_ptr<Lock> locked = tryLock(path)) {
                return locked;
            }
            if (patience_ && !patience_(path, waited)) {
                fail("write", path, "another program is still using it");
            }
            std::this_thread::sleep_for(pause);
        }
    }

    /// If `path` is a symbolic link, the file is the one that it points to.
    std::unique_ptr<Lock> tryLock(const Path& path) override {
        std::error_code ignored;
        if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) {
            fail("write", path, "it is not an ordinary file");
        }
        const fs::path target = followLinks(path);
        const fs::path lockPath = lockPathFor(target);
        while (true) {
            constexpr int flags = O_CREAT | O_NOFOLLOW | O_CLOEXEC;
            Descriptor descriptor(open(lockPath.c_str(), O_RDWR | flags, 0666));
            if (!descriptor.isOpen() && errno == EACCES) {
                // The lock file may be another user's. Only network file systems need it writable.
                descriptor = Descriptor(open(lockPath.c_str(), O_RDONLY | flags, 0666));
            }
            if (!descriptor.isOpen() && errno == ENOENT) {
                fail("write", target, "its folder does not exist");
            }
            if (descriptor.isOpen() && flock(descriptor.number(), LOCK_EX | LOCK_NB) == 0) {
                // The previous holder removes the lock file, so the one we opened may be gone.
                if (isSameFile(descriptor, lockPath)) {
                    return std::make_unique<FileLock>(target, std::move(descriptor));
                }
            } else if (errno == EWOULDBLOCK) {
                return nullptr;
            } else if (errno != EINTR) {
                failWithErrno("write", target);
            }
        }
    }

    std::vector<Path> filesIn(const Path& folder) override {
        std::error_code ignored;
        std::multimap<fs::file_time_type, Path> byAge;
        for (const Path& file : std::set<Path>(fs::directory_iterator(folder, ignored), {})) {
            byAge.emplace(fs::last_write_time(file, ignored), file);
        }
        std::vector<Path> files;
        for (const auto& [time, file] : byAge) {
            files.insert(files.begin(), file);
        }
        return files;
    }

    /// Makes the parent folders too. All are private to their owner, as the XDG rules ask.
    void makeFolder(const Path& folder) override {
        fs::path above;
        for (const fs::path& name : folder) {
            above /= name;
            mkdir(above.c_str(), 0700);
        }
    }

    Path resolve(const Path& file) override {
        std::error_code ignored;
        const Path full = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
        return fs::is_directory(full.parent_path(), ignored) ? full : Path();
    }

private:
    Patience patience_;
};

}  // namespace

std::shared_ptr<Storage> fileStorage(Patience patience) {
    return std::make_shared<FileStorage>(std::move(patience));
}

}  // namespace connect4
