#include "cli/referee_options.hpp"

#include "bots/bot.hpp"
#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

BotStarter chosenBot(const Arguments& arguments, const std::string& command, std::uint64_t seed) {
    if (trim(command).empty()) {
        throw UsageError("a bot's command can't be empty");
    }
    return botStarter(command, chosenTime(arguments, moveTimeOption), seed);
}

HostOptions chosenHosting(const Arguments& arguments) {
    return {arguments.read(listenOption, parseAddress),
            chosenNumber(arguments, portOption, 0, highestPort),
            arguments.read(codeOption, parseCode)};
}

std::unique_ptr<room::Network> chosenNetwork(const Arguments& arguments) {
    HostOptions options = chosenHosting(arguments);
    // A piped run writes no file unless asked.
    options.journalFolder = onTerminal() ? journalFolder() : "";
    return httpNetwork(std::move(options), chosenInvocation(arguments).command("resume"));
}

play::Thinker chosenThinker(const Arguments& arguments) {
    const std::optional<std::string> bot = arguments.text(botOption);
    requireAgentFile(bot.value_or(""));
    return play::Thinker(
        givenSeed(arguments), chosenThinking(arguments),
        bot ? chosenBot(arguments, *bot, chosenSeed(arguments))(0) : play::Chooser());
}

GameStore chosenStore(const Arguments& arguments, Archive archive, std::optional<Journal> journal) {
    using ResumedGames = GameStore::ResumedGames;
    return {std::move(archive), std::move(journal), localTime,
            arguments.has(fileOption) ? ResumedGames::UseOurs : ResumedGames::KeepTheirArchive};
}

play::Referee chosenReferee(const Arguments& arguments, Archive archive) {
    // A piped run writes no file unless asked.
    std::optional<Journal> journal;
    if (onTerminal()) {
        journal.emplace(journalFolder());
    }
    return {chosenStore(arguments, std::move(archive), std::move(journal)),
            {.autoSave = arguments.has(saveOption), .warns = arguments.has(warnOption)},
            arguments.has(botOption)};
}

Invocation chosenInvocation(const Arguments& arguments) {
    return {arguments.program, arguments.has(fileOption) ? "" : chosenArchive(arguments).path(),
            arguments.text(botOption).value_or("")};
}

LineGame chosenLineGame(const Arguments& arguments, Console& console) {
    return {console,
            chosenLayout(arguments),
            chosenReferee(arguments, chosenArchive(arguments)),
            chosenNetwork(arguments),
            chosenThinker(arguments),
            chosenInvocation(arguments)};
}

ExitStatus statusAfter(const play::Referee& referee) {
    return referee.state().saveFailure ? ExitStatus::Failed : ExitStatus::Done;
}

}  // namespace connect4::app
