#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <aqueduct/play/live_water.hpp>
#include <aqueduct/play/workbench.hpp>
#include <aqueduct/screens/stage.hpp>

#include "level/tracer.hpp"

namespace aqueduct::game {

/// The water of a level that is being played: its run, the controls of its pace and its valves,
/// and what it leaves on the board.
class LevelWater {
 public:
  /// `flipped` is called when the player has worked a valve.
  LevelWater(const Stage& stage, const Workbench& bench, std::function<void()> flipped);

  void start();
  void stop();

  /// Null while building.
  const puzzle::Run* run() const { return run_ ? &**run_ : nullptr; }
  const std::shared_ptr<const Trace>& trace() const { return trace_; }

  void update(Milliseconds elapsed);

  /// Holds the water while the player aims at a valve, or their eyes are lost.
  std::optional<ui::Happening> interpret(const Senses& senses, const Arrangement& shown) const;
  void hear(const ui::Happening& happening);

  /// Adds Faster. While the water runs, its other controls take the place of those for building.
  void add_controls(Desk& desk);

 private:
  void add_running_controls(Desk& desk);
  bool has_a_valve() const;
  bool is_at_a_valve(const ui::Input& input, const Arrangement& shown) const;
  bool is_flowing() const;

  const Stage& stage_;
  const Workbench& bench_;
  std::function<void()> flipped_;
  std::optional<LiveWater<puzzle::Run>> run_;
  Tracer tracer_{bench_.level()};
  std::shared_ptr<const Trace> trace_;
  bool faster_ = false;
  bool held_ = false;
  bool waits_for_the_player_ = false;
  bool skipping_ = false;
  double step_ends_at_ = 0;  ///< A held run still goes on until then.
};

}  // namespace aqueduct::game
