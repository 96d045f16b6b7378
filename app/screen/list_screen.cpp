#include "screen/list_screen.hpp"

namespace connect4::app {

int ListScreen::cycled(int value, int step, int lowest, int highest) {
    const int count = highest - lowest + 1;
    return ((value - lowest + step) % count + count) % count + lowest;
}

View ListScreen::view() const {
    std::vector<Row> rows;
    for (const Entry& entry : entries_) {
        Row& row = rows.emplace_back(entry.row);
        row.input = entry.change ? Row::Input::Steps : Row::Input::None;
        row.input = entry.type ? Row::Input::Text : row.input;
    }
    View view{.kind = View::Kind::Menu,
              .title = title_,
              .problem = problem_,
              .list = ListView{rows, chosen_}};
    view.offers = {{Act::Choose, "move", "Choose a line"}};
    if (const Row& row = rows.at(static_cast<std::size_t>(chosen_));
        row.input == Row::Input::Text) {
        view.field = {row.label, row.value, "(none)"};
        view.offers.insert(view.offers.begin(), {Act::Type, "a name", "Change the name"});
    } else {
        view.offers.push_back({Act::Next, "open", "Open the chosen line"});
        view.offers.push_back({Act::Step, "change", "Change what stands beside it"});
    }
    view.offers.push_back({Act::Back, leaving_, "Leave this list"});
    return view;
}

void ListScreen::act(const Action& action) {
    problem_.clear();
    const Entry entry = entries_.at(static_cast<std::size_t>(chosen_));
    if (action.act == Act::Back) {
        screens_.close();
    } else if (action.act == Act::Choose) {
        chosen_ = cycled(action.number, 0, 0, static_cast<int>(entries_.size()) - 1);
    } else if (action.act == Act::Type) {
        entry.type(action.text);
    } else if (action.act == Act::Next && entry.open) {
        entry.open();
    } else if (entry.change) {
        entry.change(action.number < 0 ? -1 : 1);
    }
    entries_ = entries();
}

}  // namespace connect4::app
