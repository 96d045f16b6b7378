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

const std::map<std::string_view, std::string_view>& filesOfThePage() {
    static const std::map<std::string_view, std::string_view> files{
#include "page_files.inc"
    };
    return files;
}

/// It is empty for a kind of file that the site does not have.
std::string typeOfFile(const std::filesystem::path& file) {
    static const std::map<std::string, std::string> types{
        {".html", "text/html"},        {".js", "text/javascript"},
        {".css", "text/css"},          {".svg", "image/svg+xml"},
        {".png", "image/png"},         {".json", "application/json"},
        {".wasm", "application/wasm"}, {".bin", "application/octet-stream"}};
    const auto found = types.find(file.extension());
    return found == types.end() ? "" : found->second;
}

/// An index tells its script what kind of server it is on. It is empty if `html` is no index.
std::string indexFor(std::string html, std::string_view visitor) {
    constexpr std::string_view blank = R"(data-visitor="")";
    const std::size_t place = html.find(blank);
    return place == std::string::npos ? "" : html.insert(place + blank.size() - 1, visitor);
}

}  // namespace

Files::Files(std::string_view visitor)
    : index_(indexFor(std::string(filesOfThePage().at("/index.html")), visitor)) {}

Files Files::ofSite(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    Files files;
    files.index_ = indexFor(fileStorage()->read(folder / "index.html").value_or(""), "club");
    if (files.index_.empty()) {
        throw std::runtime_error(fmt::format(
            "{} is not the site of this release; scripts/site builds that in build/site",
            printable(folder.native())));
    }
    for (auto entry = fs::recursive_directory_iterator(folder); entry != end(entry); ++entry) {
        if (entry->path().filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_symlink() && entry->is_regular_file() &&
                   !typeOfFile(entry->path()).empty()) {
            files.site_['/' + entry->path().lexically_relative(folder).native()] =
                fileStorage()->read(entry->path()).value_or("");
        }
    }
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
    Reply reply{.type = typeOfFile(path), .isOfTheSite = !site_.empty()};
    if (path == "/" || path == "/index.html") {
        reply.type = "text/html";
        reply.file = index_;
    } else if (const auto file = site_.find(path); file != site_.end()) {
        reply.file = file->second;
        reply.isLasting = path.starts_with("/v-") || path.starts_with("/book-");
    } else if (site_.empty() && filesOfThePage().contains(path)) {
        reply.file = filesOfThePage().at(path);
    } else {
        return {404, "There is nothing here.\n"};
    }
    return reply;
}

}  // namespace connect4::app::web
