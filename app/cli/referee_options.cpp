#include "cli/referee_options.hpp"

#include "bots/bot.hpp"
#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {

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
    const auto startBot = [&](const std::string& command) {
        if (const std::optional<std::string> reason = whyBotCannotStart(command)) {
            throw std::runtime_error(*reason);
        }
        return botStarter(command, chosenTime(arguments, moveTimeOption), chosenSeed(arguments))(0);
    };
    return play::Thinker(givenSeed(arguments), chosenThinking(arguments),
                         arguments.read(botOption, startBot).value_or(play::Chooser()));
}

play::Referee chosenReferee(const Arguments& arguments, Archive archive) {
    using enum GameStore::ResumedGames;
    // A piped run writes no file unless asked.
    std::optional<Journal> journal;
    if (onTerminal()) {
        journal.emplace(journalFolder());
    }
    return {GameStore(std::move(archive), std::move(journal), localTime,
                      arguments.has(fileOption) ? UseOurs : KeepTheirArchive),
            {.autoSave = arguments.has(saveOption), .warns = arguments.has(warnOption)},
            arguments.has(botOption)};
}

Invocation chosenInvocation(const Arguments& arguments) {
    return {arguments.program, arguments.has(fileOption) ? "" : chosenArchive(arguments).path(),
            arguments.text(botOption).value_or("")};
}

LineGame chosenLineGame(const Arguments& arguments, Console& console) {
    return {console,
            arguments.has(labelsOption) ? Layout::Labelled : Layout::Classic,
            chosenReferee(arguments, chosenArchive(arguments)),
            chosenNetwork(arguments),
            chosenThinker(arguments),
            chosenInvocation(arguments)};
}

ExitStatus statusAfter(const play::Referee& referee) {
    return referee.state().saveFailure ? ExitStatus::Failed : ExitStatus::Done;
}

}  // namespace connect4::app
