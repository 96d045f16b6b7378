#include "io/line_editor.hpp"

#include <histedit.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cwchar>
#include <new>

#include "io/waiting.hpp"

namespace connect4::app {
namespace {

/// Brackets what takes no room in a prompt.
constexpr char invisible = '\1';

std::string withColorsBracketed(std::string_view prompt) {
    std::string text;
    bool inCode = false;
    for (const char c : prompt) {
        if (c == '\x1b') {
            text += invisible;
            inCode = true;
        }
        text += c;
        if (inCode && c == 'm') {
            text += invisible;
            inCode = false;
        }
    }
    return text;
}

/// The reading of one line. libedit calls back into it, so nothing may be thrown from there.
class Editing final : public TerminalUser {
public:
    Editing(EditLine* editor, std::string_view prompt)
        : editor_(editor), prompt_(withColorsBracketed(prompt)) {
        el_set(editor, EL_CLIENTDATA, this);
        el_set(editor, EL_PROMPT_ESC, +[](EditLine* e) { return of(e).prompt_.data(); }, invisible);
        el_set(editor, EL_GETCFN, +[](EditLine* e, wchar_t* key) { return of(e).readKey(key); });
        // Before the prompt shows, or the terminal would echo a quick answer too.
        el_set(editor, EL_PREP_TERM, 1);
        el_resize(editor);
    }

    void release() override { el_set(editor_, EL_PREP_TERM, 0); }
    void resize() override { el_resize(editor_); }

    void reclaim() override {
        el_set(editor_, EL_PREP_TERM, 1);
        el_set(editor_, EL_REFRESH);
    }

    /// Some bytes were not UTF-8, and are missing from the line.
    bool isGarbled() const { return garbled_; }

private:
    static Editing& of(EditLine* editor) {
        void* self = nullptr;
        el_get(editor, EL_CLIENTDATA, &self);
        return *static_cast<Editing*>(self);
    }

    /// Returns how many it read.
    int readKey(wchar_t* key) noexcept {
        constexpr auto invalid = static_cast<std::size_t>(-1);
        std::mbstate_t state{};
        for (char byte = 0; readByte(byte);) {
            std::size_t length = std::mbrtowc(key, &byte, 1, &state);
            if (length == invalid) {
                // The byte that shows a character to be broken may be a good one, such as Enter.
                garbled_ = true;
                state = {};
                length = std::mbrtowc(key, &byte, 1, &state);
            }
            if (length <= 1) {
                return 1;
            }
        }
        return 0;
    }

    static bool readByte(char& byte) noexcept {
        try {
            while (waitForEvent(Watch::Input) == Readiness::Nothing) {
            }
            return ::read(STDIN_FILENO, &byte, 1) == 1;
        } catch (const std::exception&) {
            return false;  // Interrupted is thrown again once libedit has returned.
        }
    }

    EditLine* editor_;
    std::string prompt_;
    bool garbled_ = false;
};

EditLine* newEditor() {
    // All our text is UTF-8, whatever the locale says.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    // On a terminal that it doesn't know, libedit works well enough, but complains.
    static std::FILE* const nowhere = std::fopen("/dev/null", "we");
    return el_init("connect4", stdin, stdout, nowhere != nullptr ? nowhere : stderr);
}

}  // namespace

LineEditor::LineEditor() : history_(history_init(), history_end), editor_(newEditor(), el_end) {
    if (!history_ || !editor_) {
        throw std::bad_alloc();
    }
    HistEvent ignored{};
    ::history(history_.get(), &ignored, H_SETSIZE, 100);
    ::history(history_.get(), &ignored, H_SETUNIQUE, 1);
    el_set(editor_.get(), EL_HIST, ::history, history_.get());
    el_set(editor_.get(), EL_EDITOR, "emacs");
}

std::optional<std::string> LineEditor::read(std::string_view prompt) {
    Editing editing(editor_.get(), prompt);  // NOLINT(misc-const-correctness): libedit changes it.
    int length = 0;
    const char* const typed = el_gets(editor_.get(), &length);
    std::fflush(stdout);
    throwIfInterrupted();
    std::string line = typed != nullptr ? typed : "";
    if (!line.ends_with('\n')) {
        return std::nullopt;
    }
    line.pop_back();
    if (HistEvent ignored{}; !line.empty()) {
        ::history(history_.get(), &ignored, H_ENTER, line.c_str());
    }
    // Whoever reads the line refuses it for what it was.
    return editing.isGarbled() ? line + '\xff' : line;
}

}  // namespace connect4::app
