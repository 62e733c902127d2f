#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <list>
#include <thread>

#include <fmt/core.h>

#include <aqueduct/trackers/tracker.hpp>

#include "arguments.hpp"
#include "commands.hpp"

namespace aqueduct::cli {
namespace {

using trackers::Kind;
using trackers::Trouble;

/// Any shorter, and a silent tracker could not be told from one that is starting.
constexpr int least_watch_seconds = 2;
constexpr int most_watch_seconds = 600;
constexpr Milliseconds watch_pace{20};
/// Blinks take far less than this share of the time, so below it the camera is badly placed.
constexpr int good_percent_seen = 70;

/// Counts what one tracker sends. It keeps no sample but the last.
struct Watch {
  Watch(const char* title, const trackers::Config& config) : name(title), tracker(config) {}

  void poll() {
    report = tracker.poll();
    if (samples > 0 && report.state.trouble != Trouble::none) interrupted = true;
    for (const gaze::Sample& sample : report.samples) {
      if (samples++ == 0) first = sample.time;
      last = sample.time;
      if (!sample.point) continue;
      ++seen;
      point = *sample.point;
    }
  }

  bool sending() const { return samples > 0 && report.state.trouble == Trouble::none; }
  bool working() const { return sending() && seen > 0; }

  const char* name;
  trackers::Tracker tracker;
  trackers::Report report;
  int samples = 0;
  int seen = 0;
  bool interrupted = false;
  Milliseconds first{};
  Milliseconds last{};
  Vec2 point;
};

Result<int> whole_flag(std::string_view flag, const std::string& text, int least, int most) {
  if (const auto number = parse_whole_number(text, least, most)) return *number;
  return failure(
      fmt::format("{} is '{}', not a whole number from {} to {}", flag, text, least, most));
}

std::string place_in_words(Vec2 point) {
  if (!Rect{0, 0, 1, 1}.contains(point)) return "off the screen";
  constexpr std::array ninths{"top left", "top",         "top right", "left",        "middle",
                              "right",    "bottom left", "bottom",    "bottom right"};
  const auto third = [](float share) { return static_cast<std::size_t>(double{share} * 3); };
  return fmt::format("at the {} of the screen", ninths.at(third(point.y) * 3 + third(point.x)));
}

void print_arrivals(const Watch& watch) {
  if (const float seconds = seconds_in(watch.last - watch.first); seconds > 0) {
    fmt::print("  About {:.0f} samples arrived each second.\n",
               static_cast<float>(watch.samples - 1) / seconds);
  }
  const double percent = 100.0 * watch.seen / watch.samples;
  fmt::print("  The player was seen {:.0f}% of the time.\n", percent);
  if (percent < good_percent_seen) {
    fmt::print("  Check that the camera faces the player, with no sun or glare on it.\n");
  }
  if (watch.seen > 0) fmt::print("  They last pointed {}.\n", place_in_words(watch.point));
  if (const auto& screen = watch.report.screen) {
    fmt::print("  It tracks a monitor of {}x{} pixels, whose corner is at {}, {}.\n", screen->w,
               screen->h, screen->x, screen->y);
  }
  if (watch.interrupted) fmt::print("  It stopped sending during the check.\n");
}

void print_watch(const Watch& watch) {
  const char* fault = watch.sending() ? "cannot see the player" : "not working";
  fmt::print("\n{}: {}\n", watch.name, watch.working() ? "working" : fault);
  if (watch.samples > 0) print_arrivals(watch);
  const auto& [trouble, detail] = watch.report.state;
  if (trouble != Trouble::none) fmt::print("  {}\n", advice(trouble));
  if (!detail.empty()) fmt::print("  ({})\n", detail);
}

void print_untried(const std::string& library) {
  if (const auto file = trackers::find_tobii_library(library)) {
    fmt::print("\nTobii: not tried\n  Add --tracker tobii to load its library.\n  ({})\n", *file);
  } else {
    fmt::print("\nTobii: not tried\n  Its library was not found. Only a Tobii needs it.\n");
  }
  fmt::print("\nA device that moves the mouse pointer is not listed, and needs none of these.\n");
}

Result<void> watch_for(int seconds, std::list<Watch>& watches) {
  const Milliseconds end = trackers::steady_now() + std::chrono::seconds(seconds);
  while (trackers::steady_now() < end) {
    std::this_thread::sleep_for(watch_pace);
    for (Watch& watch : watches) {
      watch.poll();
      if (const auto& [trouble, detail] = watch.report.state; trouble == Trouble::bad_address) {
        return failure(fmt::format("'{}' is not an address in numbers with a usable port", detail));
      }
    }
  }
  return {};
}

}  // namespace

Status gaze_status(const StatusOptions& options) {
  const auto seconds =
      whole_flag("--seconds", options.seconds, least_watch_seconds, most_watch_seconds);
  const auto gaze_port = whole_flag("--open-gaze-port", options.open_gaze_port, 1, UINT16_MAX);
  const auto head_port = whole_flag("--opentrack-port", options.opentrack_port, 1, UINT16_MAX);
  for (const Result<int>& number : {seconds, gaze_port, head_port}) {
    if (!number) return refuse(number.error());
  }

  const bool searching = options.tracker.empty();
  std::list<Watch> watches;
  if (searching || options.tracker == "open-gaze") {
    watches.emplace_back("Open Gaze",
                         trackers::Config{Kind::open_gaze, options.address, *gaze_port});
  }
  if (searching || options.tracker == "opentrack") {
    watches.emplace_back("opentrack",
                         trackers::Config{.kind = Kind::opentrack, .port = *head_port});
  }
  if (options.tracker == "tobii") {
    watches.emplace_back("Tobii",
                         trackers::Config{.kind = Kind::tobii, .library = options.library});
  }

  fmt::print("Watching for {} seconds. Ask the player to look at the middle of the screen.\n",
             *seconds);
  std::fflush(stdout);
  if (const Result<void> watched = watch_for(*seconds, watches); !watched) {
    return refuse(watched.error());
  }
  for (const Watch& watch : watches) print_watch(watch);
  if (searching) print_untried(options.library);
  return std::ranges::any_of(watches, &Watch::working) ? Status::success : Status::lost;
}

}  // namespace aqueduct::cli
