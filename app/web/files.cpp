#include "web/files.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "io/qr_code.hpp"
#include "storage/storage.hpp"
#include "text/unicode.hpp"

// The script is longer than the 64 KB that the standard asks a compiler to take in one literal.
#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace connect4::app::web {
namespace {

/// Returns the MIME type, which is empty for a kind of file that the site does not have.
std::string typeOfFile(const std::filesystem::path& file) {
    static const std::map<std::string, std::string> types{
        {".html", "text/html"},        {".js", "text/javascript"},
        {".css", "text/css"},          {".svg", "image/svg+xml"},
        {".png", "image/png"},         {".json", "application/json"},
        {".wasm", "application/wasm"}, {".bin", "application/octet-stream"}};
    const auto found = types.find(file.extension());
    return found == types.end() ? "" : found->second;
}

/// Writes `visitor` into an index page. Returns false if `html` has no place for it.
bool fillInVisitor(std::string& html, std::string_view visitor) {
    constexpr std::string_view blank = R"(data-visitor="")";
    const std::size_t place = html.find(blank);
    if (place != std::string::npos) {
        html.insert(place + blank.size() - 1, visitor);
    }
    return place != std::string::npos;
}

}  // namespace

Files::Files(std::string_view visitor)
    : contents_{
#include "page_files.inc"
      } {
    fillInVisitor(contents_["/index.html"], visitor);
}

Files Files::ofSite(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::string index = fileStorage()->read(folder / "index.html").value_or("");
    if (!fillInVisitor(index, "club")) {
        throw std::runtime_error(fmt::format(
            "{} is not the site of this release; scripts/site builds that in build/site",
            printable(folder.native())));
    }
    Files files;
    files.isSite_ = true;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != end(entry); ++entry) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_symlink() && entry->is_regular_file() &&
                   !typeOfFile(entry->path()).empty()) {
            files.contents_['/' + entry->path().lexically_relative(folder).native()] =
                fileStorage()->read(entry->path()).value_or("");
        }
    }
    files.contents_["/index.html"] = index;
    return files;
}

Reply Files::answer(const Request& request) const {
    constexpr std::size_t longestLink = 200;
    if (const std::string link(request.argument("of"));
        request.route == "GET /api/qr.svg" && !link.empty() && link.size() <= longestLink) {
        return {200, qrCodeAsSvg(link), "image/svg+xml"};
    }
    const std::string_view route = request.route;
    const bool isRead = route.starts_with("GET ") || route.starts_with("HEAD ");
    const std::string_view path = isRead ? route.substr(route.find(' ') + 1) : "";
    const auto file = contents_.find(path == "/" ? "/index.html" : path);
    if (file == contents_.end()) {
        return {404, "There is nothing here.\n"};
    }
    return {.type = typeOfFile(file->first),
            .file = file->second,
            .isLasting = path.starts_with("/v-") || path.starts_with("/book-"),
            .isOfTheSite = isSite_};
}

}  // namespace connect4::app::web
