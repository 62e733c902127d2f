#include <cstdio>
#include <cstdlib>
#include <exception>
#include <thread>
#include <utility>

#include <aqueduct/trackers/tracker.hpp>

#include "attempts.hpp"
#include "tuning.hpp"

namespace aqueduct::trackers {
namespace {

State attempt(const Config& config, Mailbox& mailbox) {
  try {
    if (config.kind == Kind::tobii) return attempt_tobii(config, mailbox);
    if (config.kind == Kind::opentrack) return attempt_opentrack(config, mailbox);
    return attempt_open_gaze(config, mailbox);
  } catch (const std::exception& error) {
    return {Trouble::failed, error.what()};
  }
}

void keep_connected(const Config& config, const std::shared_ptr<Mailbox>& mailbox) {
  do {
    mailbox->post_trouble(attempt(config, *mailbox));
  } while (mailbox->rest(mailbox->timing().retry));
  mailbox->finish();
}

/// Exit runs the destructors of a maker's library, which may crash under a worker that is still in
/// it, or wait for that worker for ever. So exit waits for the worker first, and skips them if it
/// is stuck. Windows needs none of this, as it ends every other thread before it unloads anything.
void await_at_exit([[maybe_unused]] const std::shared_ptr<Mailbox>& mailbox) {
#ifdef __GLIBC__
  using Share = std::shared_ptr<Mailbox>;
  const auto await = [](int status, void* kept) {
    const std::unique_ptr<Share> share(static_cast<Share*>(kept));
    if ((*share)->close(tuning::last_farewell)) return;
    std::fflush(nullptr);
    std::_Exit(status);
  };
  on_exit(await, std::make_unique<Share>(mailbox).release());
#endif
}

}  // namespace

Milliseconds steady_now() {
  return std::chrono::steady_clock::now().time_since_epoch();
}

struct Tracker::Worker {
  std::shared_ptr<Mailbox> mailbox;  ///< Shared, since a stuck thread outlives its Tracker.
  std::thread thread;
};

Tracker::Tracker(const Config& config, Timing timing) : worker_(std::make_unique<Worker>()) {
  worker_->mailbox = std::make_shared<Mailbox>(std::move(timing));
  worker_->thread = std::thread(keep_connected, config, worker_->mailbox);
}

Tracker::~Tracker() {
  if (worker_->mailbox->close(tuning::farewell)) {
    worker_->thread.join();
  } else {
    worker_->thread.detach();
    await_at_exit(worker_->mailbox);
  }
}

Report Tracker::poll() {
  return worker_->mailbox->collect();
}

void Tracker::set_head(HeadSettings settings) {
  worker_->mailbox->set_head(settings);
}

void Tracker::recentre() {
  worker_->mailbox->recentre();
}

}  // namespace aqueduct::trackers
