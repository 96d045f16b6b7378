#include "io/worker.hpp"

#include <exception>
#include <utility>

namespace connect4::app {

void Worker::start(Job job) {
    cancel();
    thread_ = std::jthread([this, task = std::move(job)](const std::stop_token& stop) {
        Delivery delivery;
        try {
            delivery = task(stop);
        } catch (...) {
            delivery = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        const std::scoped_lock lock(mutex_);
        delivery_ = std::move(delivery);
        whenDone_();
    });
}

void Worker::cancel() {
    thread_ = {};
    delivery_ = {};
}

void Worker::deliver() {
    std::unique_lock lock(mutex_);
    const Delivery delivery = std::exchange(delivery_, {});
    lock.unlock();
    if (delivery) {
        thread_ = {};
        delivery();
    }
}

}  // namespace connect4::app
