#include "page/messages.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "page/board_json.hpp"

namespace connect4::app::page {
namespace {

/// What is not here has no place on the page.
const std::map<Act, std::string_view>& actNames() {
    using enum Act;
    static const std::map<Act, std::string_view> names{
        {Next, "next"},         {Back, "back"},       {Step, "step"},
        {Jump, "jump"},         {Choose, "choose"},   {Type, "type"},
        {Paste, "paste"},       {Import, "import"},   {Drop, "drop"},
        {Undo, "undo"},         {Redo, "redo"},       {Hint, "hint"},
        {Threats, "threats"},   {Explain, "explain"}, {Dismiss, "dismiss"},
        {Verdicts, "verdicts"}, {Analyse, "analyse"}, {PlayOn, "play-on"},
        {Save, "save"},         {Review, "review"},   {Load, "load"},
        {Restart, "restart"},   {Rematch, "rematch"}, {Chat, "chat"},
        {Resign, "resign"},     {Claim, "claim"},     {Invitation, "invitation"},
        {Yes, "yes"},           {No, "no"},           {NextStep, "next-step"},
        {Previous, "previous"}, {Skip, "skip"},       {Harder, "harder"},
        {Easier, "easier"},     {SetUp, "set-up"},    {SwitchSide, "switch-side"},
        {Remove, "remove"},     {Clear, "clear"}};
    return names;
}

int screenIn(const Json& object) {
    const Json screen = object.value("screen", Json());
    return screen.is_number_integer() ? screen.get<int>() : 0;
}

Action actionIn(const Json& object) {
    const auto name = object.at("act").get<std::string>();
    const auto found =
        std::ranges::find_if(actNames(), [&](const auto& entry) { return entry.second == name; });
    const double number = object.value("number", 0.0);
    std::string text = object.value("text", "");
    constexpr double highestNumber = 1e8;
    constexpr std::size_t longestField = 1024;
    if (found == actNames().end() || std::abs(number) > highestNumber ||
        (found->first != Act::Paste && text.size() > longestField)) {
        throw std::invalid_argument("there is no such action");
    }
    return {found->first, static_cast<int>(number), std::move(text)};
}

Json offersOf(const View& view) {
    Json offers = Json::array();
    for (const Offer& offer : view.offers) {
        const bool isSecondNext = offer.act == Act::Skip && view.offerOf(Act::Next) != nullptr;
        if (actNames().contains(offer.act) && !offer.isOff && !isSecondNext) {
            offers.push_back({{"act", actNames().at(offer.act)},
                              {"label", offer.label},
                              {"help", offer.help},
                              {"isMain", offer.isMain}});
        }
    }
    return offers;
}

Json listOf(const ListView& list) {
    Json rows = Json::array();
    for (const Row& row : list.rows) {
        rows.push_back({{"label", row.label},
                        {"value", row.value},
                        {"steps", row.input == Row::Input::Steps},
                        {"isTyped", row.input == Row::Input::Text},
                        {"isDone", row.isDone ? Json(*row.isDone) : Json()}});
    }
    return {{"rows", rows}, {"chosen", list.chosen}, {"first", list.first}, {"count", list.count}};
}

Json chartsOf(const View& view) {
    Json charts = Json::array();
    for (const Chart& chart : view.charts) {
        Json points = Json::array();
        for (const Chart::Point& point : chart.points) {
            points.push_back({{"label", point.label}, {"value", point.value}});
        }
        charts.push_back({{"title", chart.title},
                          {"isLine", chart.isLine},
                          {"points", points},
                          {"most", chart.most}});
    }
    return charts;
}

void addPanels(Json& object, const View& view) {
    if (view.list) {
        object["list"] = listOf(*view.list);
    }
    if (view.field) {
        object["field"] = {
            {"label", view.field->label}, {"text", view.field->text}, {"hint", view.field->hint}};
    }
    for (const Download& download : view.downloads) {
        object["downloads"].push_back(
            {{"label", download.label}, {"fileName", download.fileName}, {"text", download.text}});
    }
    if (view.you) {
        object["friend"] = {{"you", *view.you == Side::First ? 0 : 1}, {"log", view.log}};
    }
    if (view.score) {
        object["score"] = {{"wins", {view.score->first, view.score->second}},
                           {"ties", view.score->ties}};
    }
    if (view.lines) {
        Json lines = Json::array();
        for (const Game& line : view.lines->lines) {
            lines.push_back(line.moves());
        }
        object["lines"] = {
            {"lines", lines}, {"current", view.lines->current}, {"step", view.lines->step}};
    }
    if (view.graph) {
        Json points = Json::array();
        for (const GraphView::Point& point : view.graph->points) {
            points.push_back({{"chance", point.chance}, {"isMistake", point.isMistake}});
        }
        object["graph"] = {{"points", points}, {"step", view.graph->step}};
    }
}

}  // namespace

Message parseMessage(std::string_view json) {
    const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > 3) {
            throw std::invalid_argument("the message is nested too deep");
        }
        return true;
    };
    try {
        const Json object = Json::parse(json, limitDepth);
        if (object.contains("open")) {
            return Open{object.at("open").get<std::string>(), object.value("isLoading", false),
                        screenIn(object)};
        }
        if (object.contains("settled")) {
            return Settled{};
        }
        constexpr std::size_t mostActions = 4;
        const Json& actions = object.at("actions");
        if (!actions.is_array() || actions.size() > mostActions) {
            throw std::invalid_argument("a message has up to four actions");
        }
        Actions message{screenIn(object), std::vector<Action>(actions.size())};
        std::ranges::transform(actions, message.actions.begin(), actionIn);
        return message;
    } catch (const Json::exception&) {
        throw std::invalid_argument("that is no message of the page");
    }
}

std::string toJson(const View& view, const Place& place) {
    static const std::map<View::Kind, std::string_view> kinds{{View::Kind::Board, "board"},
                                                              {View::Kind::Menu, "menu"},
                                                              {View::Kind::Games, "games"},
                                                              {View::Kind::Text, "text"}};
    const bool hasCharts = !view.besideCharts.empty();
    Json object{{"screen", place.screen},
                {"isHome", place.isHome},
                {"link", place.link},
                {"linkToSend", view.linkToSend},
                {"kind", kinds.at(view.kind)},
                {"context", view.context},
                {"title", view.title},
                {"text", phrasesOf(hasCharts ? view.besideCharts : view.text, view.board)},
                {"table", hasCharts ? "" : view.table},
                {"charts", chartsOf(view)},
                {"problem", view.problem},
                {"offers", offersOf(view)},
                {"dropsBursts", view.guard != View::Guard::Nothing}};
    if (view.board) {
        object["board"] = boardOf(view);
    }
    addPanels(object, view);
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace connect4::app::page
