#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include "api/service.hpp"

namespace connect4::app::web {

/// A request on its way through the service.
struct Job {
    /// Puts the request to the service, as Service::take() does. A std::runtime_error becomes a
    /// reply with the status 409.
    std::function<api::Outcome(api::Service&)> take;
    /// It is called once on the service's thread, unless the job is stopped first.
    std::function<void(unsigned status, std::string body)> deliver;
    std::stop_token stop;
};

/// Decides when, and on which thread, each job is done. The service's thread is the one that calls
/// serve(). Searches take turns on a thread of their own, so they hold up no other request.
class Dispatcher {
public:
    /// Any thread may call `wake`, which must make the service's thread call serve().
    Dispatcher(api::Service& service, std::function<void()> wake);

    /// Any thread may call this.
    void add(Job job);
    /// Does what is due.
    void serve();

private:
    template <class Work>
    using Queue = std::deque<std::pair<Job, Work>>;

    void take(Job job);
    void searchInTurn(const std::stop_token& ending);

    api::Service& service_;
    std::function<void()> wake_;

    std::mutex mutex_;
    std::deque<Job> arrivals_;
    Queue<api::Search> searches_;
    Queue<api::Finish> finishes_;
    std::condition_variable_any searchAdded_;
    // Last, because it uses the rest.
    std::jthread searcher_;
};

}  // namespace connect4::app::web
