#include <fstream>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <malloc.h>
#include <unistd.h>

#include <aqueduct/puzzle/campaign.hpp>
#include <aqueduct/sound/sound.hpp>

#include "asking.hpp"
#include "render/photo.hpp"
#include "support/long_tests.hpp"

namespace aqueduct::test {
namespace {

double heap_kilobytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e3;
}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(getpagesize()) / 1e6;
}

/// One player who goes round and round the game by gaze, and never quits. Every frame is played;
/// one a second is drawn and heard.
class LongSitting {
 public:
  /// With a photographer, one frame in ten seconds is painted too.
  explicit LongSitting(platform::Photographer* photographer) : photographer_(photographer) {
    player_.driver.on_frame = [this](const game::Requests& requests) { show(requests); };
  }

  double hours() const { return frames_ / (60.0 * 3600); }

  /// `seconds` is how long they stay with each thing.
  void go_round(const puzzle::Level& level, double seconds) {
    SCOPED_TRACE(level.id);
    player_.open(level);
    look_away(12 * seconds);
    while (player_.has("next")) player_.select("next");
    follow_hints(player_);
    look_away(seconds);
    player_.select("water");
    player_.watch();
    EXPECT_EQ(player_.game.screen(), "won");
    player_.select("retry");
    // The winning board is kept, and a later round builds this level again.
    while (player_.target("undo").enabled && !testing::Test::HasFailure()) player_.select("undo");
    visit({"menu", "title", "pour"}, seconds);
    visit({"back", "sandbox"}, seconds);
    visit({"menu", "title", "editor"}, seconds);
    player_.open(level);
    visit({"menu", "title", "map"}, seconds);
    visit({"back", "settings"}, seconds);
    visit({"back", "endless", "endless.turn.1"}, seconds);
    while (player_.game.screen() == "making") look_away(1);
    visit({"menu", "title", "rest"}, 12 * seconds);
    player_.select("rest");
  }

 private:
  void look_away(double seconds) {
    player_.driver.gaze(Vec2{-900, -900}, Milliseconds{1000 * seconds});
  }

  void visit(const std::vector<std::string>& way, double seconds) {
    player_.select_all(way);
    if (player_.game.screen() == "pour") {
      player_.driver.gaze(size.at(0.4F, 0.3F), Milliseconds{1000 * seconds});
    } else {
      look_away(seconds);
    }
  }

  void show(const game::Requests& requests) {
    mixer_.play(requests.sound);
    if (++frames_ % 60 != 0) return;
    mixer_.render(samples_);
    const ui::DrawList drawings = player_.game.draw();
    if (photographer_ != nullptr && frames_ % 600 == 0)
      value_of(
          photographer_->capture(drawings, static_cast<int>(size.w), static_cast<int>(size.h)));
  }

  static constexpr Rect size{0, 0, 1280, 720};
  platform::Photographer* photographer_;
  Player player_{Means::gaze, false, size.size()};
  sound::Mixer mixer_;
  std::array<float, 2048> samples_{};
  int frames_ = 0;
};

std::vector<puzzle::Level> levels_without_timing() {
  std::vector<puzzle::Level> levels = puzzle::campaign();
  std::erase_if(levels, [](const puzzle::Level& level) { return !level.flips.empty(); });
  return levels;
}

TEST(LongPlay, ARoundOfTheGameLeavesNothingBehind) {
  if (heap_kilobytes() == 0) GTEST_SKIP() << "a sanitizer keeps the heap";
  const puzzle::Level level = puzzle::campaign().front();
  LongSitting sitting(nullptr);
  sitting.go_round(level, 0.2);
  const double before = heap_kilobytes();
  for (int round = 0; round < 2; ++round) sitting.go_round(level, 0.2);
  EXPECT_LT(heap_kilobytes() - before, 64);
}

TEST(LongPlay, MemoryIsFlatForEightHours) {
  if (!wants_long_tests() || heap_kilobytes() == 0) GTEST_SKIP();
  const std::vector<puzzle::Level> levels = levels_without_timing();
  Studio studio;
  LongSitting sitting(&studio.photographer);
  std::array<double, 8> most_heap{};
  std::size_t round = 0;
  for (std::size_t hour = 1; hour <= most_heap.size(); ++hour) {
    double& most = most_heap[hour - 1];
    while (sitting.hours() < static_cast<double>(hour) && !HasFailure()) {
      sitting.go_round(levels[round++ % levels.size()], 15);
      most = std::max(most, heap_kilobytes());
    }
    fmt::print("hour {}: {} rounds, {:.0f} kB of heap, {:.0f} MB resident\n", hour, round, most,
               resident_megabytes());
  }
  // The renderer's store of shapes fills and is emptied, by about this much.
  EXPECT_LT(std::max(most_heap[6], most_heap[7]) - std::max(most_heap[0], most_heap[1]), 3000);
}

}  // namespace
}  // namespace aqueduct::test
