#pragma once

#include <optional>
#include <string>
#include <vector>

#include "eye.hpp"
#include "target_map.hpp"

namespace aqueduct::gaze {

/// Keeps to one action a visit: remembers what the eyes must leave before they can select again.
class Visits {
 public:
  /// The target, and whatever takes its place, is spent until the eyes leave it.
  void spend(const Target& target);

  /// Only the places stay spent: the same id on a new screen is a new target.
  void begin_screen();

  /// Nothing can be selected until the eyes move on from where they are.
  void rest_at(const Look& look);

  /// Ends the visits that the eyes have left. `under` is the target that they are on, or null.
  void follow(const Look& look, const Target* under, const TargetMap& targets);

  bool spent(const Target& target) const;

  /// True while the eyes are where they were told to move on from.
  bool resting() const { return rest_ && rest_->away == Milliseconds{}; }

 private:
  struct Visit {
    std::optional<std::string> id;
    Shape shape;
    Milliseconds away{};

    bool is_to(const Target& other) const;
  };

  /// One stray sample may be a spike or an arrival, so both places count.
  struct Rest {
    Vec2 raw;
    Vec2 smooth;
    Milliseconds away{};
  };

  std::vector<Visit> visits_;
  std::optional<Rest> rest_;
};

}  // namespace aqueduct::gaze
