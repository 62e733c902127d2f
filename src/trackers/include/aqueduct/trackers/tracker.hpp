#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <aqueduct/base/rect.hpp>
#include <aqueduct/gaze/selector.hpp>
#include <aqueduct/trackers/head_pointer.hpp>
#include <aqueduct/trackers/state.hpp>

/// Turns trackers' protocols into gaze samples. Positions are fractions of the tracked monitor.
namespace aqueduct::trackers {

enum class Kind { tobii, open_gaze, opentrack };

/// Which tracker, and where it is.
struct Config {
  Kind kind = Kind::open_gaze;
  std::string address = "127.0.0.1";  ///< Open Gaze only. In numbers, or `localhost`.
  int port = 4242;                    ///< Open Gaze and opentrack.
  std::string library;                ///< Tobii only: a file or its folder, else empty.

  bool operator==(const Config&) const = default;
};

/// The file that choosing Tobii would load, if there is one. This does not load it.
std::optional<std::string> find_tobii_library(const std::string& library);

/// The time on std::chrono::steady_clock's epoch.
Milliseconds steady_now();

struct Timing {
  /// An older sample says nothing about where the eyes are now.
  Milliseconds stale{250};
  /// Trackers report even while the eyes are shut, so a gap this long is a fault.
  Milliseconds silence{1500};
  /// A silent connection is then made afresh. It leaves time for a sleeping camera to wake.
  Milliseconds give_up{5000};
  /// The wait between attempts to connect.
  Milliseconds retry{1000};
  /// Called from two threads.
  std::function<Milliseconds()> clock = steady_now;
};

struct Report {
  std::vector<gaze::Sample> samples;  ///< Oldest first, stamped by our clock as they arrived.
  State state;
  std::optional<Rect> screen;  ///< The tracked monitor in desktop pixels, if the tracker says.
};

/// Keeps one tracker connected, on a thread of its own, for as long as it lives. Nothing here waits
/// for the tracker, even if its maker's library hangs; the program's exit waits a second at most.
class Tracker {
 public:
  /// Samples beyond this many between two polls push out the oldest.
  static constexpr std::size_t most_samples = 256;

  explicit Tracker(const Config& config, Timing timing = {});
  Tracker(const Tracker&) = delete;
  Tracker& operator=(const Tracker&) = delete;
  ~Tracker();

  /// What has arrived since the last poll.
  Report poll();

  void set_head(HeadSettings settings);

  /// Takes the head's next pose as pointing at the middle of the monitor.
  void recentre();

 private:
  struct Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace aqueduct::trackers
