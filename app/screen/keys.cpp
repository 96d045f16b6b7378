#include "screen/keys.hpp"

#include <fmt/format.h>

#include <map>

namespace connect4::app {
namespace {

/// Of two that are offered with one letter, the first gets it.
const std::map<Act, char> letters{
    {Act::Back, 'q'},    {Act::Undo, 'u'},     {Act::Redo, 'r'},     {Act::Hint, 'h'},
    {Act::Threats, 't'}, {Act::Explain, 'x'},  {Act::Verdicts, 'v'}, {Act::Analyse, 'b'},
    {Act::PlayOn, 'p'},  {Act::Save, 's'},     {Act::Share, 'w'},    {Act::Review, 'e'},
    {Act::Load, 'l'},    {Act::Restart, 'n'},  {Act::Rematch, 'p'},  {Act::Animation, 'a'},
    {Act::Chat, 'c'},    {Act::Resign, 'g'},   {Act::Claim, 'k'},    {Act::Invitation, 'i'},
    {Act::Yes, 'y'},     {Act::No, 'n'},       {Act::NextStep, 'n'}, {Act::Previous, 'b'},
    {Act::Skip, 'n'},    {Act::Harder, '+'},   {Act::Easier, '-'},   {Act::SetUp, 'e'},
    {Act::Clear, 'c'},   {Act::WholeGame, 'w'}};

const std::map<Act, std::string> keyNames{
    {Act::Next, "Enter"},     {Act::Step, "Left/Right"}, {Act::Jump, "Up/Down"},
    {Act::Choose, "Up/Down"}, {Act::Type, "Type"},       {Act::Paste, "Paste"},
    {Act::Dismiss, "Esc"},    {Act::SwitchSide, "Tab"},  {Act::Remove, "Backspace"}};

std::string nameOfKey(Act act, const View& view) {
    if (act == Act::Drop) {
        return fmt::format("1-{}", view.board->diagram.game.size().columns());
    }
    // While a line is typed, letters are text.
    if (view.field && letters.contains(act)) {
        return act == Act::Back ? "Esc" : "Tab";
    }
    return letters.contains(act) ? std::string(1, letters.at(act)) : keyNames.at(act);
}

std::string otherWaysTo(Act act, const View& view) {
    if (act == Act::Drop || act == Act::Choose) {
        return "; or click";
    }
    if (act == Act::Back && !view.field) {
        return "; so does Esc";
    }
    return act == Act::Step && view.board ? "; Home and End jump" : "";
}

/// What a key that is no letter may mean, the likeliest first.
std::vector<Action> meaningsOf(const Input& input, const View& view) {
    using enum Input::Key;
    constexpr int farthest = Size::maxSide * Size::maxSide;
    const int row = view.list ? view.list->chosen : 0;
    switch (input.key) {
    case Text:
    case Enter:
        return input.isConfirm() ? std::vector<Action>{{Act::Next}} : std::vector<Action>();
    case Escape:
        return {{Act::Dismiss}, {Act::Back}};
    case Backspace:
        return {{Act::Remove}, {view.lines ? Act::Undo : Act::Remove}};
    case Tab:
        return {
            {Act::SwitchSide},
            view.kind == View::Kind::Games ? Action{Act::Review} : Action{Act::Choose, row + 1}};
    case Left:
    case Right:
        return {{Act::Step, input.across()}};
    case Home:
    case End:
        return {{Act::Step, input.key == Home ? -farthest : farthest}};
    case Up:
    case Down:
        return {{Act::Choose, row + input.down()}, {Act::Jump, input.down()}, {Act::SwitchSide}};
    case Paste:
        return {{Act::Paste, 0, input.text}};
    default:
        return {};
    }
}

}  // namespace

std::vector<KeyHelp> keysOf(const View& view) {
    std::vector<KeyHelp> keys;
    if (view.kind == View::Kind::Text && !view.table.empty()) {
        keys.push_back({"Up/Down", "scroll", ""});
    }
    for (const Offer& offer : view.offers) {
        if (!offer.isOff) {
            keys.push_back({nameOfKey(offer.act, view), offer.isMain ? offer.label : "",
                            offer.help + otherWaysTo(offer.act, view)});
        }
        if (offer.act == Act::Drop && view.offerOf(Act::Step) == nullptr) {
            keys.push_back({"Left, Right", "", "Choose a column"});
            keys.push_back({view.offerOf(Act::Next) != nullptr ? "Space" : "Enter, Space", "",
                            "Drop a disc in the chosen column"});
        }
        if (offer.act == Act::Verdicts && !offer.isOff) {
            keys.push_back({"", "", "W5 a win in 5, L3 a loss in 3, = a draw,"});
            keys.push_back({"", "", "?1 unknown, and likeliest to be best"});
        }
    }
    return keys;
}

std::vector<Action> actionsFor(const Input& input, const View& view) {
    if (std::string text = view.field ? view.field->text : ""; view.field && input.edit(text)) {
        return {{Act::Type, 0, text}};
    }
    for (const Offer& offer : view.offers) {
        // '+' needs Shift on most keyboards.
        if ((letters.contains(offer.act) && input.is(letters.at(offer.act))) ||
            (offer.act == Act::Harder && input.is('='))) {
            return {{offer.act}};
        }
    }
    for (const Action& action : meaningsOf(input, view)) {
        if (view.offerOf(action.act) != nullptr) {
            return {action};
        }
    }
    return {};
}

}  // namespace connect4::app
