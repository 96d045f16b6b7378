#include "screen/worker.hpp"

#include <csignal>
#include <exception>
#include <utility>

namespace connect4::app {

void Worker::start(Job job) {
    cancel();
    // The thread inherits this mask, which leaves all signals to the main thread.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    thread_ = std::jthread([this, work = std::move(job)](const std::stop_token& stop) {
        Delivery delivery;
        try {
            delivery = work(stop);
        } catch (...) {
            delivery = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        const std::scoped_lock lock(mutex_);
        delivery_ = std::move(delivery);
        wake_();
    });
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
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
