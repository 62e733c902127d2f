#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include <aqueduct/platform/voice.hpp>

#include "speech.hpp"

namespace aqueduct::platform {

/// With no text, it asks for silence.
struct Utterance {
  std::string text;
  std::string language;
};

namespace {

/// Quitting gives the service this long to stop talking. One that hangs is left behind.
constexpr std::chrono::milliseconds longest_farewell{50};

/// How often a service that is speaking is asked whether it has finished.
constexpr std::chrono::milliseconds asking_time{20};

void utter(const Utterance& utterance, const std::string& library,
           std::unique_ptr<Speech>& speech) {
  if (speech) speech->hush();
  if (utterance.text.empty()) return;
  if (speech && speech->say(utterance.text, utterance.language)) return;
  // This is the first text, or the service has gone away and may be back.
  speech = open_speech(library);
  if (speech) speech->say(utterance.text, utterance.language);
}

}  // namespace

/// Shared with the speaking thread, which may outlive the Voice.
struct Voice::Requests {
  void leave(Utterance utterance) {
    const std::lock_guard lock(mutex);
    newest = std::move(utterance);
    speaking = true;
    changed.notify_all();
  }

  /// Empty on quitting.
  std::optional<Utterance> take() {
    std::unique_lock lock(mutex);
    changed.wait(lock, [&] { return quitting || newest; });
    return quitting ? std::nullopt : std::exchange(newest, std::nullopt);
  }

  /// Returns once the text has ended, or something else is wanted.
  void listen_to(Speech* speech) {
    for (bool goes_on = speech != nullptr;; goes_on = speech->is_speaking()) {
      std::unique_lock lock(mutex);
      if (!goes_on) speaking = newest.has_value();
      if (!goes_on || changed.wait_for(lock, asking_time, [&] { return quitting || newest; }))
        return;
    }
  }

  void serve(const std::string& library) {
    std::unique_ptr<Speech> speech;
    while (const std::optional<Utterance> utterance = take()) {
      utter(*utterance, library, speech);
      listen_to(speech.get());
    }
    if (speech) speech->hush();
    speech.reset();
    const std::lock_guard lock(mutex);
    done = true;
    changed.notify_all();
  }

  void quit() {
    std::unique_lock lock(mutex);
    quitting = true;
    changed.notify_all();
    changed.wait_for(lock, longest_farewell, [&] { return done; });
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::optional<Utterance> newest;
  bool speaking = false;
  bool quitting = false;
  bool done = false;
};

Voice::Voice(std::string library) : library_(std::move(library)) {}

Voice::~Voice() {
  if (requests_) requests_->quit();
}

void Voice::say(const std::string& text, const std::string& language) {
  if (!requests_) {
    requests_ = std::make_shared<Requests>();
    std::thread(&Requests::serve, requests_, library_).detach();
  }
  requests_->leave({text, language});
}

bool Voice::is_speaking() const {
  if (!requests_) return false;
  const std::lock_guard lock(requests_->mutex);
  return requests_->speaking;
}

}  // namespace aqueduct::platform
