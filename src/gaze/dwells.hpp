#pragma once

#include <string>
#include <vector>

#include "eye.hpp"
#include "target_map.hpp"

namespace aqueduct::gaze {

/// The progress that targets have made towards being selected.
class Dwells {
 public:
  /// Credits the look to the target and lets the others drain. True once the target is complete.
  bool gather(const Target& target, const Look& look, const TargetMap& targets,
              Milliseconds dwell_time);

  /// Drains every target but `kept`, which may be null.
  void drain(const Target* kept, const Look& look, const TargetMap& targets,
             Milliseconds dwell_time);

  /// Takes that share of a whole dwell from every target.
  void fade(double share);

  /// Forgets targets that have gone or are disabled.
  void keep_only(const TargetMap& targets);

  void clear() { dwells_.clear(); }

  float progress(const std::string& id) const;

 private:
  /// Complete once the eyes have been on it for the dwell time, a wait that grows with doubt has
  /// passed, and they are there now.
  struct Dwell {
    std::string id;
    Vec2 aim;                 ///< Where the eyes have lately been, on average.
    double progress = 0;      ///< Closes in on 1 at the pace that will get there on time.
    double doubt = 0;         ///< From 0 to 1: how much the gaze has moved about, or slipped off.
    Milliseconds seen{};      ///< Time on the target.
    Milliseconds waited{};    ///< That, and time lost or only just off it.
    Milliseconds unbroken{};  ///< Since the gaze was last off it.
    Milliseconds in_view{};   ///< Since the eyes were last lost for more than a flicker.
    Milliseconds away{};
    bool locked_on = false;

    void stay(const Shape& shape, const Look& look, float pace);
    void stray(const Look& look, bool nearby);
    void take_aim(Vec2 point, Milliseconds span);
    Milliseconds time_left(const Shape& shape, Milliseconds needed) const;
    void lose(double share);
  };

  void drop_empty();

  std::vector<Dwell> dwells_;
};

}  // namespace aqueduct::gaze
