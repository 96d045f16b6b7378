#include "cli/referee_options.hpp"

#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"

namespace connect4::app {

play::Referee chosenReferee(const Arguments& arguments, Archive archive) {
    // A piped run writes no file unless asked.
    std::optional<Journal> journal;
    if (onTerminal()) {
        journal.emplace(journalFolder());
    }
    using ResumedGames = GameStore::ResumedGames;
    return {GameStore(
                std::move(archive), std::move(journal), localTime,
                arguments.has(fileOption) ? ResumedGames::UseOurs : ResumedGames::KeepTheirArchive),
            arguments.has(saveOption)};
}

Invocation chosenInvocation(const Arguments& arguments) {
    return {arguments.program, arguments.has(fileOption) ? "" : chosenArchive(arguments).path()};
}

LineGame chosenLineGame(const Arguments& arguments, Console& console) {
    return {console, chosenLayout(arguments), chosenReferee(arguments, chosenArchive(arguments)),
            play::Thinker(givenSeed(arguments), chosenThinking(arguments)),
            chosenInvocation(arguments)};
}

ExitStatus statusAfter(const play::Referee& referee) {
    return referee.state().saveFailure ? ExitStatus::Failed : ExitStatus::Done;
}

}  // namespace connect4::app
