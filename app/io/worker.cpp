#include "io/worker.hpp"

#include <chrono>
#include <utility>

namespace connect4::app {

void Worker::start(Job job) {
    cancel();
    std::packaged_task<Delivery(const std::stop_token&)> task(std::move(job));
    delivery_ = task.get_future();
    thread_ = std::jthread([this, run = std::move(task)](const std::stop_token& stop) mutable {
        run(stop);
        whenDone_();
    });
}

void Worker::cancel() {
    thread_ = {};
    delivery_ = {};
}

void Worker::deliver() {
    if (isBusy() && delivery_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        thread_ = {};
        const Delivery delivery = delivery_.get();
        delivery();
    }
}

}  // namespace connect4::app
