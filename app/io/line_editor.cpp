#include "io/line_editor.hpp"

#include <histedit.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <new>
#include <utility>

#include "io/waiting.hpp"

namespace connect4::app {
namespace {

/// libedit takes what stands between two of these to have no width.
constexpr wchar_t invisible = L'\1';
constexpr wchar_t escape = L'\x1b';

/// Marks all that has no width. Otherwise libedit would count colour codes as text, and drop
/// accents and joiners.
std::wstring withInvisiblesBracketed(const std::string& prompt) {
    std::wstring characters(prompt.size(), L'\0');
    characters.resize(
        std::min(std::mbstowcs(characters.data(), prompt.c_str(), prompt.size()), prompt.size()));
    std::wstring text;
    bool inCode = false;
    bool inBrackets = false;
    for (const wchar_t c : characters) {
        const bool takesNoRoom = inCode || wcwidth(c) <= 0;
        if (std::exchange(inBrackets, takesNoRoom) != takesNoRoom) {
            text += invisible;
        }
        text += c;
        inCode = c == escape || (inCode && c != L'm');
    }
    return text;
}

/// The Emacs control key that does the same as an arrow, Home, End or Delete. `sequence` is the
/// key's escape sequence without its first two characters. We decode these ourselves, because the
/// terminal's description may be missing, and never has the keys with Ctrl or Alt held down.
std::optional<wchar_t> controlKeyFor(std::wstring_view sequence) {
    // Up, down, right and left, three codes each for Home and End, and Delete.
    constexpr std::wstring_view keyNames = L"ABCDH17F483";
    constexpr std::wstring_view controlLetters = L"PNFBAAAEEE_";
    const std::wstring_view name = sequence.ends_with(L'~')
                                       ? sequence.substr(0, sequence.find_first_of(L";~"))
                                       : sequence.substr(sequence.size() - 1);
    const std::size_t key = name.size() == 1 ? keyNames.find(name) : std::wstring_view::npos;
    return key == std::wstring_view::npos ? std::nullopt
                                          : std::optional<wchar_t>(controlLetters[key] - L'@');
}

/// The reading of one line. libedit calls back into it, so nothing may be thrown from there.
class Editing final : public TerminalUser {
public:
    /// If the reading is given up, what had been typed is put in `unfinished`.
    Editing(EditLine* editor, std::string_view prompt, const GiveUp& giveUp,
            std::optional<std::wstring>& unfinished)
        : editor_(editor),
          giveUp_(giveUp),
          unfinished_(unfinished),
          prompt_(withInvisiblesBracketed(std::string(prompt))) {
        el_set(editor, EL_CLIENTDATA, this);
        el_wset(
            editor, EL_PROMPT_ESC, +[](EditLine* e) { return of(e).prompt_.data(); }, invisible);
        el_set(editor, EL_GETCFN, +[](EditLine* e, wchar_t* key) { return of(e).readKey(key); });
        // Echo must be off before the prompt shows, or a quick answer would appear twice.
        el_set(editor, EL_PREP_TERM, 1);
        el_resize(editor);
    }

    void release() override { el_set(editor_, EL_PREP_TERM, 0); }
    /// A new size waits for the next line, or libedit would forget what it has drawn of this one.
    void resize() override {}

    void reclaim() override {
        el_set(editor_, EL_PREP_TERM, 1);
        el_set(editor_, EL_REFRESH);
    }

    /// True if some bytes were not UTF-8, and so are missing from the line.
    bool isGarbled() const { return garbled_; }

private:
    static Editing& of(EditLine* editor) {
        void* self = nullptr;
        el_get(editor, EL_CLIENTDATA, &self);
        return *static_cast<Editing*>(self);
    }

    /// Returns the number of keys read, which is 1 or 0.
    int readKey(wchar_t* key) noexcept {
        try {
            while (readCharacter(key)) {
                if (*key != escape || readEscapedKey(key)) {
                    return 1;
                }
            }
        } catch (const std::exception&) {
            return 0;  // Interrupted is thrown again once libedit has returned.
        }
        return 0;
    }

    /// Reads the rest of an escape sequence. Returns false if it is no key that we know.
    bool readEscapedKey(wchar_t* key) {
        if (waitForEvent(Watch::Input, std::chrono::milliseconds(500)) != Readiness::Input ||
            !readCharacter(key)) {
            return false;
        }
        if (*key != L'[' && *key != L'O') {
            return *key != escape || readEscapedKey(key);
        }
        std::wstring sequence;
        while ((sequence.empty() || sequence.back() < L'@') && sequence.size() < 20 &&
               readCharacter(key)) {
            sequence += *key;
        }
        const std::optional<wchar_t> control =
            sequence.empty() ? std::nullopt : controlKeyFor(sequence);
        *key = control.value_or(0);
        return control.has_value();
    }

    bool readCharacter(wchar_t* key) {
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
                return true;
            }
        }
        return false;
    }

    bool readByte(char& byte) {
        if (!waitForInput(giveUp_)) {
            unfinished_.emplace(el_wline(editor_)->buffer, el_wline(editor_)->lastchar);
            return false;
        }
        return ::read(STDIN_FILENO, &byte, 1) == 1;
    }

    EditLine* editor_;
    const GiveUp& giveUp_;
    std::optional<std::wstring>& unfinished_;
    std::wstring prompt_;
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
    el_set(editor_.get(), EL_BIND, "^_", "ed-delete-next-char", nullptr);
}

std::optional<std::string> LineEditor::read(std::string_view prompt, const GiveUp& giveUp) {
    // NOLINTNEXTLINE(misc-const-correctness): libedit changes it.
    Editing editing(editor_.get(), prompt, giveUp, unfinished_);
    if (const auto before = std::exchange(unfinished_, std::nullopt); before && !before->empty()) {
        el_wpush(editor_.get(), before->c_str());
    }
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
    // An invalid byte is put back, so that the caller refuses the line as it would a piped one.
    return editing.isGarbled() ? line + '\xff' : line;
}

}  // namespace connect4::app
