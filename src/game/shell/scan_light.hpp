#pragma once

#include <vector>

#include <aqueduct/game/game.hpp>
#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/ui/input.hpp>
#include <aqueduct/ui/layout.hpp>

namespace aqueduct::game {

/// What a scan or the keys are offering.
struct Lit {
  Lit(const ui::Controls& controls, const ui::Input& input);

  std::vector<Rect> areas;
  bool is_single = false;
};

/// Says how to wake a scan that has gone to sleep.
class SleepNotice {
 public:
  /// `should_be_lit` is whether the player is known to scan. Returns whether it has just appeared.
  bool watch(bool is_lit, bool should_be_lit);

  static std::string text(const ui::Words& words);

  /// At the top, which leaves a board in view, unless there are `words_there`.
  void paint(const ui::Canvas& canvas, const ui::Layout& layout, const ui::Words& words,
             const std::vector<Rect>& words_there) const;

 private:
  bool is_asleep_ = false;
};

}  // namespace aqueduct::game
