#include "archive/progress_file.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace connect4 {

std::filesystem::path ProgressFile::path() const {
    std::filesystem::path file = archive_.path();
    return file.replace_extension(".progress" + file.extension().native());
}

Progress ProgressFile::read() const {
    try {
        return parseProgress(decodeText(archive_.storage()->read(path()).value_or("")));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{}:{}; mend it with a text editor, or move it away",
                                             printable(path().native()), error.what()));
    }
}

void ProgressFile::change(const std::function<void(Progress&)>& edit) const {
    const auto file = isReadOnly() ? nullptr : archive_.lockToSave(path());
    const Progress before = read();
    Progress progress = before;
    edit(progress);
    if (file && progress != before) {
        file->replace(formatProgress(progress));
    }
}

}  // namespace connect4
