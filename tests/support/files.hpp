#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace connect4::test {

/// Throws if the file is missing, so that no test passes without its data.
std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, std::string_view content);

/// The content of a file in tests/data.
std::string testData(std::string_view name);

int countOf(std::string_view text, std::string_view part);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// A new folder, removed with all in it when this goes.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace connect4::test
