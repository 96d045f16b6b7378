#include "archive/notebook.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "archive/archive_text.hpp"
#include "text/unicode.hpp"

namespace connect4 {

std::filesystem::path Notebook::path() const {
    std::filesystem::path file = archive_.path();
    return file.replace_extension(".progress" + file.extension().native());
}

Notes Notebook::read() const {
    try {
        return parseNotes(decodeText(readWholeFile(path()).value_or("")));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{}:{}; mend it with a text editor, or move it away",
                                             printable(path().native()), error.what()));
    }
}

void Notebook::change(const std::function<void(Notes&)>& edit) const {
    const std::optional<LockedFile> file =
        access_ == Access::ReadWrite ? std::optional(archive_.lockToSave(path())) : std::nullopt;
    const Notes before = read();
    Notes notes = before;
    edit(notes);
    if (file && notes != before) {
        file->replace(formatNotes(notes));
    }
}

}  // namespace connect4
