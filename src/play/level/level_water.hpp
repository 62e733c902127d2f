#pragma once

#include <functional>
#include <memory>
#include <optional>

#include <aqueduct/play/allowance.hpp>
#include <aqueduct/play/board_painter.hpp>
#include <aqueduct/play/live_water.hpp>
#include <aqueduct/play/workbench.hpp>
#include <aqueduct/puzzle/loss.hpp>
#include <aqueduct/puzzle/watched_run.hpp>
#include <aqueduct/puzzle/way.hpp>
#include <aqueduct/screens/stage.hpp>

namespace aqueduct::game {

/// The water of a level that is being played: the way that it will take, its run, the controls of
/// its pace and its valves, and what it leaves on the board.
class LevelWater {
 public:
  /// `flipped` is called when the player has worked a valve.
  LevelWater(const Stage& stage, const profile::Store& store, const Workbench& bench,
             std::function<void()> flipped);

  void start();
  void stop();

  /// Null while building.
  const puzzle::Run* run() const { return run_ ? &(*run_)->run() : nullptr; }
  const std::shared_ptr<const Trace>& trace() const { return trace_; }

  /// Of the board as it is, as far as that is known. Null during a run, or if it is turned off.
  const puzzle::Way* way() const;

  const puzzle::Way* whole_way() const {
    return way() != nullptr && forecast_->is_whole() ? way() : nullptr;
  }

  /// Why the last run was lost, until the board changes or the water is started again.
  const puzzle::Loss* loss() const;

  /// Whether it has stopped by itself, for the player to decide about a valve.
  bool is_waiting() const { return juncture() != nullptr; }

  void update(Milliseconds elapsed);

  /// Holds the water while the player aims at a valve, or their eyes are lost.
  std::optional<ui::Happening> interpret(const Senses& senses, const Arrangement& shown) const;
  void hear(const ui::Happening& happening);

  /// Adds Faster. While the water runs, its other controls take the place of those for building.
  /// `start` is how the screen starts the water.
  void add_controls(Desk& desk, const std::function<void()>& start);

  /// Says that the water waits, and why.
  std::optional<Remark> remark(const Arrangement& shown) const;

  void paint_way(const ui::Canvas& canvas, const Arrangement& shown) const;
  void paint_loss(const ui::Canvas& canvas, const Arrangement& shown) const;

 private:
  void look_ahead(Milliseconds elapsed);
  void flow(Milliseconds elapsed);
  bool has_a_valve() const;
  bool is_at_a_valve(const ui::Input& input, const Arrangement& shown) const;
  const puzzle::Juncture* juncture() const { return run_ ? (*run_)->juncture() : nullptr; }

  void add_running_controls(Desk& desk);
  void add_valve_buttons(Desk& desk);
  ui::Control step_button(std::function<void()> before);
  ui::Control valve_button(puzzle::Cell valve);
  void flip(puzzle::Cell valve);
  void go_on();

  const Stage& stage_;
  const profile::Store& store_;
  const Workbench& bench_;
  std::function<void()> flipped_;
  std::optional<LiveWater<puzzle::WatchedRun>> run_;
  std::shared_ptr<const Trace> trace_;
  puzzle::Board known_board_;  ///< The one that the forecast and the loss are of.
  std::optional<puzzle::Forecast> forecast_;
  Allowance<std::size_t> allowance_{puzzle::Forecast::work_per_slice / 2,
                                    puzzle::Forecast::work_per_slice};
  std::optional<puzzle::Loss> loss_;
  bool faster_ = false;
  bool is_aimed_at_ = false;
  bool aim_is_spent_ = false;  ///< The player has let the water go on, though still at the valve.
};

}  // namespace aqueduct::game
