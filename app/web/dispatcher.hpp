#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include "api/service.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// A request on its way through the service.
struct Job {
    /// Puts the request to the service, as Service::take() does. A std::runtime_error becomes a
    /// reply with the status 409.
    std::function<api::Outcome(api::Service&, bool mayWait)> take;
    /// It is called once on the service's thread, unless the job is stopped first.
    std::function<void(unsigned status, std::string body)> deliver;
    std::stop_token stop;
    Clock::time_point arrived = Clock::now();
};

/// Decides when, and on which thread, each job is done. The service's thread is the one that calls
/// serve(). Searches take turns on a thread of their own, so they hold up no other request.
class Dispatcher {
public:
    /// Any thread may call `wake`, which must make the service's thread call serve().
    Dispatcher(api::Service& service, std::function<void()> wake,
               std::chrono::milliseconds newsWait);

    /// Any thread may call this.
    void add(Job job);
    /// Does what is due, and returns when it is to be called again at the latest. A new job is
    /// left alone until it is as old as `delay`.
    Clock::time_point serve(std::chrono::milliseconds delay);
    /// True if some page has the latest state of the friend's game, and waits for the next.
    bool isAwaitingNews() const { return !parked_.empty(); }

private:
    template <class Work>
    using Queue = std::deque<std::pair<Job, Work>>;

    void take(Job job, bool mayWait);
    void retakeParked();
    void searchInTurn(const std::stop_token& ending);

    api::Service& service_;
    std::function<void()> wake_;
    std::chrono::milliseconds newsWait_;
    /// These wait for a friend's news. Only the service's thread uses them.
    std::deque<Job> parked_;

    std::mutex mutex_;
    std::deque<Job> arrivals_;
    Queue<api::Search> searches_;
    Queue<api::Finish> finishes_;
    std::condition_variable_any searchAdded_;
    // Last, because it uses the rest.
    std::jthread searcher_;
};

}  // namespace connect4::app::web
