// Saved games and progress, out to files and in from them.

#include <fmt/format.h>

#include <stdexcept>

#include "archive/archive_text.hpp"
#include "archive/importing.hpp"
#include "text/unicode.hpp"
#include "views/screens.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

std::string importedInWords(const Imported& imported) {
    std::string words = imported.hasProgress ? "That progress has been merged with yours. " : "";
    words += imported.hasGames() ? fmt::format("Games added: {}. ", imported.added) : "";
    words +=
        imported.knownAlready > 0 ? fmt::format("Here already: {}. ", imported.knownAlready) : "";
    words +=
        imported.damaged > 0 ? fmt::format("Damaged, and left out: {}.", imported.damaged) : "";
    return std::string(trim(words));
}

class TransferScreen final : public Screen {
public:
    explicit TransferScreen(Navigator& screens) : screens_(screens) {}

    void enter() override {
        view_.downloads.clear();
        try {
            const ProgressFile progress = screens_.store().progressFile();
            offer("Export games", "games.txt", progress.archive().path());
            offer("Export progress", "games.progress.txt", progress.path());
        } catch (const std::runtime_error& error) {
            view_.problem = asSentence(error.what());
        }
    }

    View view() const override { return view_; }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
            return;
        }
        try {
            view_.text = importedInWords(importFile(screens_.store().progressFile(), action.text));
            view_.problem = screens_.readSettings();
            enter();
        } catch (const std::runtime_error& error) {
            view_.text = "Nothing was imported.";
            view_.problem = asSentence(error.what());
        }
    }

private:
    void offer(const char* label, const char* name, const Storage::Path& path) {
        std::string bytes = screens_.store().archive().storage()->read(path).value_or("");
        if (bytes.size() > longestTransfer) {
            throw std::runtime_error(fmt::format("{} is over 16 MB; copy the file itself", name));
        }
        if (!bytes.empty()) {
            view_.downloads.push_back({label, name, decodeText(std::move(bytes))});
        }
    }

    Navigator& screens_;
    View view_{.kind = View::Kind::Text,
               .title = "Export or import",
               .text =
                   "Your saved games and your progress are two text files, which any connect4 can "
                   "read. Importing one adds only what is not here yet.",
               .offers = {{Act::Import, "import a file", "Add the games or the progress of a file"},
                          backOffer()}};
};

}  // namespace

NewScreen transferScreen(Navigator& screens) {
    return std::make_unique<TransferScreen>(screens);
}

}  // namespace connect4::app
